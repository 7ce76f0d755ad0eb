"""The points that each choice is worth: the evaluator's expected lead, for those who want no more.

Points are the lead that the seat can expect when the round ends: its score for the round, less
the mean of the others' scores.
"""

from scout.bots.evaluator import Trained, trained
from scout.errors import expect
from scout.rules.moves import Move
from scout.rules.view import View


def move_points(view: View, level: Trained = "hard") -> dict[Move, float]:
    """The expected points of every legal move."""
    rated = trained(level).rate(view, expect(view, View, "a view").legal_moves())
    return {move: value.lead for move, value in rated.items()}


def flip_points(view: View, level: Trained = "hard") -> dict[bool, float]:
    """The expected points of keeping the hand (False) and of turning it over (True)."""
    values = trained(level).flips(expect(view, View, "a view"))
    return {flip: value.lead for flip, value in values.items()}
