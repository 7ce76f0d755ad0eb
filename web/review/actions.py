"""What can be done in a review."""

from web.ui.actions import Action


class Overview(Action, hook="overview"): ...


class GoToStep(Action, hook="go"):
    step: int


class GoToDecision(Action, hook="decision"):
    round: int
    step: int


class PickRound(Action, hook="round"):
    number: int


class PickSeat(Action, hook="seat"):
    seat: int


class Learn(Action, hook="learn"): ...


class TryMoves(Action, hook="try"): ...


class PlayOn(Action, hook="play-on"): ...


class ShowMe(Action, hook="show-me"): ...


class Analyse(Action, hook="analyse"): ...


class Share(Action, hook="share"): ...


ReviewAction = (
    Overview
    | GoToStep
    | GoToDecision
    | PickRound
    | PickSeat
    | Learn
    | TryMoves
    | PlayOn
    | ShowMe
    | Analyse
    | Share
)
