"""The one evaluator: positions in, their values out. Play, hints, the review and training use it.

A position is given as one seat's view and the decision that leads to it, so it holds no secret.
"""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from random import Random
from typing import Literal, get_args

from scout.bots import network
from scout.bots.belief import odds
from scout.bots.forecast import forecasts
from scout.bots.guard import sound_moves
from scout.bots.guess import Dice, Pool, hidden_cards, new_dice, pool
from scout.bots.lookahead import look_ahead
from scout.bots.shortlist import FULL, shortlist
from scout.bots.situation import Situation, situation
from scout.bots.stakes import Value, value
from scout.bots.stall import allowed_moves, stalled
from scout.bots.step import STAY, Step, to_move, to_step
from scout.errors import MalformedError
from scout.rules.cards import turn_over
from scout.rules.moves import Decision, Move
from scout.rules.view import View

__all__ = ["Evaluator", "Trained", "Turn", "Value", "trained"]

Trained = Literal["hard", "master"]
Turn = tuple[Move, ...]  # one move, or with two players the scouts and then the show


class Evaluator:
    def __init__(self, weights: network.Weights) -> None:
        self._network = network.unpack(weights)

    def evaluate(self, positions: Iterable[tuple[View, Decision]]) -> list[Value]:
        """The value of each, to its view's seat. The decisions must be legal."""
        values: list[Value] = []
        for view, batch in groupby(positions, key=_starting_point):
            steps = [STAY if isinstance(made, bool) else to_step(made) for _, made in batch]
            values += self._values(situation(view), steps)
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
        steps, values = self._shortlist(situation(view))
        rated = dict(zip(map(to_move, steps), values, strict=True))
        if not stalled(view):
            return rated
        return {move: rated[move] for move in allowed_moves(view) if move in rated}

    def sound_candidates(self, view: View) -> dict[Move, Value]:
        """The same, for whoever plays for the game: all are `sound_moves`, and there is one."""
        sound, rated = sound_moves(view), self.candidates(view)
        return {move: rated[move] for move in sound if move in rated} or self.rate(view, sound)

    def look_ahead(
        self, view: View, turns: list[Turn], random: Random, guesses: int
    ) -> tuple[list[dict[Turn, Value]], int]:
        """For each guess at the hidden hands, each turn's value once the others have replied.

        With them comes the `effort` that it took.
        """
        steps = [[to_step(move) for move in turn] for turn in turns]
        cards, dice = pool(hidden_cards(view)), new_dice(random)
        values, work = self._look_ahead(situation(view), steps, cards, dice, guesses)
        found = iter(values)
        return [dict(zip(turns, found, strict=False)) for _ in range(guesses)], work

    # The trainer's evaluator runs these three on compiled code.

    def _values(self, now: Situation, steps: list[Step]) -> list[Value]:
        return [value(now.table, found) for found in forecasts(now, self._network, steps)]

    def _shortlist(self, now: Situation) -> tuple[list[Step], list[Value]]:
        steps, found = shortlist(now, self._network, FULL)
        return steps, [value(now.table, each) for each in found]

    def _look_ahead(
        self, now: Situation, turns: list[list[Step]], cards: Pool, dice: Dice, guesses: int
    ) -> tuple[list[Value], int]:
        return look_ahead(now, self._network, turns, (cards, odds(), dice), guesses)


@cache
def trained(level: Trained = "master") -> Evaluator:
    """The evaluator on the weights that ship, which are loaded on first use."""
    if level not in get_args(Trained):
        raise MalformedError(f"the trained bots are hard and master, not {level!r}")
    return Evaluator(network.shipped(level))


def _starting_point(position: tuple[View, Decision]) -> View:
    view, decision = position
    return view._replace(hand=turn_over(view.hand)) if decision is True else view
