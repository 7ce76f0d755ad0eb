"""What can be done at the analysis board."""

from web.ui.actions import Action


class Number(Action, hook="number"):
    number: int


class Erase(Action, hook="erase"): ...


class SwitchNumber(Action, hook="second-numbers"): ...


class Nudge(Action, hook="cursor"):
    step: int


class Point(Action, hook="point"):
    """Puts the cursor at a card."""

    row: int
    at: int


class AskSecond(Action, hook="ask-second"):
    """Leads to the first card of a row that lacks its second number."""

    row: int


class Done(Action, hook="advise"): ...


class Play(Action, hook="play"):
    rank: int


class Flip(Action, hook="flip"): ...


class ShowAll(Action, hook="all-moves"): ...


class Scouted(Action, hook="scouted"):
    """Says that another player took the table's left (0) or right (1) card, or unsays it."""

    end: int


class Confirm(Action, hook="confirm"): ...


class Undo(Action, hook="undo"): ...


class Clear(Action, hook="clear"): ...


class PlayOut(Action, hook="play-out"): ...


class ShowPlayers(Action, hook="sheet players"): ...


class ShowText(Action, hook="sheet position"): ...


BoardAction = (
    Number
    | Erase
    | SwitchNumber
    | Nudge
    | Point
    | AskSecond
    | Done
    | Play
    | Flip
    | ShowAll
    | Scouted
    | Confirm
    | Undo
    | Clear
    | PlayOut
    | ShowPlayers
    | ShowText
)
