"""A club player: judges the position after each move by a few rules of thumb.

Everything is in points of lead: this seat's score for the round, less the mean of the others'.
"""

from functools import lru_cache
from random import Random

from scout.bots.stall import allowed_moves
from scout.rules import turn
from scout.rules.cards import Cards, Numbers, numbers, turn_over
from scout.rules.moves import Move, Scout, ScoutAndShow, Show
from scout.rules.plan import fewest_shows
from scout.rules.public import Public
from scout.rules.sets import PER_CARD, sets_in, strength
from scout.rules.standings import lead
from scout.rules.view import View

# Fitted to the trained bot's ratings of moves, then rounded.
PER_SHOW = 0.55  # the cost of each show that the hand still needs
PER_LINK = 0.5  # for each two neighbours that make a set
BEST_SET = 0.5  # for each card of the hand's strongest set, which will capture and earn chips
BEST_SET_EARLY = 0.9  # and this much more while the round is young
SCOUT_AND_SHOW = 2.6  # while it is unused and the round is young
SET_ON_TABLE = 0.3  # our own set earns more with each card, as fewer players can beat it
CUT_SHORT = 0.2  # but one that nobody beats ends the round, and each card held loses its chance
RIVAL_CARD = 0.6  # what a card in a rival's hand will earn them
YOUNG = 6  # with fewer cards than this in some hand, the end is in sight

PLACES = 8  # a big hand has thousands of ways to Scout & Show, too many to try them all


def flip(view: View, random: Random) -> bool:
    return _hand_value(numbers(turn_over(view.hand))) > _hand_value(numbers(view.hand))


def move(view: View, random: Random) -> Move:
    return max(_worth_trying(view), key=lambda move: (worth(view, move), random.random()))


def worth(view: View, move: Move) -> float:
    public, hand, _ = turn.take_turn(view.public, view.hand, move)
    return _outlook(view.seat, public, hand)


def _worth_trying(view: View) -> list[Move]:
    """A Scout & Show must either show the scouted card, or put it in one of its best places."""

    def building(scout: Scout) -> float:
        return _hand_value(numbers(scout.insert(view.hand, scout.card(view.public.table))))

    moves = allowed_moves(view)
    if view.public.players == 2:  # where a scout and the show after it are judged as one
        alone = sorted((move for move in moves if isinstance(move, Scout)), key=building)
        return [*(move for move in moves if isinstance(move, Show)), *alone[-2 * PLACES :]]
    scouts = dict.fromkeys(move.scout for move in moves if isinstance(move, ScoutAndShow))
    best = sorted(scouts, key=building)[-PLACES:]
    return [
        move
        for move in moves
        if not isinstance(move, ScoutAndShow)
        or 0 <= move.scout.to - move.show.start < move.show.count
        or move.scout in best
    ]


def _outlook(seat: int, public: Public, hand: Cards) -> float:
    """The lead that `seat` can expect when the round ends."""
    if public.turn == seat and not public.ending:
        # With two players the scouter moves again: the scout is worth the show that it allows.
        shows = turn.legal_shows(hand, public.table)
        if shows:
            return max(_outlook(seat, *turn.take_turn(public, hand, show)[:2]) for show in shows)
        public = turn.end_if_stuck(public, hand)
    if public.ending:
        return lead(public.scores(), seat)
    won = tuple([player.captured + player.chips for player in public.seats])
    return lead(won, seat) + _still_to_come(seat, public, hand)


def _still_to_come(seat: int, public: Public, hand: Cards) -> float:
    sizes = [len(player.hand) for player in public.seats]
    youth = min(*sizes, YOUNG) / YOUNG
    value = _hand_value(numbers(hand), youth)
    value -= RIVAL_CARD * (sum(sizes) - len(hand)) / (public.players - 1)
    if public.seats[seat].scout_and_show:
        value += SCOUT_AND_SHOW * youth
    if public.owner == seat:
        size = _size(strength(numbers(public.table)))
        to_spare = max(0, size + 0.5 - public.players)  # after the others have scouted from it
        value += SET_ON_TABLE * size * (size - 1) - CUT_SHORT * to_spare * len(hand)
    return value


@lru_cache(maxsize=4096)
def _hand_value(hand: Numbers, youth: float = 1) -> float:
    sets = sets_in(hand)
    links = sum(count == 2 for _, count, _ in sets)
    best = _size(max(power for _, _, power in sets)) * (BEST_SET + BEST_SET_EARLY * youth)
    return best + PER_LINK * links - PER_SHOW * fewest_shows(hand)


def _size(power: int) -> float:
    """A set's number of cards, plus a fraction for its kind and its height."""
    return power / PER_CARD
