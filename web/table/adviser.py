"""The hint for the decision that is awaited."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from scout.rules.moves import Decision
from scout.table.snapshot import Snapshot
from web.platform.browser import BrowserError
from web.table.mode import TableMode


class Adviser:
    def __init__(self, mode: TableMode[Any]) -> None:
        self._mode = mode
        self._known: tuple[int, Decision] | None = None  # with the number of its snapshot
        self._wanted: int | None = None

    def thinking(self, snapshot: Snapshot) -> bool:
        return self._wanted == snapshot.number

    def prepare(self, snapshot: Snapshot) -> None:
        """Work it out ahead, so that a hint is instant, if bots have started the worker anyway."""

        async def think() -> None:
            with suppress(BrowserError):  # nobody has asked yet
                self._known = snapshot.number, await self._mode.advice(snapshot)

        if snapshot.can_hint and any(player.level for player in snapshot.seating.players):
            self._mode.context.spawn(think)

    def ask(self, snapshot: Snapshot, show: Callable[[Decision], None]) -> None:
        async def think() -> None:
            try:
                best = await self._mode.advice(snapshot)
            finally:
                self._wanted = None
            if self._mode.table.snapshot().number == snapshot.number:
                show(best)
            self._mode.context.redraw()

        if self._known and self._known[0] == snapshot.number:
            show(self._known[1])
        elif not self.thinking(snapshot):
            self._wanted = snapshot.number
            self._mode.context.spawn(think)
