"""Friends on one device, the keyboard, screen readers, WCAG and languages."""

import re

import pytest
from playwright.sync_api import expect

from scout import Scout, ScoutAndShow, Show
from scout.table.snapshot import Seating
from tests import positions
from tests.positions import ANN, BOB, BOT
from tools.harness.games import finished_game
from tools.harness.table import DOUBLE_TAP_MS, TablePage, stored
from tools.site.files import NPM
from web.words.events import happened

AXE = (NPM / "axe-core/axe.min.js").read_text(encoding="utf-8")
FRIENDS = positions.played(positions.dealt("", "", "", players=(ANN, BOT, BOB)))
RECORD_ANNOUNCEMENTS = """() => {
  globalThis.said = [];
  new MutationObserver((changes) => said.push(...changes.map((c) => c.addedNodes[0].textContent)))
    .observe(document.getElementById("announcer"), { childList: true });
}"""


def test_a_hand_is_hidden_from_the_moment_it_is_played_from_and_after_a_reload(sit):
    table = sit(FRIENDS)
    table.press("next")
    table.card(0).click()
    table.button("confirm").click()
    assert table.cards("hand") == []
    table.until("handover")
    expect(table.page.locator("main")).to_contain_text(re.compile("Pass to Bob.*Ann: showed.*Fox"))
    table.page.wait_for_timeout(300)
    table.press("next")
    assert table.cards("hand") == list(map(str, table.saved().game.view(2).hand))
    table.visit()
    assert (table.phase, table.cards("hand")) == ("handover", [])


def test_bots_can_be_watched_step_by_step(sit):
    table = sit(speed="slow")
    table.unfold()
    table.page.get_by_label("Player 1").select_option("easy")
    table.press("start")
    table.press("pause")
    moves = len(table.saved().game.round.log)
    table.press("step")
    expect(table.page.locator("html")).to_have_attribute(
        "data-moment", re.compile(f" {moves + 1} \\w+$")
    )
    table.page.wait_for_timeout(1800)
    assert len(table.saved().game.round.log) == moves + 1


def test_every_move_by_keyboard(sit):
    table = sit(positions.to_beat_a_run(), speed="slow")
    right, left = "ArrowRight", "ArrowLeft"
    take_the_six = ["ArrowUp", right, right, right, "Space"]
    for keys, move in (
        ([right] * 3 + [f"Shift+{right}"] * 2 + ["Enter"], Show(3, 3)),
        ([*take_the_six, "Enter", right, right, left, "t", "Enter"], Scout("right", False, 2)),
        (
            [*take_the_six, "Enter", "ArrowDown", "Space", "Enter"],
            ScoutAndShow(Scout("right", True, 1), Show(0, 4)),
        ),
    ):
        table.card(0).focus()
        for key in ["Space", "Escape", *keys]:
            table.page.keyboard.press(key)
            expect(table.page.locator("button:focus-visible")).to_have_count(1)
            table.page.wait_for_timeout(30)
        assert table.saved().game.round.log[1].move == move
        table.page.keyboard.press("u")
        table.page.wait_for_timeout(DOUBLE_TAP_MS)
    table.page.keyboard.press("?")
    expect(table.page.get_by_role("dialog", name="Keyboard")).to_be_visible()
    table.page.keyboard.press("Escape")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    expect(table.page.locator("[data-zone=hand] :focus")).to_have_count(1)


def test_a_whole_round_through_roles_and_names_alone(sit):
    table = sit(positions.dealt("", "", ""), speed="fast")
    page = table.page

    def button(name):
        return page.get_by_role("button", name=re.compile(name), disabled=False)

    page.evaluate(RECORD_ANNOUNCEMENTS)
    button(r"^Keep \d").click()
    while True:
        expect(button("^Hint|^Next round").first).to_be_visible()
        page.wait_for_timeout(300)
        if button("^Next round").count():
            break
        page.keyboard.press("p")
        if button("^Pick ").count():
            button("^Pick ").first.click()
        elif button("^Scout the left").count():
            button("^Scout the left").first.click()
            button("^At the left end").click()
        else:
            page.get_by_role("group", name="Your hand").get_by_role("button").first.click()
        button(r"^Show |^Scout the \d").click()

    said, session = page.evaluate("said"), table.saved()
    moves = [text for text in said if re.match(r"\w+: (showed|scouted)", text)]
    expected = [
        happened(Seating.at_home(session.players), event) for event in session.game.round.log
    ]
    assert [text[: len(start)] for text, start in zip(moves, expected, strict=True)] == expected
    assert re.search(r"Ann -?\d+, Fox -?\d+, Owl -?\d+$", said[-1])
    assert any(re.search("Round 1 of 3.*Your hand: .*Owl: \\d+ card", text) for text in said)


