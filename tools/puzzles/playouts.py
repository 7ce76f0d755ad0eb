"""The deep check: rounds played to their end, and judged by their real scores."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import TYPE_CHECKING

from scout.puzzles.puzzle import after
from scout.rules.moves import Decision
from scout.rules.view import View
from tools.puzzles.sift import best_turn, merit

if TYPE_CHECKING:
    from tools.train.compiled import Compiled

BATCH = 100  # guesses at the hidden hands between two looks at the result
BATCHES = 6
SURE = 2.5  # standard errors; high, since it is tried after every batch
LEAST = 1.0  # points by which the answer must beat each rival
LAPS = 100  # of the table, which no round lasts

# For each decision, its merit in each of so many play-outs.
PlayOuts = Callable[[View, Sequence[Decision], int, Random], list[list[float]]]


def play_outs(
    network: "Compiled", view: View, decisions: Sequence[Decision], count: int, random: Random
) -> list[list[float]]:
    """All are played on the same guesses. The network moves for every seat, on that seat's view."""
    seed, results = random.random(), []
    for decision in decisions:
        if isinstance(decision, bool):
            start, turn = after(view, decision), []
        else:
            value = network.rate(view, [decision])[decision]
            start, turn = view, [*best_turn(view, decision, value, network)[1]]
        looks, _ = network.look_ahead(start, [tuple(turn)], Random(seed), count, LAPS)
        results.append([merit(view, look[tuple(turn)]) for look in looks])
    return results


def confirmed(
    view: View,
    answer: Decision,
    rivals: Sequence[Decision],
    play: PlayOuts,
    random: Random,
    least: float = LEAST,
) -> bool:
    """Whether the answer clearly beats every rival."""
    gaps: dict[Decision, list[float]] = {rival: [] for rival in rivals}
    for _ in range(BATCHES):
        right, *wrong = play(view, [answer, *gaps], BATCH, random)
        for found, results in zip(gaps.values(), wrong, strict=True):
            found.extend(differences(right, results))
        if any(_hopeless(found, least) for found in gaps.values()):
            return False
        gaps = {rival: found for rival, found in gaps.items() if not _clear(found, least)}
        if not gaps:
            return True
    return False


def differences(ones: Sequence[float], others: Sequence[float]) -> list[float]:
    return [one - other for one, other in zip(ones, others, strict=True)]


def standard_error(gaps: Sequence[float]) -> float:
    return stdev(gaps) / sqrt(len(gaps))


def _clear(gaps: Sequence[float], least: float) -> bool:
    return fmean(gaps) >= max(least, SURE * standard_error(gaps))


def _hopeless(gaps: Sequence[float], least: float) -> bool:
    """Even with some luck, all the batches would not make it clear."""
    needed = max(least, SURE * stdev(gaps) / sqrt(BATCH * BATCHES))
    return fmean(gaps) + standard_error(gaps) / 2 < needed
