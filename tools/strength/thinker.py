"""`master` with more time than the page allows."""

from math import sqrt
from random import Random
from statistics import stdev

from scout.bots import master
from scout.bots.evaluator import Value
from scout.bots.lookahead import Turn
from scout.bots.network import Weights
from scout.bots.win_chance import per_point
from scout.rules.view import View
from tools.train.compiled import CompiledMaster

TO_THE_END = 40  # laps, which only a stalled round lasts
FIRST_GUESSES = 32  # each further look has half as many as were made before it
SURE = 2.5  # standard errors; a turn that is further behind gets no more guesses


class Thinker(CompiledMaster):
    """It weighs the same turns, with so many times the effort, and plays each on for `laps`."""

    def __init__(self, times: int, laps: int, weights: Weights | None = None) -> None:
        super().__init__(weights)
        self._budget, self._laps = times * master.BUDGET, laps

    def best_turn(self, view: View, rivals: dict[Turn, Value], random: Random, work: int) -> Turn:
        best, value = next(iter(rivals.items()))
        favourite, point = best, per_point(view, value.win, value.spread)
        expected = {turn: (each.worth - value.worth) / point for turn, each in rivals.items()}
        gains: dict[Turn, list[float]] = {turn: [] for turn in rivals}  # as in `master`
        guesses = FIRST_GUESSES
        while len(gains) > 1 and guesses > 0:
            tried = list({favourite: [], **gains})
            looks, spent = self.evaluator.look_ahead(view, tried, random, guesses, self._laps)
            for turn, found in gains.items():
                gaps = ((look[turn].worth - look[favourite].worth) / point for look in looks)
                found += [gap - expected[turn] for gap in gaps]
            values = {turn: expected[turn] + master.believed(gains[turn]) for turn in gains}
            best = max(values, key=values.__getitem__)
            gains = {
                turn: found
                for turn, found in gains.items()
                if turn == best or values[best] - values[turn] < SURE * _error(found, gains[best])
            }
            work += spent
            guesses = min(len(gains[best]) // 2, (self._budget - work) * guesses // max(spent, 1))
        return best


def _error(one: list[float], other: list[float]) -> float:
    """Of the gap between two turns' values."""
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    return master.TRUST * stdev(gaps) / sqrt(len(gaps))
