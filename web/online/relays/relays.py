"""The connections to the relays, which every table shares. Each comes back by itself."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from web.platform.online.network import Network, Socket

FIRST_WAIT = 0.5  # seconds, doubled after each failure
URGENT_WAIT = 8.0  # the most while no relay works
LONGEST_WAIT = 300.0


def back_off(first: float, failures: int) -> float:
    return min(first * 2.0 ** min(failures, 10), LONGEST_WAIT)


class Relay:
    """Connected for as long as it has a user."""

    def __init__(self, connect: Callable[[], Socket], any_works: Callable[[], bool]) -> None:
        self._connect, self._any_works = connect, any_works
        self.socket: Socket | None = None  # once it is open
        self.failed = False  # the last attempt did
        self._users: list[Callable[[], None]] = []
        self._task: asyncio.Future[None] | None = None

    def add(self, changed: Callable[[], None]) -> None:
        """`changed` is called whenever `socket` or `failed` has."""
        self._users.append(changed)
        if self.socket:
            changed()
        else:
            self.wake(afresh=not self._task)

    def remove(self, changed: Callable[[], None]) -> None:
        self._users.remove(changed)
        if not self._users:
            self.wake(afresh=True)

    def wake(self, afresh: bool) -> None:
        """Wait no longer. `afresh` also replaces a socket that seems to work."""
        if not (afresh or self.failed):
            return
        if self._task:
            self._task.cancel()
        self._task = asyncio.ensure_future(self._stay_connected()) if self._users else None
        self._become(None, failed=False)

    async def _stay_connected(self) -> None:
        failures = 0
        while True:
            socket = self._connect()
            try:
                if await socket.opened():
                    since = time.monotonic()
                    self._become(socket, failed=False)
                    await socket.lost()
                    failures *= time.monotonic() - since < URGENT_WAIT
            finally:
                socket.close()
            self._become(None, failed=True)
            wait, failures = back_off(FIRST_WAIT, failures), failures + 1
            while wait > 0:
                await asyncio.sleep(min(wait, URGENT_WAIT))
                wait = wait - URGENT_WAIT if self._any_works() else 0

    def _become(self, socket: Socket | None, failed: bool) -> None:
        self.socket, self.failed = socket, failed
        for changed in list(self._users):
            changed()


class Relays:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.all = [Relay(partial(network.socket, url), self._any_works) for url in network.relays]
        network.on_return(self.wake)

    def wake(self, afresh: bool = True) -> None:
        for relay in self.all:
            relay.wake(afresh)

    def _any_works(self) -> bool:
        return any(relay.socket for relay in self.all)
