"""Games and storages of the tour, for its tests."""

from functools import cache
from random import Random

from scout import Game
from scout.arena.entrants import OwnBot
from scout.arena.referee import play_game
from scout.session import Session
from tests.web.stand_in import MemoryStorage
from tools.harness.table import stored
from web.saves import ledgers
from web.saves.tour import LEDGER
from web.tour.progress import game_against

PLAYERS = game_against("pippo").session.players


@cache
def finished(won):
    """A game against Pippo in which the player ends well ahead of him, or behind."""
    seats = [OwnBot("medium" if won else "easy"), OwnBot("easy"), OwnBot("easy")]
    games = (play_game(Game.new(3, seed), seats, Random(seed)) for seed in range(50))
    game = next(g for g in games if (g.totals()[0] - g.totals()[1]) * (1 if won else -1) > 9)
    return Session(game, PLAYERS, 1)


def holding(session, game_id="tour-1"):
    return MemoryStorage(stored(session, game_id))


def beaten(*entries):
    return MemoryStorage({ledgers.PREFIX + LEDGER: ledgers.dump(dict.fromkeys(entries, 1))})
