"""The chances that a reason tells, against what happened in real games on the true hands."""

from itertools import islice
from random import Random

import pytest

from tools.coach.odds import forecasts, means, rounds


def test_what_is_told_as_likely_happens_about_that_often():
    turns = (turn for game in rounds("medium", Random(1)) for turn in forecasts(game, tries=8))
    found = [each for turn in islice(turns, 80) for each in turn]
    for least, most in ((0, 0.2), (0.2, 0.8), (0.8, 1.1)):
        within = [each for each in found if least <= each.chance < most]
        told, happened = means(within)
        assert len(within) >= 50
        assert happened == pytest.approx(told, abs=0.12)
