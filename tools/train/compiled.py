"""The evaluator and `master` on compiled code. They give the very same answers, far sooner."""

from functools import cache
from itertools import accumulate
from random import Random

import numpy as np

from scout.bots import master, network
from scout.bots.belief import odds
from scout.bots.evaluator import Evaluator, Value
from scout.bots.forecast import Forecast
from scout.bots.guess import hidden_cards, new_dice, pool
from scout.bots.lookahead import Looks, Turn
from scout.bots.situation import Situation, situation
from scout.bots.step import STAY, Step, to_step
from scout.rules.moves import Move
from scout.rules.view import View
from tools.train.arrays import requests
from tools.train.arrays.forecast import layers
from tools.train.arrays.guess import Hidden
from tools.train.arrays.records import Array, load, workspace


class Compiled(Evaluator):
    """Pass it to whatever takes an `Evaluator`."""

    def __init__(self, weights: network.Weights, belief: list[float] | None = None) -> None:
        self._layers, self._odds = layers(weights), np.array(belief or odds())
        self._space = workspace()

    def forecasts(self, now: Situation, steps: list[Step]) -> list[Forecast]:
        found = np.empty((len(steps), len(now.players) + 2))
        load(now, self._space)
        requests.forecasts(self._layers, _array(steps), found, self._space)
        return [Forecast(row[:-2], row[-2], row[-1]) for row in found.tolist()]

    def look_ahead(
        self, view: View, turns: list[Turn], random: Random, guesses: int, laps: int = 1
    ) -> Looks:
        """As `scout.bots.lookahead.look_ahead`, which plays one lap of the table."""
        hidden = Hidden(np.array(pool(hidden_cards(view))), self._odds, np.array(new_dice(random)))
        return self._play_on(situation(view), turns, hidden, guesses, laps)

    def play_on(self, now: Situation, turns: list[Turn], laps: int) -> dict[Turn, Value]:
        """The same without guessing, on hands that are all filled in."""
        unused = np.zeros(0, np.int64)
        return self._play_on(now, turns, Hidden(unused, self._odds, unused), 0, laps)[0][0]

    def _play_on(
        self, now: Situation, turns: list[Turn], hidden: Hidden, guesses: int, laps: int
    ) -> Looks:
        steps = _array([to_step(move) for turn in turns for move in turn])
        starts = np.array([0, *accumulate(map(len, turns))])
        values = np.empty((guesses or 1, len(turns), 3))
        load(now, self._space)
        work = requests.look_ahead(
            self._layers, steps, starts, hidden, guesses > 0, laps, values, self._space
        )
        looks = [dict(zip(turns, map(Value._make, row), strict=True)) for row in values.tolist()]
        return looks, work


@cache
def compiled() -> Compiled:
    """As `scout.bots.evaluator.trained`."""
    return Compiled(network.shipped("master"))


class CompiledMaster:
    """A `Bot` that plays as `master` does, with its weights or with others."""

    def __init__(self, weights: network.Weights | None = None) -> None:
        self.evaluator = Compiled(weights) if weights else compiled()

    def flip(self, view: View, random: Random) -> bool:
        return master.flip(view, random, self.evaluator)

    def move(self, view: View, random: Random) -> Move:
        turns, work = master.whole_turns(view, self.evaluator)
        return self.best_turn(view, master.rivals(view, turns), random, work)[0]

    def best_turn(self, view: View, rivals: dict[Turn, Value], random: Random, work: int) -> Turn:
        return master.best_turn(view, rivals, self.evaluator.look_ahead, random, work)


def _array(steps: list[Step]) -> Array:
    return np.array(steps, np.int64).reshape(-1, len(STAY))
