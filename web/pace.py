"""The pause before a bot's move, which a player can skip and a spectator can hold."""

import asyncio
from contextlib import suppress

SECONDS_A_MOVE = {"slow": 1.5, "normal": 0.7, "fast": 0.15}


class Pace:
    def __init__(self) -> None:
        self.paused = False
        self._go = asyncio.Event()  # lets the next move through at once
        self._due = 0.0

    def begin(self, speed: str) -> None:
        """The bot's thinking time counts towards the pause."""
        self._due = asyncio.get_running_loop().time() + SECONDS_A_MOVE[speed]

    async def wait(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._due):
                await self._go.wait()
        if self.paused:
            await self._go.wait()
        self._go.clear()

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
