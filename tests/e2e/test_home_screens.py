"""The first screen, the menu and what they open, drawn under CPython and laid out by a browser."""

from itertools import chain

import pytest

from tests.e2e.stills import Still
from tests.e2e.test_access import AXE
from tests.e2e.test_club_screens import VIOLATIONS
from tests.e2e.test_online_screens import IN_VIEW, assert_all_fit, faults, in_every_language
from tests.web.conftest import clock, open_tab  # noqa: F401
from tests.web.home.players import regular
from tests.web.stand_in import MemoryStorage
from tools.harness.games import finished_game, long_round

HOOKS = ("start", "daily", "puzzle", "invite", "find", "club")
ALL_IN_VIEW = f"(hooks) => hooks.filter((hook) => !({IN_VIEW})(hook))"
KEYBOARD = "() => document.querySelector('.for-keyboards').checkVisibility()"


def homes(open_tab):  # noqa: F811
    """Each screen's name, with the tab that shows it."""
    yield "first visit", open_tab()
    yield "regular", open_tab(storage=regular(waiting=False))
    yield "busy", open_tab(storage=regular())


def others(open_tab):  # noqa: F811
    tab = open_tab(storage=regular())
    for name, *press in [
        ("menu", "sheet", "menu"),
        ("settings", "sheet", "settings"),
        ("games", "games"),
        ("calendar", "calendar"),
    ]:
        tab.act(*press)
        yield name, tab
    tab.act("daily", settle=False)
    tab.act("share", settle=False)
    yield "result", tab
    tab = open_tab(finished_game(2, 1))
    tab.act("next", settle=False)
    tab.act("share", settle=False)
    yield "challenge", tab
    tab = open_tab(long_round(12))
    tab.act("sheet", "seat 0")
    yield "seat", tab
    tab = open_tab(storage=MemoryStorage())
    tab.act("games")
    yield "no games", tab


def test_each_way_in_is_in_view_on_a_small_phone_in_every_language(page, open_tab):  # noqa: F811
    still = Still(page)
    still.resize(360, 640)
    for language, frames in in_every_language(still, homes(open_tab)).items():
        still.speak(language)
        assert still.draw(*frames.values(), measure=ALL_IN_VIEW, argument=HOOKS) == [[]] * 3


def test_every_button_can_be_tapped_and_axe_finds_no_fault(page, open_tab):  # noqa: F811
    still = Still(page)
    translated = in_every_language(still, chain(homes(open_tab), others(open_tab)))
    assert_all_fit(still, translated)
    frames = translated["de"]
    still.resize(360, 640, 32)
    assert faults(still, frames) == {}
    still.resize(360, 640)
    page.evaluate(AXE)
    for name in ("busy", "menu", "games", "result", "seat"):
        still.draw(frames[name])
        assert page.evaluate(VIOLATIONS) == [], name


@pytest.mark.parametrize("touch", [True, False])
def test_the_keys_are_offered_only_where_there_is_a_keyboard(browser, open_tab, touch):  # noqa: F811
    page, tab = browser.new_page(has_touch=touch, is_mobile=touch), open_tab()
    still = Still(page)
    for sheet in ("menu", "settings"):
        tab.act("sheet", sheet)
        assert still.draw(tab.frame.html, measure=KEYBOARD) == [not touch]
    page.keyboard.press("Tab")
    assert page.evaluate(KEYBOARD)
    page.close()
