"""The one evaluator: positions in, their values out. Play, hints and the review use it.

A position is given as one seat's view and the decision that leads to it, so it holds no secret.
"""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import Literal, get_args

from scout.bots import network
from scout.bots.forecast import Forecast, forecasts
from scout.bots.guard import sound_moves
from scout.bots.shortlist import FULL, shortlist
from scout.bots.situation import Situation, situation
from scout.bots.stall import allowed_moves, stalled
from scout.bots.step import STAY, Step, to_move, to_step
from scout.bots.win_chance import Value, value
from scout.errors import MalformedError
from scout.rules.cards import turn_over
from scout.rules.moves import Decision, Move
from scout.rules.view import View

__all__ = ["Evaluator", "Trained", "Value", "trained"]

Trained = Literal["hard", "master"]


class Evaluator:
    def __init__(self, weights: network.Weights) -> None:
        self._network = network.unpack(weights)

    def forecasts(self, now: Situation, steps: list[Step]) -> list[Forecast]:
        """Every rating comes through here, a batch at a time. A faster evaluator replaces it."""
        return forecasts(self._network, now, steps)

    def evaluate(self, positions: Iterable[tuple[View, Decision]]) -> list[Value]:
        """The value of each, to its view's seat. The decisions must be legal."""
        values: list[Value] = []
        for view, batch in groupby(positions, key=_starting_point):
            steps = [STAY if isinstance(made, bool) else to_step(made) for _, made in batch]
            now = situation(view)
            values += [value(now.table, found) for found in self.forecasts(now, steps)]
        return values

    def rate(self, view: View, moves: Iterable[Move]) -> dict[Move, Value]:
        """`evaluate`, for legal moves from one view."""
        moves = list(moves)
        return dict(zip(moves, self.evaluate((view, move) for move in moves), strict=True))

    def flips(self, view: View) -> dict[bool, Value]:
        """`evaluate`, for keeping the hand (False) and for turning it over (True)."""
        keep, flip = self.evaluate([(view, False), (view, True)])
        return {False: keep, True: flip}

    def candidates(self, view: View) -> dict[Move, Value]:
        """The moves worth a look, among those that a bot is allowed. See `shortlist`."""
        now = situation(view)
        steps, found = shortlist(now, self.forecasts, FULL)
        rated = {to_move(s): value(now.table, f) for s, f in zip(steps, found, strict=True)}
        if not stalled(view):
            return rated
        return {move: rated[move] for move in allowed_moves(view) if move in rated}

    def sound_candidates(self, view: View) -> dict[Move, Value]:
        """The same, for whoever plays for the game: all are `sound_moves`, and there is one."""
        sound, rated = sound_moves(view), self.candidates(view)
        return {move: rated[move] for move in sound if move in rated} or self.rate(view, sound)


@cache
def trained(level: Trained = "master") -> Evaluator:
    """The evaluator on the weights that ship, which are loaded on first use."""
    if level not in get_args(Trained):
        raise MalformedError(f"the trained bots are hard and master, not {level!r}")
    return Evaluator(network.shipped(level))


def _starting_point(position: tuple[View, Decision]) -> View:
    view, decision = position
    return view._replace(hand=turn_over(view.hand)) if decision is True else view
