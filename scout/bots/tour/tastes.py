"""What a player likes in a move, whatever it is worth. Each gives a figure to be weighted."""

from collections.abc import Callable

from scout.rules.cards import Numbers, numbers
from scout.rules.moves import Move, Scout, ScoutAndShow, parts
from scout.rules.plan import fewest_shows
from scout.rules.sets import PER_CARD, kind, sets_in, strength
from scout.rules.view import View

Taste = Callable[[View, Move], float]

HOARD = 6  # cards in a set that even a hoarder will show


def showing(view: View, move: Move) -> float:
    return not isinstance(move, Scout)


def scouting(view: View, move: Move) -> float:
    return isinstance(move, Scout)


def scout_and_show(view: View, move: Move) -> float:
    return isinstance(move, ScoutAndShow)


def capturing(view: View, move: Move) -> float:
    scout, show = parts(move)
    return len(view.public.table) - bool(scout) if show else 0


def going_out(view: View, move: Move) -> float:
    return -fewest_shows(_kept_and_shown(view, move)[0])


def hoarding(view: View, move: Move) -> float:
    """The size of the longest set that is kept, or of a full hoard that is shown."""
    kept, shown = _kept_and_shown(view, move)
    longest = max([count for _start, count, _power in sets_in(kept)], default=HOARD)
    return HOARD if len(shown) >= HOARD else min(longest, HOARD)


def matches(view: View, move: Move) -> float:
    return _pairs(view, move, "match")


def runs(view: View, move: Move) -> float:
    return _pairs(view, move, "run")


def earning_chips(view: View, move: Move) -> float:
    """How far a show outbids the table, in cards: the further, the likelier it is to be scouted."""
    shown = _kept_and_shown(view, move)[1]
    return (strength(shown) - strength(numbers(view.public.table))) / PER_CARD if shown else 0


def _pairs(view: View, move: Move, wanted: str) -> int:
    """Neighbours of this kind, whether they are kept or shown."""
    return sum(
        kind(cards[at : at + 2]) == wanted
        for cards in _kept_and_shown(view, move)
        for at in range(len(cards) - 1)
    )


def _kept_and_shown(view: View, move: Move) -> tuple[Numbers, Numbers]:
    scout, show = parts(move)
    hand = numbers(scout.insert(view.hand, scout.card(view.public.table)) if scout else view.hand)
    return (show.rest(hand), show.cards(hand)) if show else (hand, ())
