"""A club player: tries every move, and judges the position after it by a few rules of thumb.

Everything is in points of lead: this seat's score for the round, less the mean of the others'.
"""

from functools import lru_cache
from random import Random

from scout import turn
from scout.bots.stall import allowed_moves
from scout.cards import Cards, Numbers, numbers, turn_over
from scout.moves import Move
from scout.plan import fewest_shows
from scout.public import Public
from scout.sets import PER_CARD, sets_in, strength
from scout.view import View

# Tuned by self-play, then rounded.
PER_SHOW = 2.0  # the cost of each show that the hand still needs
BEST_SET = 2.0  # for each card of the hand's strongest set, which will capture and earn chips
SET_ON_TABLE = 1.2  # for each card of our own set, which the others may have to scout
SCOUT_AND_SHOW = 3.0  # while it is unused and the round is young
LATE = 6  # with fewer cards than this in some hand, the end is in sight
RIVAL_SETS = 5.5  # what a rival's hidden sets will earn
RIVAL_CARD = 0.5  # and what each card in that hand will cost


def flip(view: View, random: Random) -> bool:
    return _hand_value(numbers(turn_over(view.hand))) > _hand_value(numbers(view.hand))


def move(view: View, random: Random) -> Move:
    def worth(move: Move) -> tuple[float, float]:
        public, hand, _ = turn.take_turn(view.public, view.hand, move)
        return _outlook(view.seat, public, hand), random.random()

    return max(allowed_moves(view), key=worth)


def _outlook(seat: int, public: Public, hand: Cards) -> float:
    """The lead that `seat` can expect when the round ends."""
    if public.turn == seat and not public.ending:
        # With two players the scouter moves again: the scout is worth the show that it allows.
        shows = turn.legal_shows(hand, public.table)
        if shows:
            return max(_outlook(seat, *turn.take_turn(public, hand, show)[:2]) for show in shows)
        public = turn.end_if_stuck(public, hand)
    if public.ending:
        return _lead(seat, public.scores())
    sizes = [len(other.hand) for other in public.seats]
    value = _lead(seat, tuple([other.captured + other.chips for other in public.seats]))
    value += _hand_value(numbers(hand))
    value -= RIVAL_SETS - RIVAL_CARD * (sum(sizes) - len(hand)) / (len(sizes) - 1)
    if public.owner == seat:
        value += SET_ON_TABLE * strength(numbers(public.table)) / PER_CARD
    if public.seats[seat].scout_and_show:
        value += SCOUT_AND_SHOW * min(*sizes, LATE) / LATE
    return value


@lru_cache(maxsize=4096)
def _hand_value(hand: Numbers) -> float:
    best = max(power for _, _, power in sets_in(hand)) / PER_CARD
    return BEST_SET * best - PER_SHOW * fewest_shows(hand)


def _lead(seat: int, points: tuple[int, ...]) -> float:
    return points[seat] - (sum(points) - points[seat]) / (len(points) - 1)
