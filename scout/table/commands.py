"""What a screen may ask of a table."""

from enum import StrEnum
from typing import NamedTuple

from scout.rules.moves import Decision


class Signal(StrEnum):
    """What a person can do at a table besides deciding."""

    GO_ON = "go on"  # from a handover, or from a round's scores
    UNDO = "undo"
    HINT_SEEN = "hint seen"


Act = Decision | Signal


class Command(NamedTuple):
    """It quotes the snapshot that it answers, so that a stale or repeated one does nothing."""

    seat: int
    number: int
    act: Act
