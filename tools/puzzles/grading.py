"""How hard a puzzle is: how many wrong ideas look better than its answer, by rule of thumb."""

from collections.abc import Iterable
from random import Random

from scout.bots import easy, medium
from scout.puzzles.puzzle import Difficulty
from scout.rules.moves import Move
from scout.rules.view import View
from tools.puzzles.sift import idea

TRIES = 4  # by the beginner, who is sometimes careless


def trivial(view: View, answers: tuple[Move, ...]) -> bool:
    """Whether `easy`, which shows whatever it can, mostly gets it right."""
    return 2 * sum(easy.move(view, Random(seed)) in answers for seed in range(TRIES)) >= TRIES


def difficulty(view: View, answers: tuple[Move, ...], moves: Iterable[Move]) -> Difficulty:
    """Easy if none of these moves is a lure, medium with one lure, hard with more."""
    right = max(medium.worth(view, answer) for answer in answers)
    lures = {idea(view, move) for move in moves if medium.worth(view, move) > right}
    return tuple(Difficulty)[min(len(lures), 2)]
