"""Elo's scale, on which puzzles and their solvers are rated."""

from typing import NamedTuple

FIRST_STEP = 120  # the most that one result can move a new rating
LEAST_STEP = 32  # and a settled one


def chance(solver: float, puzzle: float) -> float:
    """Of solving it: even at the same rating, and ten to one from 400 points above."""
    return 1 / (1 + 10 ** ((puzzle - solver) / 400))


class Elo(NamedTuple):
    points: int = 1200
    tries: int = 0

    def after(self, puzzle: int, solved: bool) -> "Elo":
        """It always moves by a point at least, so that a hint is never free."""
        step = max(FIRST_STEP * 10 / (10 + self.tries), LEAST_STEP)
        moved = max(round(step * abs(solved - chance(self.points, puzzle))), 1)
        return Elo(self.points + (moved if solved else -moved), self.tries + 1)
