"""Reloads, double clicks and late answers."""

import pytest
from playwright.sync_api import expect

from scout import Scout, Show
from scout.bots import choose_move
from tests import positions
from tools.harness.games import finished_game
from tools.harness.table import TablePage


def bots_finish(session):
    """The game once each bot has moved, exactly once, up to the person's turn."""
    while (seat := session.to_act()) not in (None, 0):
        view = session.game.view(seat)
        session = session.decide(choose_move("medium", view, session.bot_seed()))
    return session.game


@pytest.mark.parametrize(
    ("session", "phase", "first"),
    [
        (positions.dealt("", "", ""), "orient", []),
        (positions.to_beat_a_run(), "turn", []),
        (
            positions.two_players(),
            "turn",
            [("select", "left 0"), ("select", "gap 0"), ("confirm",)],
        ),
        (
            positions.about_to_end(),
            "round-over",
            [("select", "left 0"), ("select", "gap 0"), ("confirm",)],
        ),
        (finished_game(2, 1), "game-over", [("next",)]),
    ],
    ids=["flip", "turn", "between two scouts", "round's scores", "final scores"],
)
def test_a_reload_gives_the_same_position(sit, session, phase, first):
    table = sit(session)
    for press in first:
        table.press(*press)
    before = table.phase, table.page.inner_text("main"), table.saved()
    table.visit()
    assert (table.phase, table.page.inner_text("main"), table.saved()) == before
    assert table.phase == phase


def test_reloads_while_bots_think_leave_each_one_move(sit):
    session = positions.to_beat_a_run().decide(Show(3, 4))
    table = sit(session, speed="slow")
    for _ in range(2):
        table.visit()
        table.page.wait_for_timeout(1000)
    table.until("turn", "round-over")
    assert table.saved().game == bots_finish(session)


def test_a_double_click_acts_once(sit):
    session = positions.about_to_end()
    table = sit(session)
    table.press("select", "left 0")
    table.press("select", "gap 0")
    table.button("confirm").dblclick(position={"x": 300, "y": 40})  # "Next round" comes up here
    table.page.wait_for_timeout(400)
    assert table.phase == "round-over"
    assert table.saved().game == session.decide(Scout("left", False, 0)).game
    table.button("next").dblclick()
    assert (table.phase, len(table.saved().game.rounds)) == ("orient", 2)


def test_a_double_click_on_the_last_next_starts_no_rematch(sit):
    table = sit(finished_game(2, 1))
    table.button("next").dblclick()
    assert table.phase == "game-over"


def test_a_click_during_a_bots_move_plays_nothing(sit):
    session = positions.to_beat_a_run().decide(Show(3, 4))
    table = sit(session, speed="slow")
    table.card(0).click()
    table.button("confirm").click(force=True)
    table.until("turn", "round-over")
    assert table.saved().game == bots_finish(session)
    assert table.page.locator("[aria-pressed=true]").count() == 0


def test_a_bots_late_move_never_lands_in_a_new_game(sit):
    session = positions.to_beat_a_run()
    table = sit(session, speed="fast")
    table.page.evaluate(
        """() => {
          const { think } = scout.site;
          const gate = new Promise((resolve) => (globalThis.release = resolve));
          scout.site.think = (line) => (globalThis.late = gate.then(() => think(line)));
        }"""
    )
    for press in [("select", "span 3 6"), ("confirm",), ("sheet", "menu"), ("home",), ("start",)]:
        table.press(*press)
    assert table.phase == "setup"  # it asks first
    table.press("accept")
    table.page.evaluate("() => (release(), late)")
    table.page.wait_for_timeout(500)
    assert (table.phase, table.saved().game.round.log) == ("orient", ())


def test_back_closes_a_sheet_and_then_the_review(sit):
    table = sit(finished_game(2, 1))
    table.press("review")
    table.press("sheet", "menu")
    table.page.go_back()
    table.page.wait_for_selector("dialog", state="detached")
    assert table.phase == "review"
    table.page.go_back()
    assert table.until("round-over")


def test_a_reload_and_back_follow_this_tabs_own_trail(sit, url):
    table = sit(positions.two_players())
    for press in [
        ("sheet", "menu"),
        ("games",),
        ("open",),
        ("sheet", "menu"),
        ("tutorial",),
        ("flip",),
    ]:
        table.press(*press)
    other = TablePage(table.page.context.new_page(), url).visit()
    for press in [("sheet", "menu"), ("daily",), ("accept",)]:
        other.press(*press)
    table.press("sheet", "menu")
    table.page.reload()
    expect(table.until_loaded().page.locator("h1")).to_contain_text("Lesson 2")
    table.page.wait_for_function("() => JSON.parse(history.state)[0] === 2")  # the sheet's has gone
    table.page.go_back()
    expect(table.page.locator("h1")).to_have_text("Round 1 of 2")
    table.page.go_back()
    assert table.until("games")
    table.page.wait_for_function("() => JSON.parse(history.state)[0] === 1")
    table.page.go_back()
    assert table.until("setup")
    table.page.go_back()
    assert table.page.url == "about:blank"


def test_a_tap_brings_sound_back_after_an_interruption(sit):
    table = sit(positions.two_players())
    table.page.evaluate(
        """() => {
          Object.defineProperty(AudioContext.prototype, "state", { value: "interrupted" });
          AudioContext.prototype.resume = async () =>
            void (globalThis.tapped ||= event?.type === 'click');
        }"""
    )
    for press in [("select", "left 0"), ("select", "gap 0"), ("confirm",), ("select", "left 0")]:
        table.press(*press)
    table.page.wait_for_function("() => globalThis.tapped || document.body.click()")
