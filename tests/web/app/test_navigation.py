"""What a reload and Back come to."""

import pytest

from scout import link
from tests import positions
from tools.harness.games import finished_game
from web.app.page import UnknownActionError
from web.platform.browser import BrowserError
from web.share.sheet import unplayed

FINISHED = finished_game(3, 1)
DEAL = "#deal=" + link.pack(unplayed(FINISHED))


def test_a_reload_keeps_a_friends_game_under_review(open_tab):
    tab = open_tab(positions.two_players(), fragment="#game=" + link.pack(FINISHED))
    assert (tab.reload().phase, tab.session.game) == ("review", FINISHED.game)
    tab.go_back()
    assert tab.session == positions.two_players()


def test_a_reload_keeps_an_invitation_and_one_link_makes_one_game(open_tab):
    tab = open_tab(fragment=DEAL)
    assert "A deal to try" in tab.reload().text
    tab.act("accept")
    tab.act("flip")
    again = open_tab(storage=tab.storage, fragment=DEAL)
    assert again.session == tab.session
    assert len(tab.storage.items("game:")) == 1
    assert not tab.session.assisted


def test_a_reload_keeps_every_step_of_the_tutorial(open_tab):
    tab = open_tab()
    tab.act("tutorial")
    while tab.phase != "game-over":
        before = tab.frame.html
        assert tab.reload().frame.html == before
        if tab.phase == "round-over":
            tab.act("next")
        else:
            tab.act("hint")
            tab.act("confirm" if tab.phase == "turn" else "flip")
    assert tab.reload().phase == "game-over"


def test_a_reload_keeps_a_pause(open_tab):
    tab = open_tab()
    tab.act("start", {"players": "3", "seat0": "easy"}, settle=False)
    tab.act("pause")
    assert (tab.reload().session.game.round.log, "Resume" in tab.text) == ((), True)


def test_back_retraces_the_way_from_a_game_and_from_new_game(open_tab):
    tab = open_tab(positions.two_players())
    tab.act("home")
    tab.go_back()
    assert tab.phase == "turn"
    for press in [("home",), ("games",), ("open", "g")]:
        tab.act(*press)
    tab.reload()
    for phase in ("games", "setup"):
        tab.go_back()
        assert tab.phase == phase
    assert tab.frame.depth == 0


def test_an_action_that_nothing_applies_is_an_error(open_tab):
    with pytest.raises(UnknownActionError, match="confrim"):
        open_tab(positions.two_players()).act("confrim")


def test_a_part_that_cannot_be_loaded_is_named_and_leaves_the_games_in_reach(open_tab):
    async def refuse(feature):
        raise BrowserError("offline")

    tab = open_tab(positions.two_players(), fragment="#game=" + link.pack(FINISHED))
    tab.load = refuse
    assert "could not be loaded: offline" in tab.reload().text
    assert (tab.phase, "g" in tab.values("data-value")) == ("setup", True)


def test_a_list_is_never_left_without_a_way_back(open_tab):
    tab = open_tab(positions.two_players())
    tab.act("games")
    tab.act("open", "g")  # the game that was behind the list is now in front of it
    tab.go_back()
    assert tab.phase == "games"
    tab.act("back")
    assert tab.phase == "setup"
