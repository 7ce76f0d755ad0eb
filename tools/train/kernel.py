"""The bots' own code, compiled by Numba to run some thirty times faster.

Only the network's arithmetic is written again, on arrays. It is in whole numbers, so the
forecasts are exactly those of the plain Python that ships.
"""

from inspect import getmembers, getsource, isfunction
from pathlib import Path
from typing import Any
from zlib import crc32

import numba
import numpy as np
from numba import njit
from numpy.typing import NDArray

from scout.bots import (
    belief,
    forecast,
    guess,
    hand,
    inputs,
    lookahead,
    network,
    outcome,
    play,
    player,
    shortlist,
    situation,
    stakes,
)
from scout.bots.network import ONES, OUTPUTS, Weights
from scout.rules import plan, sets, standings
from tools.train import list_operations, lists, stack
from tools.train.lists import lean, scoped

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Arrays = tuple[NDArray[np.int16], NDArray[np.int32], Ints]  # the last two for each player count

MODULES = (
    *(sets, plan, standings, inputs, hand, player, situation, play, outcome, forecast, shortlist),
    *(stakes, belief, guess, lookahead),
)
SCOPED = (forecast.foresee, lookahead.play_on)

for module in MODULES:
    for _, function in getmembers(module, isfunction):
        if function is hand.described:
            lean(function, hand.describe)
        elif function.__module__ == module.__name__:
            (scoped if function in SCOPED else lean)(function)
lean(network.output)

# Numba's cache notices a change only in the file that it was called from.
_parts = (*MODULES, network, lists, list_operations, stack)
_sources = "".join(map(getsource, _parts)) + Path(__file__).read_text()
numba.config.CACHE_DIR = str(
    Path(__file__).with_name("__pycache__") / f"{crc32(_sources.encode()):x}"
)


def arrays(weights: Weights) -> Arrays:
    shapes = weights.shapes()
    ends = np.cumsum([rows * width for rows, width in shapes])
    parts = np.split(np.frombuffer(weights.data, "<i2"), ends[:-1])
    first, *tops = (part.reshape(shape) for part, shape in zip(parts, shapes, strict=True))
    return first.copy(), np.array(tops[::2], np.int32), np.array(tops[1::2], np.int64)


@njit
def _add_rows(rows: Any, total: Any, active: list[int]) -> Any:
    # Four at a time, so that the total is stored less often.
    whole = len(active) - len(active) % 4
    for at in range(0, whole, 4):
        a, b, c, d = active[at], active[at + 1], active[at + 2], active[at + 3]
        for lane in range(len(total)):
            total[lane] += rows[a, lane] + rows[b, lane] + rows[c, lane] + rows[d, lane]
    for at in range(whole, len(active)):
        a = active[at]
        for lane in range(len(total)):
            total[lane] += rows[a, lane]
    return total


def _begin(network: Any, active: list[int]) -> Any:
    return _add_rows(network[0], network[0][-1].copy(), active)


def _finish(network: Any, begun: Any, active: list[int], players: int) -> Any:
    values = _add_rows(network[0], begun.copy(), active)
    second, third = network[1][players - 2], network[2][players - 2]
    # Listing the live neurons first spares the processor a branch that it cannot predict.
    live, count = [0] * (len(values) + 4), 0
    for index in range(len(values)):
        live[count] = index
        count += values[index] > 0
    total = second[-1].copy()
    for lane in range(len(total)):
        total[lane] *= ONES[1]
    for at in range(0, count, 4):
        a, b, c, d = live[at], live[at + 1], live[at + 2], live[at + 3]
        w, x = values[a], values[b] * (at + 1 < count)
        y, z = values[c] * (at + 2 < count), values[d] * (at + 3 < count)
        for lane in range(len(total)):
            total[lane] += (
                w * second[a, lane]
                + x * second[b, lane]
                + y * second[c, lane]
                + z * second[d, lane]
            )
    outputs = [0.0] * OUTPUTS  # exact, as the sums are far below 2**53
    for lane in range(OUTPUTS):
        whole = third[-1, lane] * ONES[2]
        for index in range(len(total)):
            whole += max(total[index], 0) * third[index, lane]
        outputs[lane] = whole
    return outputs


lean(network.begin, _begin)
lean(network.finish, _finish)
