"""Which games count, and for what."""

import pytest

from scout import Game, link
from scout.review import rate
from scout.session import Player
from tests import positions
from tests.web.stand_in import MemoryStorage
from tools.harness.games import finished_game, played_out, seated
from tools.harness.table import stored
from web.games.stats import statistics
from web.saves.daily import daily_session
from web.saves.format import Origin, Save, encode
from web.saves.games import FINISHED, UNFINISHED
from web.share.sheet import unplayed

FRIENDS = finished_game(2, 1)
GAME, DEAL = "#game=" + link.pack(FRIENDS), "#deal=" + link.pack(unplayed(FRIENDS))


def counted(tab):
    saves = tab.page.context.saves
    return statistics(saves.listing(FINISHED).games + saves.listing(UNFINISHED).games)


def test_playing_on_in_a_friends_game_is_practice_and_counts_for_nothing(open_tab):
    tab = open_tab(fragment=GAME)
    tab.act("play-on")
    tab.follow_hints(until="game-over")
    assert counted(tab) == ([], [], 0)
    assert "This was practice" in tab.text
    assert "hint or" not in tab.text


def test_a_deal_is_assisted_once_it_has_been_reviewed_or_played(open_tab):
    reviewed = open_tab(fragment=GAME).storage
    for storage, assisted in (
        (reviewed, True),
        (MemoryStorage(stored(FRIENDS)), True),
        (None, False),
    ):
        tab = open_tab(storage=storage, fragment=DEAL)
        tab.act("accept")
        assert (tab.phase, tab.session.assisted) == ("orient", assisted)


def test_reviewing_a_friends_game_spoils_my_own_on_that_deal_and_no_other(open_tab):
    tab = open_tab(positions.two_players(), fragment=DEAL)
    tab.act("accept")
    other = open_tab(storage=tab.storage, fragment=GAME)
    tab.hear(*tab.storage.items("game:"))
    assert tab.session.assisted
    assert not other.page.context.saves.load("g").session.assisted


@pytest.mark.parametrize("way", ["link", "deleted"])
def test_the_daily_deal_is_a_replay_for_someone_who_has_had_its_cards(open_tab, way):
    if way == "link":
        tab = open_tab(fragment="#deal=" + link.pack(unplayed(daily_session("2027-01-03"))))
        tab.act("accept")
    else:
        tab = open_tab()
        tab.act("daily")
        tab.follow_hints(until="round-over")
    for press in [("games",), ("ask-delete", tab.storage.data["current"]), ("accept",), ("daily",)]:
        tab.act(*press)
    assert (tab.phase, tab.session.assisted) == ("orient", True)


def test_the_deals_that_were_seen_go_into_a_backup(open_tab):
    old, new = open_tab(fragment=GAME), open_tab()
    old.act("export")
    new.choose_file(*old.downloads.values())
    new.follow(DEAL)
    new.act("accept")
    assert new.session.assisted


def test_abandoned_games_are_named_beside_the_win_rate(open_tab):
    tab = open_tab(storage=MemoryStorage(stored(FRIENDS, "done") | stored(positions.two_players())))
    tab.act("games")
    assert "1 unfinished game is not counted." in tab.text


def test_someone_with_only_online_games_has_a_skill(open_tab):
    session = finished_game(2, 1)._replace(players=(Player("Ann"), Player("Ben")))
    save = Save("t", session, closed=True, origin=Origin.ONLINE, you=1)
    tab = open_tab(storage=MemoryStorage({"past:t": encode(save, 0)}))
    tab.act("games")
    assert tab.values("data-skill") == [str(rate(session.game, 1).skill)]
    assert "Against the bots" not in tab.text


def test_games_of_one_round_are_tallied_apart(open_tab):
    short = seated(played_out(Game.new(2, 1, one_round=True), 1))
    tab = open_tab(storage=MemoryStorage(stored(FRIENDS, "full") | stored(short, "short")))
    found = [(tally.one_round, tally.games, tally.mean) for tally in counted(tab).unassisted]
    assert found == [(False, 1, FRIENDS.game.totals()[0]), (True, 1, short.game.totals()[0])]
