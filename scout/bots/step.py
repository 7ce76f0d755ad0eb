"""A move in plain numbers."""

from typing import NamedTuple

from scout.rules.moves import Move, Scout, ScoutAndShow, Show, parts

NO_END, LEFT, RIGHT = 0, 1, 2


class Step(NamedTuple):
    """Without an end there is no scout; without cards, no show."""

    end: int
    flip: int
    to: int
    start: int
    cards: int


STAY = Step(NO_END, 0, 0, 0, 0)  # leads to the position as it is


def to_step(move: Move) -> Step:
    scout, show = parts(move)
    start, cards = show or (0, 0)
    if not scout:
        return Step(NO_END, 0, 0, start, cards)
    return Step(LEFT if scout.end == "left" else RIGHT, int(scout.flip), scout.to, start, cards)


def to_move(step: Step) -> Move:
    show = Show(step.start, step.cards)
    if not step.end:
        return show
    scout = Scout("left" if step.end == LEFT else "right", bool(step.flip), step.to)
    return ScoutAndShow(scout, show) if step.cards else scout
