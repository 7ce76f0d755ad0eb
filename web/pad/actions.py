"""What can be tapped while a round is entered."""

from web.ui.actions import Action


class AskEnding(Action, hook="ask-ending"): ...


class SetEnding(Action, hook="ending"):
    ending: str


class SetEnder(Action, hook="ender"):
    seat: int


class PickCell(Action, hook="cell"):
    seat: int
    column: int


class SetNumber(Action, hook="number"):
    number: int


class TurnKeys(Action, hook="more"): ...


class Negate(Action, hook="minus"): ...


class Done(Action, hook="confirm"): ...


EntryAction = AskEnding | SetEnding | SetEnder | PickCell | SetNumber | TurnKeys | Negate | Done
