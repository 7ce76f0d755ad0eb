"""Reactions and nudges, each shown for a moment."""

import asyncio
from collections.abc import Callable

from scout.online.statements import Kind, Statement
from scout.online.status import Status

SECONDS = 4.0  # for which one is shown, and its author's next is not
NUDGE = "🔔"


class Reactions:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self.shown: dict[int, str] = {}  # by seat
        self.nudges = 0  # that this player has had

    def heard(self, status: Status, author: str, said: Statement) -> None:
        seat = status.keys.index(author)
        if said.kind is Kind.REACT:
            self.show(seat, said.fields[0])
        elif said.kind is Kind.NUDGE and int(said.fields[0]) == status.you:
            self.nudges += self.show(seat, NUDGE)

    def show(self, seat: int, reaction: str) -> bool:
        """False if that seat's last one is still up."""
        if seat in self.shown:
            return False

        def fade() -> None:
            del self.shown[seat]
            self._changed()

        self.shown[seat] = reaction
        asyncio.get_event_loop().call_later(SECONDS, fade)
        return True
