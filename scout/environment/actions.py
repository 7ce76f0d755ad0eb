"""Decisions as numbers. A Scout & Show takes two, or there would be 80,000 of them."""

from itertools import product
from typing import NamedTuple

from scout.rules.cards import ALL_CARDS
from scout.rules.moves import Decision, End, Scout, ScoutAndShow, Show

PLACES = len(ALL_CARDS)  # no rule limits a hand, but the deck does
LONGEST_SET = 10


class ScoutToShow(NamedTuple):
    """The first half of a Scout & Show. The same agent then shows."""

    scout: Scout


Action = bool | Show | Scout | ScoutToShow

_ENDS: tuple[End, ...] = ("left", "right")
_SHOWS = [Show(*each) for each in product(range(PLACES), range(1, LONGEST_SET + 1))]
_SCOUTS = [Scout(*each) for each in product(_ENDS, (False, True), range(PLACES))]
ACTIONS: tuple[Action, ...] = (False, True, *_SHOWS, *_SCOUTS, *map(ScoutToShow, _SCOUTS))
NUMBERS = {action: number for number, action in enumerate(ACTIONS)}


def actions_of(decision: Decision) -> tuple[int, ...]:
    """The one or two actions that make a legal move, or that keep or flip a hand."""
    if isinstance(decision, ScoutAndShow):
        return NUMBERS[ScoutToShow(decision.scout)], NUMBERS[decision.show]
    return (NUMBERS[decision],)
