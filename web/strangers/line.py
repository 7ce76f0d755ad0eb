"""The public board at one relay.

A table's channel reads all that it is sent and checks every signature. Anybody can write here, so
this reads a bounded amount, and needs no signature: see `scout.strangers.notices.Offer`.
"""

import asyncio
import time
from contextlib import suppress
from typing import Protocol

from scout.errors import MalformedError
from scout.online.digest import digest
from scout.strangers import notices, slow_seats
from scout.strangers.allowance import Allowance
from scout.strangers.notices import Posting
from scout.strangers.slow_seats import PAGE, Posted, SlowSeats
from web.online.relays.events import SIGNAL, STORED
from web.online.relays.pacing import back_off
from web.online.relays.relays import Relays
from web.online.relays.socket import Fields, RefusedError, Socket, within

TAG = digest(notices.HEADING, size=16)
EVENTS_AT_ONCE, EVENTS_A_SECOND = 500, 50  # past which a relay is left for a while
FLOOD_PAUSE = 10.0
QUIET_SECONDS = 20.0  # after which the relay is asked whether it is there
STEADY_SECONDS = 30.0  # a connection that lasts this long was no failure


class Owner(Protocol):
    slow: SlowSeats

    def heard(self, notice: Posting, line: "RelayFeed") -> None:
        """A call, or a withdrawal."""

    def connected(self, line: "RelayFeed") -> None: ...
    def changed(self) -> None: ...
    def refused(self) -> None: ...


class RelayFeed:
    def __init__(self, relays: Relays, url: str, owner: Owner) -> None:
        self._relays, self.url, self._owner = relays, url, owner
        self.socket: Socket | None = None  # once it is subscribed
        self.failed = self.flooded = False
        self.read = False  # the relay has said which slow seats it has
        self.echoed_at: float | None = None  # when it first gave one of our calls back
        self._events = Allowance(EVENTS_AT_ONCE, 1 / EVENTS_A_SECOND)
        self._woken = asyncio.Event()
        self._task = asyncio.ensure_future(self._stay_connected())

    def close(self) -> None:
        self._task.cancel()

    def wake(self) -> None:
        """Wait no longer, and make sure of the connection."""
        self._woken.set()

    def arrived(self, event: Fields, subscription: str) -> None:
        if not self.socket:
            return
        if not self._events.take(time.monotonic()):
            self.flooded = True
            self.ended(subscription)
        elif event.get("kind") == STORED:
            self._take([event], crowded=False)
        elif notice := _notice(event):
            self._owner.heard(notice, self)

    def ended(self, subscription: str) -> None:
        if socket := self.socket:
            self.socket = None
            socket.close()

    def signal_refused(self) -> None:
        self._owner.refused()

    async def _stay_connected(self) -> None:
        failures = 0
        while True:
            await self._relays.dials.wait()
            socket, since = Socket(self._relays.network, self.url), time.monotonic()
            socket.listener = self
            using = asyncio.ensure_future(self._use(socket))
            lost = asyncio.ensure_future(socket.lost.wait())
            try:
                await asyncio.wait([using, lost], return_when=asyncio.FIRST_COMPLETED)
                if using.done():
                    using.result()
            finally:
                using.cancel()
                socket.close()
                self.socket, self.failed, self.read, self.echoed_at = None, True, False, None
            self._owner.changed()
            failures = 0 if socket.heard_at - since > STEADY_SECONDS else failures + 1
            self._woken.clear()
            await within(FLOOD_PAUSE if self.flooded else back_off(1, failures, 60), self._woken)

    async def _use(self, socket: Socket) -> None:
        """Until the relay refuses or does not answer."""
        with suppress(RefusedError, TimeoutError):
            if await socket.opened():
                await socket.subscribe([{"kinds": [STORED, SIGNAL], "#t": [TAG]}])
                self.socket, self.failed, self.flooded = socket, False, False
                self._owner.connected(self)
                await self._read_slow_seats(socket)
                while True:
                    self._woken.clear()
                    await within(QUIET_SECONDS, self._woken)
                    await socket.query([{"ids": ["0" * 64]}])

    async def _read_slow_seats(self, socket: Socket) -> None:
        self._owner.slow.forget(self.url)
        stretches = slow_seats.stretches(self._relays.clock.now())
        with suppress(StopIteration):
            first, last = next(stretches)
            while True:
                wanted = {"kinds": [STORED], "#t": [TAG], "since": first, "until": last}
                page = (await socket.query([wanted | {"limit": PAGE}]))[:PAGE]
                self._take(page, crowded=len(page) == PAGE)
                first, last = stretches.send([_time(event) for event in page])
        self.read = True
        self._owner.changed()

    def _take(self, events: list[Fields], crowded: bool) -> None:
        posted, now = [], self._relays.clock.now()
        for event in events:
            notice = _notice(event)
            if notice and notice.gone:
                self._owner.heard(Posting(gone=notice.gone), self)
            elif notice and notice.offer:
                posted.append(Posted(min(_time(event), now), notice.offer))
        self._owner.slow.add(self.url, posted, crowded)
        self._owner.changed()


def _notice(event: Fields) -> Posting | None:
    with suppress(MalformedError):
        return notices.read(str(event.get("content")))
    return None


def _time(event: Fields) -> int:
    return at if type(at := event.get("created_at")) is int and 0 < at < 2**32 else 0
