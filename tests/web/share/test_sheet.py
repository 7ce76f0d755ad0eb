"""Share offers the one thing that fits, and More."""

import asyncio

import pytest

from scout import link
from tests.web.daily.test_daily import history
from tests.web.stand_in import Elements
from tools.harness.games import finished_game
from web.platform.browser import BrowserError

GAME = finished_game(2, 1)


def copies(html):
    return [e["data-value"] for e in Elements(html).found if e.get("data-action") == "copy"]


@pytest.fixture
def sharing(open_tab):
    def sharing(kind):
        if kind == "result":
            tab = open_tab(storage=history("2027-01-03"))
            tab.act("daily", settle=False)
        elif kind == "challenge":
            tab = open_tab(GAME)
            tab.act("next", settle=False)
        else:
            tab = open_tab(fragment="#game=" + link.pack(GAME))
        tab.act("share", settle=False)
        return tab

    return sharing


@pytest.mark.parametrize(
    ("kind", "more"),
    [
        ("result", ["challenge", "game", "deal", "record"]),
        ("challenge", ["game", "deal", "record"]),
        ("game", ["deal", "record"]),
    ],
)
def test_one_thing_is_in_sight_and_no_address(sharing, kind, more):
    tab = sharing(kind)
    in_sight, _, folded = tab.frame.html.partition("<details")
    assert (copies(in_sight), copies(folded)) == ([kind], more)
    tab.act("copy", kind, settle=False)
    assert (tab.address in tab.clipboard, tab.address in tab.text) == (True, False)


def test_what_the_browser_will_not_copy_stands_in_a_box(sharing):
    async def refuse():
        raise BrowserError("refused")

    tab = sharing("challenge")
    tab.copy = lambda _text: asyncio.ensure_future(refuse())
    tab.act("copy", "game")
    assert f"{tab.address}#game={link.pack(GAME)}</textarea>" in tab.frame.html