def every_screen(table):
    """Goes to each screen and sheet in turn."""
    table.unfold()
    table.page.locator("#more-waiting summary").click()
    yield "setup"
    for sheet in ("rules", "settings", "keys"):
        table.press("sheet", "menu")
        table.press("sheet", sheet)
        yield sheet
        table.press("back")
    routes = {
        "games": [("games",)],
        "open": [("sheet", "menu"), ("sheet", "settings"), ("sheet", "open")],
        "orient": [("back",), ("open", "flip"), ("hint",)],
        "menu": [("sheet", "menu")],
        "turn": [("games",), ("open", "turn"), ("select", "right 1")],
        "preview": [("select", "gap 1"), ("select", "span 0 3")],
        "log": [("sheet", "log")],
        "tracker": [("back",), ("sheet", "tracker")],
        "scores": [("back",), ("sheet", "scores")],
        "handover": [("back",), ("sheet", "menu"), ("games",), ("open", "friends")],
        "question": [("sheet", "menu"), ("daily",)],
        "tutorial": [("back",), ("sheet", "menu"), ("tutorial",), ("flip",)],
        "puzzle": [("sheet", "menu"), ("puzzle",), ("hint",)],
        "solved": [("confirm",)],
        "puzzles": [("puzzle",)],
    }
    for name, presses in routes.items():
        for press in presses:
            table.press(*press)
            if press != ("sheet", "menu"):  # the menu stays up while what it leads to is loading
                expect(table.page.locator("dialog .groups")).to_have_count(0)
        yield name
    table.page.evaluate("(key) => (localStorage[key] = 'over')", table.prefix + "current")
    table.page.goto("about:blank")  # a reload would stay in the tutorial
    table.visit()
    for name, action in (("round-over", "next"), ("game-over", "review"), ("review", "share")):
        table.page.wait_for_selector("main progress", state="detached")
        yield name
        table.press(action)
    yield "share"
    table.press("back")
    table.page.locator(".moment").first.click()
    yield "mistake"
    table.page.wait_for_timeout(300)
    table.press("try")
    table.press("hint")
    table.press("confirm" if table.phase == "turn" else "keep")
    table.page.wait_for_selector(".answer .actions")
    yield "tried"


GAMES = {
    **stored(positions.dealt("", "", ""), "flip"),
    **stored(positions.to_beat_a_run(), "turn"),
    **stored(FRIENDS.decide(Show(0, 1)).decide(Scout("left", False, 0)), "friends"),
    **stored(finished_game(5, 1), "over"),
    "game:bad": "damaged",
    "current": "",
}


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1366)])
def test_no_screen_has_an_axe_violation(new_context, url, scheme, width):
    size = {"width": width, "height": 800}
    context = new_context(color_scheme=scheme, viewport=size, reduced_motion="reduce")
    context.add_init_script(AXE)
    table = TablePage(context.new_page(), url).open(GAMES, tracker=True)
    run = """async () => (await axe.run({ rules: { "target-size": { enabled: true } } })).violations
      .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
    found = {screen: table.page.evaluate(run) for screen in every_screen(table)}
    assert {screen: faults for screen, faults in found.items() if faults} == {}, found
    assert len(found) == 25


def test_no_screen_overflows_sideways_with_text_twice_the_size(new_context, url):
    page = new_context(viewport={"width": 360, "height": 640}, locale="de").new_page()
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    table = TablePage(page, url).open(GAMES, tracker=True)
    overflow = """() => [document.documentElement, ...document.querySelectorAll(".sheet-body")]
      .some((element) => element.scrollWidth > element.clientWidth)"""
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert [screen for screen in every_screen(table) if page.evaluate(overflow)] == []


def test_the_page_follows_the_browsers_language_and_has_a_switch(sit, host):
    table = sit(positions.to_beat_a_run(), locale="fa-IR", reduced_motion="reduce")  # cards at rest
    page = table.page
    assert (page.get_attribute("html", "lang"), page.get_attribute("html", "dir")) == ("fa", "rtl")
    assert [path[-5:] for path in host.requests if path.endswith(".mo")] == ["fa.mo"]
    lefts = "(cards) => cards.map((card) => card.getBoundingClientRect().x)"
    for zone in ("hand", "table"):
        places = page.locator(f"[data-zone={zone}] [data-card]").evaluate_all(lefts)
        assert places == sorted(places)
    table.press("select", "span 3 6")
    expect(table.button("confirm")).to_contain_text("\u20682, 2, 2, 2\u2069")
    table.press("sheet", "menu")
    table.press("sheet", "settings")
    page.select_option("#language", "nl")
    expect(page.locator("h1")).to_have_text("Ronde 1 van 4")
    expect(table.visit().page.locator("h1")).to_have_text("Ronde 1 van 4")
    assert page.get_attribute("html", "dir") == "ltr"
