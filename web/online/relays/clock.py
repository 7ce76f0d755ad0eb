"""The time to put on an event. Relays refuse one that is far out, and so may a phone's clock be."""

import asyncio
import time

from web.online.relays.pacing import Pause
from web.platform.online.network import Network

CLOSE_ENOUGH = 30  # seconds


class RelayClock:
    def __init__(self, network: Network) -> None:
        self._network, self._error = network, 0
        self._asking, self._pause = asyncio.Lock(), Pause(10, longest=10)

    def now(self) -> int:
        return int(time.time()) - self._error

    async def check(self) -> None:
        """Compare our clock with the site's. It is done only after a relay's refusal."""
        async with self._asking:
            if not self._pause.left:
                right = await self._network.site_time()
                error = 0 if right is None else int(time.time() - right)
                self._error = error if abs(error) > CLOSE_ENOUGH else 0
                self._pause.begin()
