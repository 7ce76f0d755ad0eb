from random import Random

import pytest

from scout import Game, Scout, Show
from scout.bots import choose_move
from scout.bots.stall import PATIENCE, allowed_moves, stalled
from scout.levels import LEVELS
from tools.harness.games import long_round


def test_every_move_is_allowed_until_the_round_stalls():
    view = long_round(PATIENCE * 5 - 1).game.view(0)
    assert allowed_moves(view) == view.legal_moves()
    assert stalled(long_round(PATIENCE * 5).game.view(0))


@pytest.mark.parametrize("players", [3, 4, 5])
def test_players_who_try_to_go_on_for_ever_cannot(players):
    def delay(move):
        scouts_or_singles = isinstance(move, Scout) or (isinstance(move, Show) and move.count == 1)
        return isinstance(move, Scout), scouts_or_singles, random.random()

    for seed in range(5):
        game, random = Game.new(players, seed), Random(seed)
        for seat in range(players):
            game = game.orient(seat, False)
        while not game.round.over:
            game = game.play(max(allowed_moves(game.view(game.turn)), key=delay))
            assert len(game.round.log) < 1500


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_obeys_the_guard(level):
    for moves in range(PATIENCE * 3, PATIENCE * 3 + 4):
        view = long_round(moves, players=3, seed=moves).game.view(0)
        assert choose_move(level, view, 1) in allowed_moves(view)
