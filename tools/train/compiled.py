"""The bots' own feature code, compiled by Numba so that self-play is some fifty times faster.

Only the network's arithmetic is written again, on arrays. It is in whole numbers, so the
forecasts are exactly those of the plain Python that ships.
"""

from functools import cache
from inspect import getmembers, isfunction
from typing import Any

import numpy as np
from numba import njit
from numba.extending import overload, register_jitable
from numpy.typing import NDArray

from scout.bots import hand, inputs, network, outcome, shortlist
from scout.bots.evaluator import Evaluator, Trained
from scout.bots.network import ONES, Weights
from scout.bots.outcome import Step
from scout.bots.situation import Situation
from scout.rules import plan, sets

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Arrays = tuple[NDArray[np.int16], NDArray[np.int32], Ints]

for module in (sets, plan, inputs, hand, outcome, shortlist):
    for _, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__:
            register_jitable(function)
register_jitable(network.output)


def arrays(weights: Weights) -> Arrays:
    shapes = weights.shapes()
    ends = np.cumsum([rows * width for rows, width in shapes])
    parts = np.split(np.frombuffer(weights.data, "<i2"), ends[:-1])
    first, second, third = (part.reshape(shape) for part, shape in zip(parts, shapes, strict=True))
    return first.copy(), second.astype(np.int32), third.astype(np.int64)


@njit
def _add_rows(rows: Any, start: Any, active: list[int]) -> Any:
    total = start.copy()
    for index in active:
        row = rows[index]
        for lane in range(len(total)):
            total[lane] += row[lane]
    return total


@njit
def _layer(rows: Any, values: Any, one: int) -> Any:
    total = rows[-1].copy()
    for lane in range(len(total)):
        total[lane] *= one
    # Listing the live neurons first spares the processor a branch that it cannot predict.
    live, count = np.empty(len(values), np.int64), 0
    for index in range(len(values)):
        live[count] = index
        count += values[index] > 0
    for index in live[:count]:
        row, value = rows[index], values[index]
        for lane in range(len(total)):
            total[lane] += value * row[lane]
    return total


@overload(network.begin)
def _begin(network, active):  # type: ignore[no-untyped-def]  # Numba compares the signatures
    return lambda network, active: _add_rows(network[0], network[0][-1], active)


@overload(network.finish)
def _finish(network, begun, active):  # type: ignore[no-untyped-def]
    def finish(network, begun, active):  # type: ignore[no-untyped-def]
        first = _add_rows(network[0], begun, active)
        return _layer(network[2], _layer(network[1], first, ONES[1]), ONES[2])

    return finish


def flatten(now: Situation) -> Ints:
    """One array crosses into compiled code far faster than a tuple of lists."""
    flat = [now.turn, now.owner]
    for field in now[2:]:
        flat.append(len(field))
        flat += field
    return np.array(flat)


@njit
def _restore(flat: Ints) -> Situation:
    f, at = [], 2
    while at < len(flat):
        f.append([number for number in flat[at + 1 : at + 1 + flat[at]]])  # noqa: C416
        at += 1 + flat[at]
    return Situation(
        flat[0], flat[1], f[0], f[1], f[2], f[3], f[4], f[5], f[6], f[7], f[8], f[9], f[10]
    )


@njit
def _table(rows: Any) -> Any:
    table = np.empty((len(rows), len(rows[0])))
    for index, row in enumerate(rows):
        for column in range(len(row)):
            table[index, column] = row[column]
    return table


@njit
def rated_shortlist(flat: Ints, layers: Any, quick: bool) -> tuple[Ints, Floats]:
    steps, found = shortlist.shortlist(_restore(flat), layers, quick)
    return _table(steps).astype(np.int64), _table(found)


@njit
def rated_step(flat: Ints, layers: Any, step: Ints) -> tuple[Floats, Ints, Ints, bool]:
    """A step's forecast, all its inputs, each seat's points, and whether it ends the round."""
    now, taken = _restore(flat), Step(step[0], step[1], step[2], step[3], step[4])
    active, points, over = outcome.outcome(now, taken)
    leads = shortlist.forecasts(now, layers, [taken])[0]
    return np.array(leads), np.array(now.settled + active), np.array(points), over


class Compiled(Evaluator):
    """Gives the very same values as `Evaluator`. Pass it to whatever takes one."""

    def __init__(self, weights: Weights) -> None:
        self._layers = arrays(weights)

    def _forecasts(self, now: Situation, steps: list[Step]) -> list[list[float]]:
        flat = flatten(now)
        return [rated_step(flat, self._layers, np.array(step))[0].tolist() for step in steps]

    def _shortlist(self, now: Situation, quick: bool) -> tuple[list[Step], list[list[float]]]:
        steps, found = rated_shortlist(flatten(now), self._layers, quick)
        return list(map(Step._make, steps.tolist())), found.tolist()


@cache
def compiled(level: Trained = "master") -> Evaluator:
    """As `scout.bots.evaluator.trained`, on compiled code."""
    return Compiled(network.shipped(level))
