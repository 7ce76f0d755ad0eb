"""How far the player has come on the tour."""

from scout.levels import OPPONENTS, Opponent
from web.saves import ledgers
from web.saves.storage import Storage

# An entry is an opponent's name, alone or before UNAIDED. None is ever changed, so all merge.
LEDGER = "tour"
UNAIDED = " unaided"
GAME_ID = "tour-"  # how the id of each of its games begins


def next_opponent(storage: Storage) -> Opponent | None:
    """The first who is yet to be beaten."""
    beaten = ledgers.read(storage, LEDGER)
    return next((each for each in OPPONENTS if each not in beaten), None)
