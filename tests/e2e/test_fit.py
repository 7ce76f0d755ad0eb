"""The table as geometry: the fullest one fits every phone, in every language."""

import pytest

from scout import Scout, Show
from tests.e2e.stills import Still, at_table, crowded
from web.table.selection import Selection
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
  const spoken = all(".ending").filter((each) => box(each).width < 2); // and not shown
  const seen = (element) => !spoken.some((each) => each.contains(element))
    && element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const cards = all(".table .card");
  const needed = all(".table :is(.card, button), header .round").filter(seen);
  const words = all(".notice, .message, .ending").filter(seen);
  const faults = {
    outside: [...needed, ...words].filter((each) => box(each).left < left || box(each).top < top
      || box(each).right > innerWidth - right || box(each).bottom > innerHeight - bottom + 0.5),
    narrow: cards.filter((card) => box(card).width < 22),
    overlapping: cards.filter((a) => cards.some((b) => a !== b && meet(box(a), box(b)))),
    covering: words.filter((over) => needed.some((under) =>
      !under.matches(".target") && meet(box(over), box(under)))),
    cut: all(".last, .counts, .ending, .tool, #confirm").filter((each) => seen(each)
      && (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3)),
  };
  return {
    faults: Object.entries(faults).filter(([, found]) => found.length)
      .map(([fault, found]) => `${fault}: ${found[0].className} ${found[0].textContent}`),
    places: JSON.stringify(all(".hand, .shown, #confirm, .tools, .seat").map(box)),
  };
}"""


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
        turn = [at_table(crowded(), room, selection) for selection in SELECTIONS]
        others = [
            at_table(crowded(), room, notice=notice),
            at_table(crowded(), room, tracker=True),
            at_table(crowded(cards=11), room),
        ]
        drawn = still.draw(*turn, *others, measure=MEASURE, argument=insets)
        faults += [(language, n, each["faults"]) for n, each in enumerate(drawn) if each["faults"]]
        if len({each["places"] for each in drawn[: len(turn)]}) > 1:
            faults.append((language, "something moved"))
    assert not faults, "\n".join(map(str, [(width, height), *faults]))
