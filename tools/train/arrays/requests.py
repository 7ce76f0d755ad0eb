"""What `tools.train.compiled` asks about the position in `work.now`, for seat 0."""

from scout.bots.lookahead import effort
from tools.train.arrays.forecast import Layers, begin, foresee
from tools.train.arrays.guess import Hidden, guess
from tools.train.arrays.jit import entry, inner
from tools.train.arrays.lookahead import play_on
from tools.train.arrays.play import advance
from tools.train.arrays.records import Array, Option, Work, copy
from tools.train.arrays.shortlist import add


@entry
def forecasts(network: Layers, steps: Array, found: Array, space: Array) -> None:
    """Fills in a row for each step: the leads, the spread and `going_on`."""
    work = space[0]
    begin(work.now, 0, network, work)
    for index in range(len(steps)):
        option = _option(steps, index, work)
        foresee(work.now, option, network, work)
        for seat in range(work.now.players):
            found[index, seat] = option.leads[seat]
        found[index, -2], found[index, -1] = option.spread, option.going_on


@entry
def look_ahead(
    network: Layers,
    steps: Array,
    starts: Array,
    hidden: Hidden,
    guessing: bool,
    laps: int,
    values: Array,
    space: Array,
) -> int:
    """Fills in a `Value` for each guess and turn, and returns the effort.

    Each turn's steps lie between two `starts`. If not `guessing`, the hands are taken as they are.
    """
    work, spent = space[0], 0
    now = work.now
    for made in range(len(values)):
        for seat in range(1, now.players if guessing else 0):
            guess(now.seats[seat], now.players, hidden, work.hand)
            spent += effort(0, now.seats[seat].size)
        for turn in range(len(starts) - 1):
            copy(now, work.ahead)
            for index in range(starts[turn], starts[turn + 1]):
                advance(work.ahead, _option(steps, index, work), work)
            value, cost = play_on(work.ahead, 0, network, laps, work)
            values[made, turn, 0], values[made, turn, 1], values[made, turn, 2] = value
            spent += cost
    return spent


@inner
def _option(steps: Array, at: int, work: Work) -> Option:
    work.count = 0
    return add(work, steps[at, 0], steps[at, 1], steps[at, 2], steps[at, 3], steps[at, 4])
