"""Friends on one device: no repeat of a gesture opens a hand or skips the scores, however slow."""

import pytest
from playwright.sync_api import expect

from tests import positions
from tests.positions import ANN, BOB, BOT

SIZES = [(320, 568), (390, 844), (568, 320), (1366, 800)]
SLOW_MS = 330  # past the guard against double taps


def spots(target):
    """Its middle, and two of its corners."""
    box = target.bounding_box()
    return [
        (box["x"] + box["width"] * x, box["y"] + box["height"] * y)
        for x, y in ((0.5, 0.5), (0.08, 0.1), (0.92, 0.9))
    ]


def tap_twice(table, target, corner):
    target.scroll_into_view_if_needed()
    x, y = spots(target)[corner]
    for _ in range(2):
        table.page.mouse.click(x, y)
        table.page.wait_for_timeout(SLOW_MS)


def test_a_second_tap_never_goes_on_from_a_handover_or_the_scores(sit):
    session = positions.about_to_end()._replace(players=(ANN, BOB, ANN))
    table = sit(session, reduced_motion="reduce")
    for number, (width, height) in enumerate(SIZES):
        table.page.set_viewport_size({"width": width, "height": height})
        if number:
            table.restore(session)
        corner = number % 3
        for press in [("next",), ("select", "left 0"), ("select", "gap 0")]:
            table.press(*press)
        tap_twice(table, table.button("confirm"), corner)
        assert table.phase == "round-over"
        tap_twice(table, table.button("next"), corner)
        assert (table.phase, table.cards("hand")) == ("handover", [])
        for way in ("keep", "flip"):
            table.press("next")
            tap_twice(table, table.button(way), corner)
            assert (table.phase, table.cards("hand")) == ("handover", [])
        assert table.saved().game.round.flips == (False, True, None)


def test_a_second_enter_never_goes_on_and_the_keyboard_still_can(sit):
    table = sit(positions.about_to_end()._replace(players=(ANN, BOB, ANN)))

    def keys(*names):
        for name in names:
            table.page.keyboard.press(name)
            table.page.wait_for_timeout(SLOW_MS)

    keys("n")
    table.press("select", "left 0")
    keys("Enter", "Enter", "Enter")
    assert table.phase == "round-over"
    keys("ArrowDown", "Enter", "Enter", "Space")
    assert (table.phase, table.cards("hand")) == ("handover", [])
    keys("ArrowDown", "Enter")
    assert table.phase == "orient"
    keys("Enter", "Enter")
    assert (table.phase, table.cards("hand")) == ("handover", [])


@pytest.mark.parametrize("y", [700, 815])
def test_tapping_on_to_hurry_a_bot_never_opens_the_next_hand(sit, y):
    session = positions.played(positions.dealt("", "", "", players=(ANN, BOT, BOB)))
    table = sit(session, speed="slow")
    table.press("next")
    table.card(0).click()
    table.button("confirm").click()
    after_the_bot = 0
    while after_the_bot < 6:
        table.page.mouse.click(280, y)
        table.page.wait_for_timeout(SLOW_MS)
        assert table.cards("hand") == []
        after_the_bot += table.phase != "waiting"
    expect(table.button("next")).to_be_enabled()
    assert table.phase == "handover"
