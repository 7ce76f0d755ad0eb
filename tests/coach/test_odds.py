"""The chances from play-outs, against what happened on the true hands."""

from itertools import islice
from random import Random

from tools.coach.odds import forecasts, means, rounds


def test_what_is_told_as_likely_mostly_happens_and_what_is_not_mostly_does_not():
    games = islice(rounds("medium", Random(1)), 12)
    found = [each for game in games for turn in forecasts(game, 6) for each in turn]
    for low, high in ((0, 0), (0.1, 0.5), (0.6, 0.9), (1, 1)):
        within = [each for each in found if low <= each.chance <= high]
        told, happened = means(within)
        assert len(within) > 30
        assert abs(told - happened) < 0.15, (low, high)
