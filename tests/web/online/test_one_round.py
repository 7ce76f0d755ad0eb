"""A game of one round, on the page: alone, and at an online table."""

import json

import pytest

from scout import Game
from scout.online import record
from scout.online.statements import Kind, statement
from tests.online import tables
from tests.web.online.people import play, words
from tools.harness import simulation
from tools.harness.games import seated
from web.saves.format import UnreadableError, versioned


def test_alone_it_is_saved_reviewed_and_played_again_as_one_round(open_tab):
    tab = open_tab(seated(Game.new(4, 1, one_round=True)))
    assert ("One round" in tab.reload().text, "of 4" in tab.text + str(tab.said)) == (True, False)
    tab.follow_hints(until="round-over")
    assert {request["round"] for request in tab.requests} == {3}
    assert "Final result" in tab.text
    tab.act("next")
    tab.act("review")
    assert tab.phase == "review"
    tab.act("back")
    tab.act("rematch")
    assert (tab.phase, tab.session.game.deal.one_round) == ("orient", True)
    tab.act("export")
    (backup,) = tab.downloads.values()
    other = open_tab()
    other.choose_file(backup)
    other.act("games")
    assert ("Continue · One round" in other.text, "of 4" in other.text) == (True, False)
    for text in json.loads(backup)["games"].values():
        with pytest.raises(UnreadableError, match="newer"):
            versioned(text, 1)


def test_the_creator_chooses_it_all_see_it_and_the_rematch_keeps_it(host, join):
    guest = join("Bob")
    guest.act("lobby", {"length": "one"})
    assert "LengthFull game" in words(guest)
    host.act("lobby", {"length": "one"})
    assert "LengthOne round" in words(guest.reload())
    host.act("start")
    for _ in range(2):
        assert "One round" in words(guest)
        play(host, guest)
        assert host.values("data-totals") == guest.values("data-totals") != []
        assert "Deal checked" in words(guest)
        for tab in guest, host:
            tab.act("rematch")
    games = guest.page.context.saves.listing("past:").games
    assert [(game.one_round, game.round) for game in games] == [(True, 1)] * 2


@pytest.mark.parametrize("seats", [(None, None), (None, "easy", None, None)])
def test_every_device_plays_the_same_round_as_a_local_game(seats):
    game = tables.lobby(*seats)
    game.phones[0].choose.set_length(one_round=True)
    assert game.start().play()
    simulation.check(game, exact=True)
    assert record.session(game.phones[0].device.history).game.deal.one_round


def test_the_deal_draws_who_plays_first():
    drawn = set()
    for seed in range(10):
        game = tables.lobby(None, None, seed=seed)
        game.phones[0].choose.set_length(one_round=True)
        by_start = game.start().phones[0].device.stage.first
        game.settle()
        drawn.add((by_start, game.phones[1].device.stage.play.first))
    assert drawn == {(0, 0), (0, 1), (1, 0), (1, 1)}


def test_a_clubs_table_plays_a_full_game():
    game = tables.lobby(None, None)
    host = game.phones[0]
    host.choose.set_length(one_round=True)
    host.table.say(statement(Kind.MEMBER, "", "0" * 12, "1" * 12))
    assert not host.status.lobby.may_be_one_round
    assert game.start().phones[0].status.game.rounds == 2
