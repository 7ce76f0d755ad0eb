"""The seam between a game and its screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol, final

from scout.table.commands import Act, Command, Signal
from scout.table.snapshot import Phase, Snapshot


class Table(Protocol):
    def snapshot(self) -> Snapshot: ...

    def send(self, command: Command) -> None:
        """Carry it out at once. One that is stale, or does not apply, does nothing."""

    async def run(self, changed: Callable[[], None]) -> None:
        """Do what needs nobody at this screen, such as the bots' moves, until cancelled.

        `changed` is called whenever there may be a new snapshot for any cause but `send`.
        """


class CommandTaker(ABC):
    """The base of every table: it drops the commands that are stale or out of turn."""

    @abstractmethod
    def snapshot(self) -> Snapshot: ...

    @final
    def send(self, command: Command) -> None:
        """Raises `IllegalMoveError` for a move that breaks the rules."""
        now, act = self.snapshot(), command.act
        due = Phase.ORIENT if isinstance(act, bool) else Phase.TURN
        if command == now.command(act) and (isinstance(act, Signal) or now.phase is due):
            self._carry_out(act, now)

    @abstractmethod
    def _carry_out(self, act: Act, now: Snapshot) -> None:
        """A decision is due if it gets here. A signal may still not apply to `now`."""
