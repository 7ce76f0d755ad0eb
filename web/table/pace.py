"""The pause before a bot's move, which a player can skip and a spectator can hold."""

import asyncio
from contextlib import suppress

from scout.rules.moves import Decision
from scout.table.bots import Bots, Question
from web.saves.settings import SECONDS_A_MOVE
from web.ui.context import Context


class Pace:
    def __init__(self, context: Context, paused: bool = False) -> None:
        self._context = context
        self.paused = paused
        self._go = asyncio.Event()  # lets the next move through at once

    def slowed(self, bots: Bots) -> Bots:
        """They think during the pause, while the last move is still being shown."""

        async def paced(question: Question) -> Decision:
            due = asyncio.get_running_loop().time() + SECONDS_A_MOVE[self._context.settings.speed]
            decision = await bots(question)
            if not question.flip:
                await self._wait(due)
            return decision

        return paced

    def skip(self) -> None:
        if not self.paused:
            self._go.set()

    def toggle(self) -> None:
        self.paused = not self.paused
        self._go.clear()
        self.skip()

    def step(self) -> None:
        self.paused = True
        self._go.set()

    async def _wait(self, due: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(due):
                await self._go.wait()
        if self.paused:
            await self._go.wait()
        self._go.clear()
