"""The deep check: rounds played to their end, and judged by their real scores."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from scout.bots.evaluator import Evaluator
from scout.bots.guess import guesses
from scout.rules.moves import Move
from scout.rules.view import View
from tools.train.playout import play_out

BATCH = 12  # guesses at the hidden hands between two looks at the result
BATCHES = 7
SURE = 2.5  # standard errors; high, since it is tried after every batch
LEAST = 1.0  # points by which the answer must beat each rival


def confirmed(
    view: View, answer: Move, rivals: Sequence[Move], evaluator: Evaluator, random: Random
) -> bool:
    """Whether the answer clearly beats every rival, when both are played on the same guesses."""
    hidden = guesses(view, random)
    gaps: dict[Move, list[float]] = {rival: [] for rival in rivals}
    for _ in range(BATCHES):
        for _ in range(BATCH):
            hands = next(hidden)
            result = play_out(view, hands, answer, evaluator)
            for rival, found in gaps.items():
                found.append(result - play_out(view, hands, rival, evaluator))
        if any(_hopeless(found) for found in gaps.values()):
            return False
        gaps = {rival: found for rival, found in gaps.items() if not _clear(found)}
        if not gaps:
            return True
    return False


def standard_error(gaps: Sequence[float]) -> float:
    return stdev(gaps) / sqrt(len(gaps))


def _clear(gaps: Sequence[float]) -> bool:
    return fmean(gaps) >= max(LEAST, SURE * standard_error(gaps))


def _hopeless(gaps: Sequence[float]) -> bool:
    """Even with some luck, all the batches would not make it clear."""
    needed = max(LEAST, SURE * stdev(gaps) / sqrt(BATCH * BATCHES))
    return fmean(gaps) + standard_error(gaps) / 2 < needed
