"""A move while it is being put together. It is never part of the game, so cancelling is free."""

from typing import NamedTuple, assert_never

from scout.rules.cards import Card, Cards, numbers
from scout.rules.moves import End, Move, Scout, Show, combine, parts
from scout.rules.sets import kind
from scout.rules.turn import why_no_scout
from scout.rules.view import View
from web.table import gestures as do


class Selection(NamedTuple):
    scout: Scout | None = None
    placed: bool = False  # until then, the scout's place means nothing
    show: Show | None = None  # counts in the hand with the scouted card in it

    @staticmethod
    def of(move: Move) -> "Selection":
        scout, show = parts(move)
        return Selection(scout, scout is not None, show)

    @property
    def placing(self) -> bool:
        return self.scout is not None and not self.placed

    @property
    def preview(self) -> Scout | None:
        return self.scout if self.placed else None

    def move(self) -> Move | None:
        return combine(self.preview, self.show)

    def card(self, view: View) -> Card | None:
        return self.scout.card(view.public.table) if self.scout else None

    def hand(self, view: View) -> Cards:
        """The hand as it is drawn: with the scouted card, once that is placed."""
        scout = self.preview
        return scout.insert(view.hand, scout.card(view.public.table)) if scout else view.hand

    def to_beat(self, view: View) -> Cards:
        return self.scout.rest(view.public.table) if self.scout else view.public.table

    def may_show(self, view: View) -> bool:
        return not self.scout or (self.placed and view.public.seats[view.seat].scout_and_show)

    def take(self, end: End, flip: bool) -> "Selection":
        """Pick a number on the table. A card that was already placed keeps its place."""
        return Selection(Scout(end, flip, self.scout.to if self.scout else 0), self.placed)

    def place(self, view: View, gap: int) -> "Selection":
        if not self.scout:
            return self
        return Selection(self.scout._replace(to=min(max(gap, 0), len(view.hand))), placed=True)

    def place_beside(self, view: View, place: int, after: bool) -> "Selection":
        """Put the scouted card next to the card that is drawn at this place."""
        gap = place + after
        return self.place(view, gap - 1 if self.preview and gap > self.preview.to else gap)

    def span(self, view: View, one: int, other: int) -> "Selection":
        """Select from one place to another, in either order."""
        if not self.may_show(view):
            return self
        return self._replace(show=Show(min(one, other), abs(one - other) + 1))

    def tap(self, view: View, place: int, after: bool) -> "Selection":
        """A tap on a card in the hand; `after` if it was on its right half."""
        if not self.may_show(view):
            return self.place_beside(view, place, after)
        if not self.show:
            return self.span(view, place, place)
        first, last = self.show.start, self.show.start + self.show.count - 1
        if first == last == place:
            return self._replace(show=None)
        low, high = min(first, place), max(last, place)
        grows_set = not first <= place <= last and kind(numbers(self.hand(view)[low : high + 1]))
        if first == last or grows_set:
            return self.span(view, low, high)
        return self.span(view, place, place)

    def after(self, view: View, gesture: do.Gesture) -> "Selection":
        scout = self.scout
        match gesture:
            case do.TapCard(place, right_half):
                return self.tap(view, place, bool(right_half))
            case do.DropOnCard(place, right_half):
                return self.place_beside(view, place, bool(right_half))
            case do.Span(one, other):
                return self.span(view, one, other)
            case do.PickGap(gap):
                return self.place(view, gap)
            case do.TakeLeft(flip) | do.TakeRight(flip):
                end: End = "left" if isinstance(gesture, do.TakeLeft) else "right"
                return self if why_no_scout(view.public) else self.take(end, bool(flip))
            case do.Nudge(step):
                return self.place(view, scout.to + step) if scout else self
            case do.TurnCard():
                return self.take(scout.end, not scout.flip) if scout else self
            case do.Cancel():
                return Selection()
            case _:
                assert_never(gesture)
