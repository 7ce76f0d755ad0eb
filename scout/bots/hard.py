"""A strong player: makes the move after which a trained network expects the best lead."""

from random import Random

from scout.bots.evaluator import trained
from scout.rules.moves import Move
from scout.rules.view import View


def flip(view: View, random: Random) -> bool:
    values = trained("hard").flips(view)
    return values[True].lead > values[False].lead


def move(view: View, random: Random) -> Move:
    rated = trained("hard").candidates(view)
    return max(rated, key=lambda move: rated[move].lead)
