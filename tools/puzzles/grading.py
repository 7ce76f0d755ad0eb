"""A puzzle's rating: how often five model solvers, from a beginner up, would get it right.

They are made of `medium` and `hard`, so new weights for `master` leave the ratings alone.
"""

from math import exp
from random import Random
from typing import NamedTuple

from scout import elo
from scout.bots import easy, medium
from scout.bots.evaluator import Evaluator
from scout.puzzles.puzzle import options
from scout.rules.moves import Decision
from scout.rules.view import View
from tools.puzzles.sift import Merits, best_of_each_idea, every_merit

TRIES = 4  # by `easy`, which is sometimes careless
RATINGS = range(600, 2410, 10)


class Solver(NamedTuple):
    rating: int  # set so that each solves as many as Elo's scale expects; `rate` prints both
    insight: float  # the share of its judgement that is `hard`'s; the rest is rules of thumb
    slack: float  # an idea that seems this many points better is e times as likely to be played


SOLVERS = (
    Solver(1160, 0.0, 2.0),
    Solver(1310, 0.25, 1.4),
    Solver(1500, 0.5, 1.0),
    Solver(1710, 0.75, 0.7),
    Solver(1900, 1.0, 0.5),
)


def trivial(view: View, answers: tuple[Decision, ...]) -> bool:
    """Whether `easy`, which shows whatever it can, mostly gets it right."""
    if view.round:  # the plain move may be the answer there: the lure is to play for points
        return False
    decide = easy.move if view.log else easy.flip
    return 2 * sum(decide(view, Random(seed)) in answers for seed in range(TRIES)) >= TRIES


def chances(view: View, answers: tuple[Decision, ...], hard: Evaluator) -> list[float]:
    """Each solver's. It picks among the ideas, and plays the move that it likes best for that."""
    learnt, plain, found = every_merit(view, hard), _rules_of_thumb(view), []
    for _, insight, slack in SOLVERS:
        seems = {each: insight * learnt[each] + (1 - insight) * plain[each] for each in plain}
        odds = {each: exp(seems[each] / slack) for each in best_of_each_idea(view, seems)}
        found.append(sum(odds.get(answer, 0) for answer in answers) / sum(odds.values()))
    return found


def rating(solved: list[float]) -> int:
    """That at which Elo's scale expects the solvers to do as well as they do."""

    def error(puzzle: int) -> float:
        return abs(sum(elo.chance(solver.rating, puzzle) for solver in SOLVERS) - sum(solved))

    return min(RATINGS, key=error)


def _rules_of_thumb(view: View) -> Merits:
    """They know nothing of the game's score. A way up gets a point for each bot that takes it."""
    votes = [] if view.log else [bot.flip(view, Random(0)) for bot in (easy, medium)]
    return {
        each: votes.count(each) if isinstance(each, bool) else medium.worth(view, each)
        for each in options(view)
    }
