"""The one evaluator: positions in, their values out. Play, hints, the review and training use it.

A position is given as one seat's view and the decision that leads to it, so it holds no secret.
"""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from scout.bots import network, shortlist
from scout.bots.guard import sound_moves
from scout.bots.outcome import STAY, Step, to_move, to_step
from scout.bots.shortlist import Forecast
from scout.bots.situation import Situation, situation
from scout.bots.stakes import PER_POINT, chance
from scout.bots.stall import allowed_moves, stalled
from scout.rules.cards import turn_over
from scout.rules.moves import Decision, Move
from scout.rules.view import View

Trained = Literal["hard", "master"]


class Value(NamedTuple):
    win: float  # the chance of winning the game, with a shared win split
    lead: float  # the seat's score for the round, less the mean of the others' scores
    spread: float  # how far the lead will end from that, on average; 0 once the round is over

    @property
    def worth(self) -> float:
        """What to play for: the game, and then points, which count when it is as good as over."""
        return self.win + PER_POINT * self.lead


class Evaluator:
    def __init__(self, weights: network.Weights) -> None:
        self._network = network.unpack(weights)

    def evaluate(self, positions: Iterable[tuple[View, Decision]]) -> list[Value]:
        """The value of each, to its view's seat. The decisions must be legal."""
        values = []
        for view, batch in groupby(positions, key=_starting_point):
            steps = [STAY if isinstance(made, bool) else to_step(made) for _, made in batch]
            values += [_value(view, found) for found in self._forecasts(situation(view), steps)]
        return values

    def rate(self, view: View, moves: Iterable[Move]) -> dict[Move, Value]:
        """`evaluate`, for legal moves from one view."""
        moves = list(moves)
        return dict(zip(moves, self.evaluate((view, move) for move in moves), strict=True))

    def flips(self, view: View) -> dict[bool, Value]:
        """`evaluate`, for keeping the hand (False) and for turning it over (True)."""
        keep, flip = self.evaluate([(view, False), (view, True)])
        return {False: keep, True: flip}

    def candidates(self, view: View, quick: bool = False) -> dict[Move, Value]:
        """The moves worth a look, among those that a bot is allowed. See `shortlist`."""
        steps, found = self._shortlist(situation(view), quick)
        rated = {to_move(step): _value(view, each) for step, each in zip(steps, found, strict=True)}
        if not stalled(view):
            return rated
        return {move: rated[move] for move in allowed_moves(view) if move in rated}

    def sound_candidates(self, view: View) -> dict[Move, Value]:
        """The same, for whoever plays for the game: all are `sound_moves`, and there is one."""
        sound, rated = sound_moves(view), self.candidates(view)
        return {move: rated[move] for move in sound if move in rated} or self.rate(view, sound)

    # The trainer's evaluator runs these two on compiled code.

    def _forecasts(self, now: Situation, steps: list[Step]) -> list[Forecast]:
        return shortlist.forecasts(now, self._network, steps)

    def _shortlist(self, now: Situation, quick: bool) -> tuple[list[Step], list[Forecast]]:
        return shortlist.shortlist(now, self._network, quick)


@cache
def trained(level: Trained = "master") -> Evaluator:
    """The evaluator on the weights that ship, which are loaded on first use."""
    return Evaluator(network.shipped(level))


def _starting_point(position: tuple[View, Decision]) -> View:
    view, decision = position
    return view._replace(hand=turn_over(view.hand)) if decision is True else view


def _value(view: View, forecast: Forecast) -> Value:
    return Value(chance(view, forecast), forecast[0], forecast[-1])
