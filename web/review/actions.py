"""What can be done in a review."""

from web.ui.actions import Action


class GoToStep(Action, hook="go"):
    step: int


class PickRound(Action, hook="round"):
    number: int


class PickSeat(Action, hook="seat"):
    seat: int


class PlayOn(Action, hook="play-on"): ...


class Share(Action, hook="share"): ...


ReviewAction = GoToStep | PickRound | PickSeat | PlayOn | Share
