"""Rounds on compiled code, and the lessons that they give."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from scout.bots.inputs import SLOTS
from scout.rules.cards import PLAYER_COUNTS
from tools.train.arrays.forecast import Layers
from tools.train.arrays.lessons import LESSON, joined
from tools.train.arrays.records import Array, workspace
from tools.train.arrays.rounds import LONGEST, Lineup, deals, play_round

SITTING = 25  # rounds that a thread plays at a time


class Played(NamedTuple):
    leads: Array  # by seat
    lessons: Array


class Dealer:
    """Plays one round at a time. A thread needs one of its own."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random, self._space = random, workspace()

    def play(self, hands: Array, lineup: Lineup, pupils: Sequence[int] = ()) -> Played:
        """See `play_round`."""
        leads, lessons = np.zeros(len(hands)), np.zeros(LONGEST + SLOTS, LESSON)
        seats, rolls = np.array([s in pupils for s in range(SLOTS)]), self._random.random(LONGEST)
        count = play_round(hands, lineup, seats, rolls, lessons, leads, self._space)
        return Played(leads, lessons[:count].copy())


class School(NamedTuple):
    """Who plays in training. One seat is always the pupil's, and so are those the field leaves."""

    pupil: Layers
    field: list[Layers]
    share: float  # the chance that another seat goes to one of the field

    def lessons(self, rounds: int, random: np.random.Generator, threads: int) -> Array:
        """Of so many rounds at each player count. They do not depend on the number of threads."""
        counts = [players for players in PLAYER_COUNTS for _ in range(0, rounds, SITTING)]
        with ThreadPoolExecutor(threads) as pool:
            return joined(list(pool.map(self._sitting, counts, random.spawn(len(counts)))))

    def _sitting(self, players: int, random: np.random.Generator) -> Array:
        dealer, found = Dealer(random), []
        for hands in deals(players, SITTING, random):
            others = random.random(players) < (self.share if self.field else 0)
            others[random.integers(players)] = False
            pupils, lineup = np.flatnonzero(~others).tolist(), [self.pupil] * SLOTS
            for seat in np.flatnonzero(others):
                lineup[seat] = self.field[random.integers(len(self.field))]
            found.append(dealer.play(hands, tuple(lineup), pupils).lessons)
        return joined(found)
