"""Whole games, and each way of making a move, by real clicks."""

import pytest
from playwright.sync_api import expect

from scout import Scout, ScoutAndShow, Show
from scout.notation import format_cards
from tests import positions


@pytest.mark.parametrize(("players", "length"), [(2, "full"), (3, "full"), (4, "one"), (5, "one")])
def test_a_whole_game(sit, players, length):
    table = sit(speed="fast")
    table.unfold()
    table.page.check(f'[name=players][value="{players}"]')
    table.page.check(f"[name=length][value={length}]")
    table.press("start")
    table.follow_hints(until="game-over")
    game = table.saved().game
    assert game.over
    assert (game.players, len(game.rounds)) == (players, 1 if length == "one" else players)
    for shown in (table, table.visit()):
        totals = shown.page.locator("[data-total]").all_inner_texts()
        assert list(map(int, totals)) == sorted(game.totals(), reverse=True)
    table.press("rematch")
    assert (table.phase, table.saved().game.players) == ("orient", players)


def my_move(table):
    return table.saved().game.round.log[1].move


def test_one_tap_flips(sit):
    table = sit(positions.dealt("7/2 7/4 1/3", "", ""))
    table.press("flip")
    table.until("turn")
    assert table.cards("hand")[:3] == ["2/7", "4/7", "3/1"]


def test_two_taps_show_three_scout_and_four_do_both(sit):
    table = sit(positions.to_beat_a_run(), speed="slow")
    six = table.page.get_by_role("button", name="Scout the right card as 6")
    for taps, move in (
        ([table.button("select", "span 3 6")], Show(3, 4)),
        ([six, table.card(0)], Scout("right", True, 1)),
        (
            [six, table.card(0), table.button("select", "span 0 3")],
            ScoutAndShow(Scout("right", True, 1), Show(0, 4)),
        ),
    ):
        for target in taps:
            target.click(position={"x": 22, "y": 12})
        table.press("confirm")
        assert my_move(table) == move
        table.press("undo")


def test_drags_select_a_range_and_place_a_card(sit):
    table = sit(positions.to_beat_a_run(), speed="slow")
    table.card(5).drag_to(table.card(3))
    expect(table.button("confirm")).to_have_text("Show 2, 2, 2, capture 3")
    table.button("select", "right 1").drag_to(table.card(1), target_position={"x": 3, "y": 20})
    table.press("confirm")
    assert my_move(table) == Scout("right", True, 1)


def test_cancelling_a_scout_that_finds_no_show_changes_nothing(sit):
    session = positions.no_show_possible()
    table = sit(session)
    table.press("select", "left 0")
    table.press("select", "gap 1")
    assert table.page.locator(".bracket").count() == 0
    table.card(0).click()
    expect(table.button("confirm")).to_be_disabled()
    expect(table.button("confirm")).to_have_text("2 does not beat 9, 9")
    table.press("select", "cancel")
    assert (table.cards("hand"), table.cards("table")) == (["2/4", "6/5"], ["9/1", "9/2", "9/3"])
    assert table.saved() == session
    table.press("select", "left 0")
    table.press("select", "gap 0")
    expect(table.button("confirm")).to_be_enabled()


def test_the_preview_and_the_result_agree_after_a_turn_and_a_change_of_ends(sit):
    table = sit(positions.to_beat_a_run(), speed="slow")
    for gesture in ("left 0", "gap 2", "turn", "right 0", "turn", "nudge -1"):
        table.press("select", gesture)
    previewed = table.page.locator("[data-zone=hand] > *").evaluate_all(
        "(cards) => cards.map(({ dataset }) => dataset.card ?? dataset.preview)"
    )
    table.press("confirm")
    assert previewed[:3] == ["5/1", "6/5", "7/1"]
    assert table.cards("hand") == previewed


def test_a_name_is_shown_as_typed_and_no_hidden_card_is_in_the_page(sit):
    table = sit(speed="fast", tracker=True)
    table.unfold()
    table.page.get_by_label("Your name").fill("<b>Ann</b>")
    table.press("start")
    table.press("keep")
    table.until("turn")
    expect(table.page.locator("#seat-0 bdi")).to_have_text("<b>Ann</b>")
    html = table.page.content()
    public, hands = table.saved().game.round.position
    hidden = [
        card
        for seat, hand in zip(public.seats[1:], hands[1:], strict=True)
        for known, card in zip(seat.hand, hand, strict=True)
        if not known
    ]
    assert len(hidden) > 15
    for a, b in [*hidden, *(card.turned() for card in hidden)]:
        for trace in (f'"{a}/{b}"', f'"{a}-{b}"', f'n{a} o{b}"', f'"{a}, other end {b}"'):
            assert trace not in html


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (844, 390), (1366, 800)])
def test_twenty_cards_fit_and_nothing_moves_while_one_more_is_placed(sit, size):
    session = positions.big_hand(20)
    table = sit(session, viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
    assert " ".join(table.cards("hand")) == format_cards(session.game.view(0).hand)
    fixed = table.page.locator(".hand, .shown, #confirm, [data-action=hint], [data-action=undo]")
    boxes = "(all) => all.map((element) => element.getBoundingClientRect().toJSON())"
    before = fixed.evaluate_all(boxes)
    for target in table.page.locator(".target").evaluate_all(boxes):
        assert min(target["width"], target["height"]) >= 44
    table.press("select", "left 1")
    table.press("select", "gap 15")
    assert fixed.evaluate_all(boxes) == before
    for box in before + table.page.locator("[data-place]").evaluate_all(boxes):
        assert 0 <= box["left"] <= box["right"] - 24 <= size[0] - 24
        assert 0 <= box["top"] < box["bottom"] <= size[1]
