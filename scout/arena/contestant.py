"""What the referee asks of whoever sits in a seat."""

from typing import Protocol

from scout.errors import ScoutError
from scout.rules.moves import Move
from scout.rules.view import View


class EntrantError(ScoutError):
    """A bot hung, died or broke the rules. The message names it."""


class Contestant(Protocol):
    """It is given a seed, and not a `Random`, since it may be another program."""

    @property
    def name(self) -> str: ...

    def flip(self, view: View, seed: int) -> bool: ...

    def move(self, view: View, seed: int) -> Move: ...
