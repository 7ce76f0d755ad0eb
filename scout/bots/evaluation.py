"""What each choice is worth, judged on one seat's view alone.

Points are the lead that the seat can expect when the round ends: its score for the round, less
the mean of the others' scores.
"""

from typing import Literal

from scout.bots.network import load
from scout.bots.outcome import STAY, to_move, to_step
from scout.bots.shortlist import Forecast, forecasts, shortlist
from scout.bots.situation import situation
from scout.bots.stall import allowed_moves, stalled
from scout.rules.cards import turn_over
from scout.rules.moves import Move
from scout.rules.view import View

Trained = Literal["hard", "master"]


def move_points(view: View, level: Trained = "hard") -> dict[Move, float]:
    """The expected points of every legal move."""
    return {move: leads[0] for move, leads in rate(view, view.legal_moves(), level).items()}


def flip_points(view: View, level: Trained = "hard") -> dict[bool, float]:
    """The expected points of keeping the hand (False) and of turning it over (True)."""
    hands = {False: view.hand, True: turn_over(view.hand)}
    return {
        flip: forecasts(situation(view._replace(hand=hand)), load(level), [STAY])[0][0]
        for flip, hand in hands.items()
    }


def rate(view: View, moves: list[Move], level: Trained) -> dict[Move, Forecast]:
    """The forecast after each of these legal moves."""
    found = forecasts(situation(view), load(level), [to_step(move) for move in moves])
    return dict(zip(moves, found, strict=True))


def candidates(view: View, level: Trained, quick: bool = False) -> dict[Move, Forecast]:
    """The moves that a bot chooses among, with their forecasts."""
    steps, found = shortlist(situation(view), load(level), quick)
    rated = dict(zip(map(to_move, steps), found, strict=True))
    if not stalled(view):
        return rated
    return {move: rated[move] for move in allowed_moves(view) if move in rated}
