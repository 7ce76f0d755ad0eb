"""What can be done at a table."""

from web.ui.actions import Action


class Keep(Action, hook="keep"): ...


class Flip(Action, hook="flip"): ...


class Confirm(Action, hook="confirm"): ...


class Next(Action, hook="next"): ...


class Undo(Action, hook="undo"): ...


class Hint(Action, hook="hint"): ...


class Skip(Action, hook="skip"): ...


class Pause(Action, hook="pause"): ...


class Step(Action, hook="step"): ...


class Review(Action, hook="review"): ...


class ReadOut(Action, hook="read"): ...


class ShowScores(Action, hook="sheet scores"): ...


class ShowTracker(Action, hook="sheet tracker"): ...


class ShowLog(Action, hook="sheet log"): ...


class ShowSeat(Action, hook="sheet seat"):
    seat: int


class ShowEarlier(Action, hook="earlier"):
    moves: int


TableAction = (
    Keep
    | Flip
    | Confirm
    | Next
    | Undo
    | Hint
    | Skip
    | Pause
    | Step
    | Review
    | ReadOut
    | ShowScores
    | ShowTracker
    | ShowLog
    | ShowSeat
    | ShowEarlier
)
