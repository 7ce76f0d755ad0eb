"""The three moves, and what each does to a hand and to the table. Places count from 0."""

from typing import Literal, NamedTuple, TypeVar

from scout.errors import boolean, expect, integer, wrong_type
from scout.rules.cards import Card, Cards

End = Literal["left", "right"]
Held = TypeVar("Held")  # a card, or whatever stands for one


class Show(NamedTuple):
    start: int
    count: int  # type: ignore[assignment]  # the protocol's word; it hides tuple.count

    def cards(self, hand: tuple[Held, ...]) -> tuple[Held, ...]:
        return hand[self.start : self.start + self.count]

    def rest(self, hand: tuple[Held, ...]) -> tuple[Held, ...]:
        return hand[: self.start] + hand[self.start + self.count :]


class Scout(NamedTuple):
    end: End
    flip: bool
    to: int

    def card(self, table: Cards) -> Card:
        """The scouted card, the way up that it enters the hand."""
        card = table[0 if self.end == "left" else -1]
        return card.turned() if self.flip else card

    def rest(self, table: Cards) -> Cards:
        return table[1:] if self.end == "left" else table[:-1]

    def insert(self, hand: tuple[Held, ...], card: Held) -> tuple[Held, ...]:
        return (*hand[: self.to], card, *hand[self.to :])


class ScoutAndShow(NamedTuple):
    """The show's places count in the hand as it is after the scout."""

    scout: Scout
    show: Show


Move = Show | Scout | ScoutAndShow
Decision = Move | bool  # a move, or whether to flip the hand


def parts(move: Move) -> tuple[Scout | None, Show | None]:
    if isinstance(move, Show):
        return None, move
    if isinstance(move, Scout):
        return move, None
    return move


def checked_parts(move: Move) -> tuple[Scout | None, Show | None]:
    """The parts of what a caller says is a move."""
    if isinstance(move, ScoutAndShow):
        expect(move.scout, Scout, "a Scout & Show's first part")
        expect(move.show, Show, "a Scout & Show's second part")
    elif not isinstance(move, (Show, Scout)):
        raise wrong_type("a move", "a Show, a Scout or a ScoutAndShow", move)
    scout, show = parts(move)
    # Every move played passes here, so the usual types are let through without a call.
    if scout and not (type(scout.flip) is bool and type(scout.to) is int):
        boolean(scout.flip, "a scout's flip")
        integer(scout.to, "a scout's place")
    if show and not (type(show.start) is type(show.count) is int):
        integer(show.start, "a show's start")
        integer(show.count, "a show's count")
    return scout, show


def combine(scout: Scout | None, show: Show | None) -> Move | None:
    return ScoutAndShow(scout, show) if scout and show else scout or show


class Event(NamedTuple):
    """A move as everyone at the table saw it."""

    seat: int
    move: Move
    scouted: Card | None
    shown: Cards
    captured: Cards
