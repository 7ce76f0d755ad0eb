"""The records that compiled code works on. Python allocates them all; `Work` is its scratch space.

Seats are numbered as at the table, not from the one that looks.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from scout.bots.hand import NUMBERS
from scout.bots.inputs import SLOTS
from scout.bots.network import OUTPUTS
from scout.bots.player import Holding
from scout.bots.situation import Situation
from scout.rules.cards import ALL_CARDS
from tools.train.arrays.jit import inner

PLACES = len(ALL_CARDS) + 1  # in a hand
MOST_INPUTS = 320  # that are on at once
MOST_OPTIONS = 8192
WIDEST = 2048  # neurons in a layer

# NumPy cannot give a record's fields a static type.
Seat = Any
Round = Any
Hand = Any
Inputs = Any
Option = Any
Work = Any
Array = NDArray[Any]


def _numbers(names: str) -> list[tuple[Any, ...]]:
    return [(name, "i4") for name in names.split()]


def _record(*fields: tuple[Any, ...]) -> np.dtype[Any]:
    return np.dtype(list(fields), align=True)


def _copyable(plain: np.dtype[Any]) -> np.dtype[Any]:
    """The same, with a field `words` that lies over all the others. See `copy`."""
    assert plain.fields
    fields: Any = {**plain.fields, "words": (np.dtype(("i4", plain.itemsize // 4)), 0)}
    return np.dtype(fields, align=True)


# `Holding` and its `Past`, where `fewest` is `Player.shows`.
SEAT = _record(
    *_numbers("size spare points banked shown passed scouts shows seen second likely fewest"),
    *[(name, "i1", PLACES) for name in ("hand", "backs", "known", "gaps")],
    ("draws", "i2", NUMBERS),
)
# `Table`, with `size` cards on it.
ROUND = _copyable(
    _record(
        *_numbers("players turn owner size out rounds_left over"),
        *[(name, "i1", NUMBERS) for name in ("cards", "backs", "fresh")],
        ("seats", SEAT, SLOTS),
    )
)
# Some numbers, and what the functions of `hand` have found out about them.
HAND = _record(
    *_numbers("size set_count"),
    *[(name, "i1", PLACES) for name in ("cards", "back", "forth")],
    ("sets", "i2", PLACES + 3),
    ("draws", "i2", NUMBERS),
    ("shows", "i1", (PLACES, PLACES)),
    ("joined", "i1", (3, PLACES, PLACES)),
)
INPUT_LIST = _record(("count", "i4"), ("on", "i2", MOST_INPUTS))
# A `Step` and its `Forecast`.
OPTION = _record(
    *_numbers("end flip to start cards"),
    ("leads", "f8", SLOTS),
    ("spread", "f8"),
    ("going_on", "f8"),
)
WORK = _record(
    *_numbers("us seen likely count"),  # `count` is of the options
    ("unseen", "i4", NUMBERS),
    *[(name, ROUND) for name in ("now", "after", "ahead")],
    *[(name, HAND) for name in ("hand", "held")],
    *[(name, INPUT_LIST) for name in ("settled", "active")],
    *[(name, "i2", WIDEST) for name in ("begun", "first", "live")],
    ("second", "i4", WIDEST),
    ("outputs", "i8", OUTPUTS),
    ("fits", "i4", 2 * PLACES),
    ("places", "i4", 2 * PLACES),
    ("options", OPTION, MOST_OPTIONS),
)


def workspace() -> Array:
    """One `Work`, in an array, which is how it can be passed to compiled code."""
    return np.zeros(1, WORK)


@inner
def copy(source: Round, target: Round) -> None:
    """Numba would assign a record byte by byte."""
    for at in range(len(source.words)):
        target.words[at] = source.words[at]


def load(now: Situation, space: Array) -> None:
    """Into `work.now`, where the seat that looks becomes seat 0."""
    table, found = now.table, space["now"][0]
    found["over"] = False
    found["players"], found["size"] = len(now.players), len(table.cards)
    for name in ("turn", "owner", "out", "rounds_left", "fresh"):
        found[name] = getattr(table, name)
    found["cards"][: len(table.cards)] = table.cards
    found["backs"][: len(table.cards)] = table.backs
    for seat, who in enumerate(now.players):
        found["seats"][seat] = _seat(who, table.points[seat], table.banked[seat])


def _seat(who: Holding, points: int, banked: int) -> tuple[object, ...]:
    *past, gaps = who.past
    read = who.seen, who.second, who.likely, who.shows
    rows = [row + [0] * (PLACES - len(row)) for row in (who.hand, who.backs, who.known, gaps)]
    return len(who.hand), who.spare, points, banked, *past, *read, *rows, who.draws
