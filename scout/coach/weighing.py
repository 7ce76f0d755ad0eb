"""What the coach makes of a position: the value of each move, and the gap between two."""

from itertools import islice
from math import fsum
from random import Random

from scout.bots.evaluator import Evaluator, Value
from scout.bots.guess import guesses
from scout.bots.lookahead import Work, after_replies
from scout.bots.stakes import per_point
from scout.rules.moves import Move, Scout
from scout.rules.view import View

FOLLOWED = 3  # with two players, how many of the best scouts are followed to the turn's end
LEAST_SPREAD = 2.0  # a round that is over has none, which would make a point worth all or nothing
BUDGET = 48_000  # of `Work`, for a second look
GUESSES = 24  # at the hidden hands, at most


def options(view: View, evaluator: Evaluator) -> dict[Move, Value]:
    """The moves to choose among, best first. None passes up a sure win or loses needlessly."""
    rated = evaluator.sound_candidates(view)
    if wins := {
        move: value for move, value in rated.items() if value.win == 1 and not value.spread
    }:
        return _ranked(wins)  # at once, rather than by more points a move later
    if view.public.players == 2:
        scouts = [move for move in _ranked(rated) if isinstance(move, Scout)]
        rated = {move: value for move, value in rated.items() if move not in scouts}
        rated |= {scout: value_of(view, scout, evaluator) for scout in scouts[:FOLLOWED]}
    return _ranked(rated)


def value_of(view: View, move: Move, evaluator: Evaluator) -> Value:
    """With two players a scouter moves again, so a scout is worth the turn that it begins."""
    value = evaluator.rate(view, [move])[move]
    view = view.after(move)
    while view.public.turn == view.seat and not view.public.ending:
        move, value = next(iter(_ranked(evaluator.sound_candidates(view)).items()))
        view = view.after(move)
    return value


def gap(view: View, better: Value, worse: Value) -> float:
    """How much likelier one is to win the game, as the points of lead that would do as much."""
    return (better.worth - worse.worth) / _point(view, better, worse)


def second_look(
    view: View, better: tuple[Move, Value], worse: tuple[Move, Value], evaluator: Evaluator
) -> tuple[float, int]:
    """The mean gap once the others have replied, and on how many guesses at their hands."""
    work, gaps = Work(evaluator), []
    for hands in islice(guesses(view, Random(0)), GUESSES):
        one, other = (after_replies(view, hands, (move,), work) for move, _ in (better, worse))
        gaps.append(one.worth - other.worth)
        if work.done > BUDGET:
            break
    return fsum(gaps) / len(gaps) / _point(view, better[1], worse[1]), len(gaps)


def _point(view: View, better: Value, worse: Value) -> float:
    """What a point is worth where it counts for most between the two."""
    nearest_even = sorted((worse.win, 0.5, better.win))[1]
    return per_point(view, nearest_even, max(better.spread, worse.spread, LEAST_SPREAD))


def _ranked(rated: dict[Move, Value]) -> dict[Move, Value]:
    return dict(sorted(rated.items(), key=lambda pair: -pair[1].worth))
