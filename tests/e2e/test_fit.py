"""The table as geometry: the fullest one fits every phone, in every language."""

import pytest
from playwright.sync_api import expect

from scout import Scout, Show
from scout.session import Player
from tests import positions
from tests.e2e.stills import Still, at_table, at_the_end, crowded, most_warned
from tools.harness.games import finished_game
from tools.harness.hits import MISSED_BUTTONS
from web.table.selection import Selection
from web.ui.anywhere import GoToTutorial
from web.ui.context import Notice
from web.words import text

NOTCH = {"left": 47, "right": 47, "bottom": 21}
WINDOWS = [
    (320, 568, {}),
    (375, 553, {}),
    (360, 640, {}),
    (390, 844, {"top": 47, "bottom": 34}),
    (414, 736, {}),
    (568, 320, {}),
    (667, 375, {}),
    (667, 375, NOTCH),
    (844, 390, NOTCH),
    (1280, 640, {}),
    (1366, 800, {}),
]
PLACED = Selection(Scout("right", False, 0), placed=True)
SELECTIONS = [Selection(), PLACED._replace(placed=False), PLACED, PLACED._replace(show=Show(1, 8))]
MEASURE = """({ top = 0, left = 0, right = 0, bottom = 0 }) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const seen = (element) => box(element).width > 1
    && element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const cards = all(".table .card");
  const needed = all(".table :is(.card, button), header .round").filter(seen);
  const words = all(".notice, .message, .ending").filter(seen);
  const faults = {
    outside: [...needed, ...words].filter((each) => box(each).left < left || box(each).top < top
      || box(each).right > innerWidth - right || box(each).bottom > innerHeight - bottom + 0.5),
    hidden: all(".ending, .seat, .notice").filter((each) => !seen(each)),
    narrow: cards.filter((card) => box(card).width < 22),
    overlapping: cards.filter((a) => cards.some((b) => a !== b && meet(box(a), box(b)))),
    covering: words.filter((over) => needed.some((under) =>
      !under.matches(".target") && !over.contains(under) && meet(box(over), box(under)))),
    crowding: all(".notice, header:has(.notice) + main .advice")
      .filter((over) => all(".seat, h1").some((under) => meet(box(over), box(under)))),
    cut: all(".last, .counts, .ending, .tool, #confirm").filter((each) => seen(each)
      && (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3)),
  };
  return {
    faults: Object.entries(faults).filter(([, found]) => found.length)
      .map(([fault, found]) => `${fault}: ${found[0].className} ${found[0].textContent}`)
      .concat((MISSED_BUTTONS)()),
    places: JSON.stringify(all(".hand, .shown, #confirm, .tools, .seat").map(box)),
  };
}""".replace("MISSED_BUTTONS", MISSED_BUTTONS)


@pytest.fixture(scope="module")
def still(browser):
    with browser.new_page(reduced_motion="reduce") as page:
        yield Still(page)
    text.use("en", None)


@pytest.mark.parametrize(("width", "height", "insets"), WINDOWS)
def test_the_fullest_table_is_whole_and_nothing_moves_in_a_turn(still, width, height, insets):
    room, faults = still.resize(width, height, **insets), []
    for language in text.LANGUAGES:
        still.speak(language)
        notice = Notice(text._("This game went on in another tab, and this one has caught up."))
        welcome = Notice(text._("New to SCOUT?"), (text._("Take the tutorial"), GoToTutorial()))
        task = text._("Find the best move.")
        turn = [at_table(crowded(), room, selection) for selection in SELECTIONS]
        others = [
            at_table(crowded(), room, notice=notice),
            at_table(crowded(cards=11), room, notice=welcome, lesson=task),
            at_table(crowded(), room, tracker=True),
            at_table(crowded(cards=11), room),
            *[at_table(snapshot, room) for snapshot in most_warned()],
        ]
        drawn = still.draw(*turn, *others, measure=MEASURE, argument=insets)
        faults += [(language, n, each["faults"]) for n, each in enumerate(drawn) if each["faults"]]
        if len({each["places"] for each in drawn[: len(turn)]}) > 1:
            faults.append((language, "something moved"))
    assert not faults, "\n".join(map(str, [(width, height), *faults]))


RESULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const beyond = (each) => each.getBoundingClientRect().right > innerWidth;
  const cut = (each) => each.scrollWidth > each.clientWidth + 1;
  return [...all("[data-total]").filter(beyond), ...all(".scrolls, .first bdi").filter(cut)]
    .map((each) => each.textContent);
}"""


@pytest.mark.parametrize(("width", "rem"), [(320, 16), (360, 24), (360, 32)])
def test_the_results_show_every_total_and_the_winners_name(still, width, rem):
    room = still.resize(width, 640, rem)
    session = finished_game(5, 1)._replace(players=(Player("Maximiliane-Charlotte"),) * 5)
    for language in text.LANGUAGES:
        still.speak(language)
        assert still.draw(*at_the_end(session, room), measure=RESULTS) == [[], []], language


def test_with_large_text_a_swipe_up_the_hand_scrolls_and_one_across_it_picks(sit):
    size = {"width": 360, "height": 640}
    table = sit(positions.to_beat_a_run(), viewport=size, has_touch=True, reduced_motion="reduce")
    page, devtools = table.page, table.page.context.new_cdp_session(table.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    table.visit()

    def swipe(place, across, down):
        table.card(place).evaluate("(card) => card.scrollIntoView({ block: 'center' })")
        box, before = table.card(place).bounding_box(), page.evaluate("scrollY")
        for step, kind in enumerate(["touchStart", *["touchMove"] * 5]):
            finger = {"x": box["x"] + 20 + step * across, "y": box["y"] + 20 + step * down}
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return before

    picked = page.locator("[data-place][aria-pressed=true]")
    swipe(0, 20, 0)
    expect(picked).to_have_count(3)
    page.keyboard.press("Escape")
    before = swipe(0, 0, 40)
    page.wait_for_function("(before) => scrollY < before - 100", arg=before)
    assert picked.count() == 0
