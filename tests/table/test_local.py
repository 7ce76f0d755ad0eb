"""A table with no screen."""

import pytest

from scout import Game, IllegalMoveError, Show
from scout.session import Session
from scout.table.commands import Signal
from scout.table.local import LocalTable
from scout.table.snapshot import Phase
from tests import positions
from tests.positions import ANN, BOB, BOT
from tests.table.players import easy_bots, play

LINEUPS = [(ANN, BOT), (ANN, BOB), (ANN, BOT, BOB), (BOT, BOT, BOT), (BOT, ANN, BOB, BOT, ANN)]


def snapshots(players, game):
    table, seen = LocalTable(Session(game, players, 1), easy_bots), []
    play(table, lambda snapshot: seen.append((snapshot, table.session)))
    return seen


@pytest.mark.parametrize("players", [lineup for lineup in LINEUPS if BOB in lineup])
def test_among_friends_a_hand_is_given_only_to_who_has_just_taken_the_device(players):
    holder, shown = None, 0
    for snapshot, session in snapshots(players, Game.new(len(players), 3)):
        if snapshot.view.hand:
            assert snapshot.view.seat == holder == session.to_act()
            shown += 1
        else:
            holder = snapshot.view.seat if snapshot.phase is Phase.HANDOVER else None
        assert not snapshot.open_hands or session.game.round.over
    assert shown > 10


def test_a_stale_a_repeated_or_another_seats_command_does_nothing():
    table = LocalTable(positions.two_players(), easy_bots)
    first = table.snapshot()
    scout = first.command(first.view.legal_moves()[-1])
    table.send(scout._replace(seat=1))
    assert table.snapshot() == first
    table.send(scout)
    second = table.snapshot()
    table.send(scout)
    assert table.snapshot() == second != first
    table.send(second.command(Signal.UNDO))
    undone = table.snapshot()
    table.send(scout)  # the same position again, but not the snapshot that this answered
    assert table.snapshot() == undone
    assert undone.view == first.view


def test_a_command_for_another_phase_does_nothing_and_an_illegal_move_is_refused():
    table = LocalTable(positions.two_players(), easy_bots)
    before = table.snapshot()
    for act in (True, Signal.GO_ON):
        table.send(before.command(act))
    with pytest.raises(IllegalMoveError):
        table.send(before.command(Show(0, 1)))
    assert table.snapshot() == before


def test_a_bots_answer_to_a_position_that_was_taken_back_is_dropped():
    async def taken_back(question):
        if not table.session.assisted and not question.flip:
            table.send(table.snapshot().command(Signal.UNDO))
            return Show(0, 99)  # which would raise, if it were played
        return await easy_bots(question)

    table = LocalTable(positions.dealt("", "", ""), taken_back)
    assert play(table).assisted
