"""The seam between a game and its screen."""

from collections.abc import Callable
from typing import Protocol

from scout.table.commands import Command
from scout.table.snapshot import Snapshot


class Table(Protocol):
    def snapshot(self) -> Snapshot: ...

    def send(self, command: Command) -> None:
        """Carry it out at once. One that is stale, or does not apply, does nothing."""

    async def run(self, changed: Callable[[], None]) -> None:
        """Do what needs nobody at this screen, such as the bots' moves, until cancelled.

        `changed` is called whenever there may be a new snapshot for any cause but `send`.
        """
