"""The actions that put a move together. Dragging and the keyboard send them too."""

from web.ui.actions import Action


class TapCard(Action, hook="select card"):
    place: int
    right_half: int


class DropOnCard(Action, hook="select drop"):
    place: int
    right_half: int


class Span(Action, hook="select span"):
    one: int
    other: int


class PickGap(Action, hook="select gap"):
    gap: int


class TakeLeft(Action, hook="select left"):
    flip: int


class TakeRight(Action, hook="select right"):
    flip: int


class Nudge(Action, hook="select nudge"):
    step: int


class TurnCard(Action, hook="select turn"): ...


class Cancel(Action, hook="select cancel"): ...


Gesture = TapCard | DropOnCard | Span | PickGap | TakeLeft | TakeRight | Nudge | TurnCard | Cancel
