"""The two ways in which input can be wrong: it makes no sense, or it breaks a rule."""

from enum import Enum
from operator import index
from typing import SupportsIndex, TypeVar

Value = TypeVar("Value")


class ScoutError(ValueError):
    """Anything that the engine refuses."""


class Reason(Enum):
    """Why a move is illegal."""

    ROUND_OVER = "the round is over"
    ROUND_NOT_OVER = "the round is not over"
    GAME_OVER = "the game is over"
    NOT_ORIENTED = "a player has yet to keep or flip their hand"
    ALREADY_ORIENTED = "that player has already kept or flipped their hand"
    NOT_IN_HAND = "those places are not in the hand"
    NOT_A_SET = "those cards are neither a match nor a run"
    TOO_WEAK = "that set does not beat the table"
    EMPTY_TABLE = "there is nothing on the table to scout"
    NO_SUCH_END = "a card is scouted from the left or the right end"
    NO_SUCH_GAP = "the hand has no such place for the scouted card"
    NO_CHIP = "a scout costs a chip, and the player has none"
    NO_SCOUT_AND_SHOW = "the player has no Scout & Show to use"


class IllegalMoveError(ScoutError):
    """A well-formed move that the rules forbid."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.value


class MalformedError(ScoutError):
    """Text or data that is not a card, a move, a deal or a request."""


def wrong_type(name: str, wanted: str, value: object) -> MalformedError:
    """Names the type alone, since the value may be huge, or hold hidden cards."""
    return MalformedError(f"{name} must be {wanted}, not {type(value).__name__}")


def expect(value: object, kind: type[Value], name: str) -> Value:
    if not isinstance(value, kind):
        raise wrong_type(name, f"of type {kind.__name__}", value)
    return value


def integer(value: SupportsIndex, name: str) -> int:
    """Takes NumPy's integers too."""
    try:
        return index(value)
    except TypeError:
        raise wrong_type(name, "an integer", value) from None


def boolean(value: object, name: str) -> bool:
    """Takes NumPy's too, but no word: "keep" would pass for true."""
    if hasattr(value, "__len__") or value not in (True, False):
        raise wrong_type(name, "True or False", value)
    return bool(value)
