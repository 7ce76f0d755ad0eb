"""Whether puzzles that were mined earlier still hold."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from statistics import fmean

from scout.bots.evaluator import Evaluator
from scout.bots.guess import guesses
from scout.puzzles.puzzle import Puzzle
from scout.review import hint, judge
from tools.puzzles.playouts import standard_error
from tools.puzzles.sift import CLEAR, every_lead, rivals
from tools.train.playout import play_out

STILL_CLEAR = CLEAR / 2  # points; later weights need not see the whole gap


def coach_agrees(puzzle: Puzzle, evaluator: Evaluator) -> bool:
    """Its hint is an answer, no answer is a mistake, and no other move comes near."""
    _, view, answers = puzzle
    leads = every_lead(view, evaluator)
    gap = leads[answers[0]] - leads[rivals(view, leads, answers)[0]]
    return (
        gap >= STILL_CLEAR
        and hint(view, evaluator) in answers
        and not any(judge(view, answer, evaluator).mistake for answer in answers)
    )


def audit(puzzles: Sequence[Puzzle], deals: int, evaluator: Evaluator, random: Random) -> str:
    """The answer against its nearest rival, on fresh guesses: mining kept the lucky results."""
    found = []
    for _, view, answers in puzzles:
        pair = answers[0], rivals(view, every_lead(view, evaluator), answers)[0]
        results = [
            [play_out(view, hands, move, evaluator) for move in pair]
            for hands in islice(guesses(view, random), deals)
        ]
        gaps = [right - wrong for right, wrong in results]
        found.append((fmean(gaps), standard_error(gaps)))
    means = [mean for mean, _ in found]
    return (
        f"{len(found)} puzzles, {deals} play-outs of each move: the answer gains "
        f"{fmean(means):.2f} ± {1.96 * standard_error(means):.2f} points. It is ahead in "
        f"{sum(mean > 0 for mean in means)}, and behind by two standard errors in "
        f"{sum(mean < -2 * error for mean, error in found)}."
    )
