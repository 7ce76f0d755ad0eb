"""The evaluator on compiled code. It gives the very same values: pass it to whatever takes one."""

from functools import cache
from random import Random
from typing import Any

import numpy as np
from numba import njit

from scout.bots import master, network
from scout.bots.belief import odds
from scout.bots.evaluator import Evaluator, Trained, Value
from scout.bots.forecast import forecasts
from scout.bots.guess import Dice, Pool
from scout.bots.lookahead import look_ahead, play_on
from scout.bots.player import Past, Player, player
from scout.bots.shortlist import FULL, shortlist
from scout.bots.situation import Situation, Table, arranged
from scout.bots.stakes import value
from scout.bots.step import STAY, Step
from scout.rules.moves import Move
from scout.rules.view import View
from tools.train.kernel import Floats, Ints, arrays
from tools.train.lists import lean, scoped

VALUES, SHORTLIST, LOOK_AHEAD, PLAY_ON = range(4)


class Compiled(Evaluator):
    def __init__(self, weights: network.Weights, belief: list[float] | None = None) -> None:
        self._layers, self._belief = arrays(weights), np.array(belief or odds())

    def play_on(self, now: Situation, turns: list[list[Step]], laps: int) -> list[Value]:
        """Each turn's value after so many laps, on hands that are all filled in."""
        return self._run(PLAY_ON, now, turns, [], laps)[1]

    def _values(self, now: Situation, steps: list[Step]) -> list[Value]:
        return self._run(VALUES, now, [steps], [], 0)[1]

    def _shortlist(self, now: Situation) -> tuple[list[Step], list[Value]]:
        return self._run(SHORTLIST, now, [], [], 0)[:2]

    def _look_ahead(
        self, now: Situation, turns: list[list[Step]], cards: Pool, dice: Dice, guesses: int
    ) -> tuple[list[Value], int]:
        return self._run(LOOK_AHEAD, now, turns, dice + cards, guesses)[1:]

    def _run(
        self, job: int, now: Situation, turns: list[list[Step]], hidden: list[int], count: int
    ) -> tuple[list[Step], list[Value], int]:
        flat = flatten(now, turns, hidden)
        steps, values, work = _enter(job, flat, self._layers, self._belief, count)
        return list(map(Step._make, steps.tolist())), list(map(Value._make, values.tolist())), work


@cache
def compiled(level: Trained = "master") -> Compiled:
    """As `scout.bots.evaluator.trained`."""
    return Compiled(network.shipped(level))


class CompiledMaster:
    """A `Bot` that makes the moves of `master`."""

    def flip(self, view: View, random: Random) -> bool:
        return master.flip(view, random, compiled())

    def move(self, view: View, random: Random) -> Move:
        return master.move(view, random, compiled())


def flatten(now: Situation, turns: list[list[Step]], hidden: list[int]) -> Ints:
    """One array crosses into compiled code far faster than lists do."""
    turn, owner, cards, backs, out, fresh, points, banked, rounds_left = now.table
    rows = [[turn, owner, out, rounds_left], cards, backs, fresh, points, banked, hidden]
    for who in now.players:
        rows += [who.hand, who.backs, who.known, [who.spare, *who.past[:-1]], who.past.gaps]
    rows += [[number for step in steps for number in step] for steps in turns]
    flat = []
    for row in rows:
        flat += [len(row), *row]
    return np.array(flat)


@lean
def restore(flat: Ints) -> tuple[Situation, list[list[Step]], list[int]]:
    rows = _rows(flat)
    facts, points = rows[0], rows[4]
    players = [_player(rows[7:])] * len(points)
    for seat in range(1, len(points)):
        players[seat] = _player(rows[7 + 5 * seat :])
    table = Table(
        facts[0], facts[1], rows[1], rows[2], facts[2], rows[3], points, rows[5], facts[3]
    )
    return arranged(table, players), [_steps(row) for row in rows[7 + 5 * len(points) :]], rows[6]


@njit(cache=True)
def _enter(job: int, flat: Ints, layers: Any, belief: Floats, count: int) -> Any:
    """The one way in, since each would compile all the code again."""
    return _do(job, flat, layers, belief, count)


@scoped
def _do(job: int, flat: Ints, layers: Any, belief: Any, count: int) -> tuple[Ints, Floats, int]:
    now, turns, hidden = restore(flat)
    table, work = now.table, 0
    steps = np.empty((0, len(STAY)), np.int64)
    if job == VALUES:
        values = [value(table, leads) for leads in forecasts(now, layers, turns[0])]
    elif job == SHORTLIST:
        listed, found = shortlist(now, layers, FULL)
        steps, values = _array(listed).astype(np.int64), [value(table, leads) for leads in found]
    elif job == LOOK_AHEAD:
        values, work = look_ahead(now, layers, turns, (hidden[1:], belief, hidden[:1]), count)
    else:
        values = [play_on(now, layers, each, count)[0] for each in turns]
    return steps, _array(values), work


@lean
def _rows(flat: Ints) -> list[list[int]]:
    rows, at = [], 0
    while at < len(flat):
        rows.append([0] * flat[at])
        for place in range(flat[at]):
            rows[-1][place] = flat[at + 1 + place]
        at += 1 + flat[at]
    return rows


@lean
def _player(rows: list[list[int]]) -> Player:
    facts = rows[3]
    past = Past(facts[1], facts[2], facts[3], facts[4], rows[4])
    return player(rows[0], rows[1], rows[2], facts[0], past)


@lean
def _steps(row: list[int]) -> list[Step]:
    starts = range(0, len(row), len(STAY))
    return [Step(row[at], row[at + 1], row[at + 2], row[at + 3], row[at + 4]) for at in starts]


@lean
def _array(rows: Any) -> Any:
    table = np.empty((len(rows), len(rows[0])))
    for index, row in enumerate(rows):
        for column in range(len(row)):
            table[index, column] = row[column]
    return table
