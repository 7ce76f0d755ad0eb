import json

import pytest

from scout import Game, Scout, Show, link, record
from scout.levels import OPPONENTS
from tests import positions
from tests.web.stand_in import Elements
from tests.web.tour.games import PLAYERS, beaten, finished, holding
from tools.harness.table import stored
from web.saves import backup, ledgers
from web.saves.tour import LEDGER, next_opponent
from web.tour.cast import CAST

TAKE = Scout("left", False, 0)


def earned(tab):
    return set(ledgers.read(tab.page.context.saves.storage, LEDGER))


def open_opponents(tab):
    buttons = [e for e in Elements(tab.frame.html).found if e.get("data-action") == "meet"]
    return [e["data-value"] for e in buttons if "disabled" not in e]


@pytest.fixture(autouse=True)
def quick_ratings(monkeypatch):
    monkeypatch.setattr("scout.review.RATED", 1)  # they are not under test here


def test_the_tour_begins_with_one_opponent_and_says_what_help_does(open_tab):
    tab = open_tab()
    assert "tour" not in tab.loaded
    tab.act("tour")
    assert open_opponents(tab) == ["pippo"]
    assert "A win with hints or undo counts." in tab.text
    tab.act("meet", "maestro")
    tab.act("play-tour")
    assert [player.level for player in tab.session.players] == [None, "pippo", "lulu"]
    assert f"Pippo: {CAST['pippo'].greeting}" in tab.text


def test_a_game_is_there_after_a_reload_in_a_new_tab_and_on_the_tour(open_tab):
    tab = open_tab()
    tab.act("tour")
    tab.act("play-tour")
    tab.act("keep")
    session = tab.session
    assert {request["bot"] for request in tab.requests if "bot" in request} == {"pippo", "lulu"}
    other = open_tab(storage=tab.storage)
    assert tab.reload().session == other.session == session
    assert "tour" in other.loaded
    other.act("tour")
    (game_id,) = [value for value in other.values("data-value") if value.startswith("tour-")]
    other.act("open", game_id)
    assert other.session == session


@pytest.mark.parametrize(
    ("assisted", "entries"), [(False, {"pippo", "pippo unaided"}), (True, {"pippo"})]
)
def test_a_win_opens_the_next_and_earns_a_star_without_help(open_tab, assisted, entries):
    session = finished(won=True)._replace(assisted=assisted)
    tab = open_tab(storage=holding(session))
    assert (tab.phase, earned(tab)) == ("round-over", entries)
    tab.act("next")
    for words in ("You beat Pippo!", CAST["pippo"].losing, "Meet Lulu"):
        assert words in tab.text
    assert CAST["pippo"].losing in " ".join(tab.said)
    tab.act("tour")
    assert open_opponents(tab) == ["pippo", "lulu"]
    assert "Play against Lulu" in tab.text
    assert ("Beaten, with a star" in tab.text) != assisted


def test_a_win_counts_from_the_last_move(open_tab):
    session = finished(won=True)
    game = session.game
    mine = max(at for at, event in enumerate(game.round.log) if event.seat == 0)
    tab = open_tab(storage=holding(session._replace(game=game.with_round(game.round.rewind(mine)))))
    assert earned(tab) == set()
    tab.follow_hints("round-over")
    assert earned(tab) == {"pippo"}


def test_a_loss_opens_nothing_and_a_rematch_is_on_the_tour(open_tab):
    tab = open_tab(storage=holding(finished(won=False)))
    tab.act("next")
    assert CAST["pippo"].winning in tab.text
    assert earned(tab) == set()
    tab.act("rematch")
    assert tab.session.players == PLAYERS
    assert tab.page.go.screen.place().key.startswith("tour-")


def test_a_tie_is_not_a_win(open_tab, monkeypatch):
    session = finished(won=True)
    monkeypatch.setattr(Game, "totals", lambda game: (5, 5, 0))
    tab = open_tab(storage=holding(session))
    tab.act("next")
    assert "Neck and neck!" in tab.text
    assert earned(tab) == set()


def test_a_game_from_a_link_has_the_same_bots_and_is_no_step(open_tab):
    session = finished(won=True)
    assert link.unpack(link.pack(session)) == session
    tab = open_tab(storage=holding(session, "sent0"))
    assert "Pippo" in tab.text
    assert earned(tab) == set()


def test_a_page_from_before_the_tour_is_told_that_its_games_are_newer():
    session = finished(won=True)
    assert record.write(session).startswith("SCOUT record, version 2\nP1 person:\nP2 pippo:\n")
    assert json.loads(stored(session)["past:g"])["version"] == 2


def test_your_games_lists_it(open_tab):
    tab = open_tab(storage=holding(finished(won=True)))
    tab.act("games")
    assert "Pippo" in tab.text
    assert "tour-1" in tab.values("data-value")


def test_progress_from_a_backup_is_added_to_what_is_here(open_tab):
    there = open_tab(storage=beaten("pippo", "lulu"))
    here = open_tab(storage=beaten("pippo", "pippo unaided"))
    here.act("tour")
    here.choose_file(backup.export(there.page.context.saves))
    assert earned(here) == {"pippo", "pippo unaided", "lulu"}
    assert next_opponent(here.page.context.saves.storage) == "koko"


def test_a_second_tab_shows_a_win_and_a_reload_keeps_the_choice(open_tab):
    storage = beaten("pippo")
    tab = open_tab(storage=storage)
    tab.act("tour")
    storage.data |= beaten(*OPPONENTS).data
    tab.hear(ledgers.PREFIX + LEDGER)
    assert "You have beaten them all!" in tab.text
    tab.act("meet", "bruno")
    assert "Play against Bruno" in tab.reload().text


@pytest.mark.parametrize(
    ("moves", "heard"),
    [
        ((), False),
        ((Show(0, 3), TAKE), True),
        ((Show(0, 3), Show(0, 3)), False),  # Lulu has beaten it
        ((Show(0, 3), TAKE, Show(0, 3), Show(0, 4), TAKE), False),  # it is his second show
    ],
)
def test_an_opponent_remarks_on_a_set_once_a_round_while_it_stands(open_tab, moves, heard):
    hands = "4/1 4/2 4/3", "2/1 2/3 2/5 6/1 6/2 6/3 6/4", "3/1 3/5 3/7"
    session = positions.dealt(*hands, first=1 if moves else 0, players=PLAYERS)
    tab = open_tab(storage=holding(positions.played(session, *moves)))
    assert tab.phase == "turn"
    assert (CAST["pippo"].remark in tab.text) == heard
