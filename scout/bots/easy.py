"""A beginner: shows whenever it can, scouts to grow a set, and never looks ahead."""

from random import Random

from scout.bots.stall import allowed_moves
from scout.rules.cards import Cards, numbers, turn_over
from scout.rules.moves import Move, Scout, ScoutAndShow, Show
from scout.rules.sets import sets_in
from scout.rules.view import View

CARELESS = 0.25  # how often it makes any show, or any scout, rather than its best


def flip(view: View, random: Random) -> bool:
    return _sets(turn_over(view.hand)) > _sets(view.hand)


def move(view: View, random: Random) -> Move:
    moves = allowed_moves(view)
    careless = random.random() < CARELESS

    def appeal(move: Move) -> tuple[int, int, float]:
        if isinstance(move, Show):
            rank, size = 3, move.count
        elif isinstance(move, ScoutAndShow):
            rank, size = 2 if move.show.count > 2 else 0, move.show.count
        else:
            rank, size = 1, _sets(_hand_after(view, move))
        return rank, 0 if careless else size, random.random()

    return max(moves, key=appeal)


def _hand_after(view: View, scout: Scout) -> Cards:
    return scout.insert(view.hand, scout.card(view.public.table))


def _sets(hand: Cards) -> int:
    return len(sets_in(numbers(hand)))
