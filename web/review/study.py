"""What the review is given."""

from typing import NamedTuple

from scout.coach.decisions import Verdict
from scout.rules.moves import Decision, Event
from scout.rules.position import Position
from scout.rules.view import View
from scout.table.snapshot import Seating

FLIP = -1  # the step of the choice to keep or flip, which comes before move 0


class Judged(NamedTuple):
    view: View
    played: Decision
    verdict: Verdict


class Study(NamedTuple):
    seating: Seating
    round: int
    rounds: int
    seat: int
    log: tuple[Event, ...]
    step: int  # the move that is about to be made
    position: Position
    final: tuple[int, ...]
    judged: dict[int, Judged]  # by step, as far as the analysis has come
    to_judge: int
    shareable: bool
