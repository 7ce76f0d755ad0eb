from datetime import date

import pytest
from playwright.sync_api import expect

from scout.puzzles import collection, days
from tests.e2e.stills import Still
from tests.web.conftest import clock, open_tab  # noqa: F401 - fixtures
from tests.web.stand_in import Tab
from web.words.text import LANGUAGES


def test_puzzles_work_offline_and_take_the_keyboard(sit):
    table = sit(service_workers="allow")
    page = table.page
    page.wait_for_selector("html[data-offline=ready]")
    page.context.set_offline(True)
    table.visit()
    table.press("puzzle")
    table.until("puzzle")
    expect(page.locator("h1")).to_have_text("Daily puzzle")
    expect(table.button("confirm")).to_be_disabled()
    page.keyboard.press("h")
    expect(table.button("confirm")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".message")).to_contain_text("Solved!")
    page.wait_for_timeout(300)
    page.keyboard.press("Enter")  # finds no button
    expect(page.locator("#puzzle-result")).to_be_focused()
    page.keyboard.press("n")
    expect(page.locator("h1")).to_have_text("Puzzle")
    hand = table.cards("hand")
    page.reload()
    assert (table.until_loaded().phase, table.cards("hand")) == ("puzzle", hand)
    page.go_back()
    table.until("setup")

    name = next(iter(collection.labels()))
    page.evaluate("(name) => (location.hash = `puzzle=${name}`)", name)
    table.until("puzzle")
    assert table.cards("hand") == list(map(str, collection.get(name).view.hand))


WHOLE = """() => [...document.querySelectorAll("[data-zone] [data-card], .controls button")]
  .filter((each) => each.checkVisibility({ visibilityProperty: true }))
  .filter((each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return Math.min(left, top) < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
  })
  .map((each) => each.outerHTML.slice(0, 80))"""


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_the_cards_and_buttons_are_whole_on_the_smallest_screens(page, open_tab, size):  # noqa: F811
    still = Still(page)
    room = still.resize(*size)
    puzzles = [collection.get(name) for name in collection.labels()]
    chosen = (
        max(puzzles, key=lambda each: len(each.view.hand)),
        max(puzzles, key=lambda each: (each.view.public.players, len(each.view.public.table))),
        next(each for each in puzzles if each.view.round == 4),
        collection.get(days.daily(date.fromisoformat(Tab.today(None)))),
    )
    for puzzle in chosen:
        tab = open_tab(fragment=f"#puzzle={puzzle.label.id}")
        tab.page.resized(room)
        for action in ("dismiss", "hint", "confirm"):
            tab.act(action)
            for language in LANGUAGES:
                still.speak(language)
                tab.redraw()
                still.draw(tab.frame.html)
                assert page.evaluate(WHOLE) == [], (puzzle.label, action, language)
