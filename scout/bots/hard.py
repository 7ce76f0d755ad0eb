"""A strong player: makes the move after which a trained network expects the best lead."""

from random import Random

from scout.bots.evaluation import candidates, flip_points
from scout.rules.moves import Move
from scout.rules.view import View


def flip(view: View, random: Random) -> bool:
    points = flip_points(view, "hard")
    return points[True] > points[False]


def move(view: View, random: Random) -> Move:
    rated = candidates(view, "hard")
    return max(rated, key=lambda move: rated[move][0])
