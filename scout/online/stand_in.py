"""Moving for an absent person whose hand nobody can see.

A scout needs no sight of the hand, and everyone knows the cards that were scouted into it.
"""

from itertools import groupby

from scout.rules import turn
from scout.rules.cards import Card, Cards
from scout.rules.moves import Move, Scout, Show
from scout.rules.public import Public


def move(public: Public) -> Move | None:
    """The largest show of known cards, or else the scout that builds most. None if it has none."""
    hand = public.seats[public.turn].hand
    if shows := _shows(hand, public.table):
        return max(shows, key=lambda show: show.count)

    def built(scout: Scout) -> int:
        return sum(show.count for show in _shows(scout.insert(hand, scout.card(public.table)), ()))

    # From the right, where scouted cards gather without splitting the person's own sets.
    unknown = [at for at, card in enumerate(hand) if card is None]
    gaps = range(len(hand), max(unknown, default=-1), -1)
    ends = turn.scoutable_ends(public)
    scouts = [Scout(end, flip, to) for to in gaps for end in ends for flip in (False, True)]
    return max(scouts, key=built, default=None)


def shown(public: Public, move: Move) -> Cards:
    """The cards that one of its moves lays down."""
    hand = public.seats[public.turn].hand
    return tuple(filter(None, move.cards(hand))) if isinstance(move, Show) else ()


def _shows(hand: tuple[Card | None, ...], table: Cards) -> list[Show]:
    found, start = [], 0
    for _known, group in groupby(hand, key=bool):
        cards = list(group)
        shows = turn.legal_shows(tuple(filter(None, cards)), table)
        found += [Show(start + show.start, show.count) for show in shows]
        start += len(cards)
    return found
