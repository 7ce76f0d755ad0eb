"""What an online game offers besides its moves."""

from web.online.parts import Remind, ShowTable
from web.ui.actions import Action


class ShowReactions(Action, hook="sheet react"): ...


class ShowSeats(Action, hook="sheet ask"): ...


class Replace(Action, hook="replace"): ...


class TakeWin(Action, hook="take-win"): ...


class TakeSeatBack(Action, hook="take-seat"): ...


class DealAgain(Action, hook="deal-again"): ...


class Admit(Action, hook="admit"):
    key: str


class Refuse(Action, hook="refuse"):
    key: str


class Rematch(Action, hook="rematch"): ...


class Decline(Action, hook="decline"): ...


class Avoid(Action, hook="avoid"): ...


class Share(Action, hook="share"): ...


GameAction = (
    ShowTable
    | ShowReactions
    | ShowSeats
    | Remind
    | Replace
    | TakeWin
    | TakeSeatBack
    | DealAgain
    | Admit
    | Refuse
    | Rematch
    | Decline
    | Avoid
    | Share
)
