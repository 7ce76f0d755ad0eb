"""What a person fails to see."""

from collections.abc import Collection, Iterable
from enum import Enum, auto

from scout.bots.medium import BEST_SET, BEST_SET_EARLY, PER_LINK, PER_SHOW, YOUNG
from scout.rules.cards import Numbers, numbers
from scout.rules.moves import Move, parts
from scout.rules.plan import fewest_shows
from scout.rules.sets import PER_CARD, sets_in
from scout.rules.view import View


class Oversight(Enum):
    FLIP = auto()  # that the whole hand can be turned over
    FAR_END = auto()  # the right end of the table's set
    TURNING = auto()  # a scouted card's other number
    GAPS = auto()  # that a scouted card can go between others, and not only at an end
    SCOUT_AND_SHOW = auto()
    # These two mislead only the rules of thumb: a network cannot be told to forget them.
    JOINS = auto()  # that the cards on the two sides of a show become neighbours
    ENDING = auto()  # that the round is about to end


def noticed(view: View, moves: Iterable[Move], missed: Collection[Oversight]) -> list[Move]:
    """All of them, if none would be left."""

    def seen(move: Move) -> bool:
        scout, show = parts(move)
        return not scout or not (
            (scout.end == "right" and Oversight.FAR_END in missed)
            or (scout.flip and Oversight.TURNING in missed)
            or (0 < scout.to < len(view.hand) and Oversight.GAPS in missed)
            or (show and Oversight.SCOUT_AND_SHOW in missed)
        )

    moves = list(moves)
    return list(filter(seen, moves)) or moves


def with_no_end_in_sight(view: View) -> View:
    """The same position, but nobody is about to go out, and one more scout ends nothing."""
    public, players = view.public, view.public.players
    seats = [
        held._replace(hand=held.hand + (None,) * (YOUNG - len(held.hand))) for held in public.seats
    ]
    seats[view.seat] = public.seats[view.seat]
    owner = None if public.owner is None else (view.seat - 1) % players
    return view._replace(public=public._replace(seats=tuple(seats), owner=owner))


def gain_by_joining(view: View, move: Move) -> float:
    """About what, in `medium`'s points, the hand gains as the gap that a show leaves is closed."""
    scout, show = parts(move)
    if not show:
        return 0
    hand = numbers(scout.insert(view.hand, scout.card(view.public.table)) if scout else view.hand)
    left, right = hand[: show.start], hand[show.start + show.count :]
    if not left or not right or abs(left[-1] - right[0]) > 1:
        return 0
    saved = fewest_shows(left) + fewest_shows(right) - fewest_shows(left + right)
    grown = _best_set(left + right) - max(_best_set(left), _best_set(right))
    return PER_LINK + PER_SHOW * saved + (BEST_SET + BEST_SET_EARLY) * grown


def _best_set(hand: Numbers) -> float:
    return max([power for _start, _count, power in sets_in(hand)]) / PER_CARD
