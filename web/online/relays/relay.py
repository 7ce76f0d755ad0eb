"""One relay, which every channel shares. It stays connected for as long as it has a channel."""

import asyncio
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from web.online.relays.pacing import Pause, back_off
from web.online.relays.reading import Reading
from web.online.relays.socket import PATIENCE, RefusedError, Socket, within
from web.online.relays.topic import RelayCopy
from web.online.relays.writing import Writing

if TYPE_CHECKING:
    from web.online.relays.relays import Relays

FIRST_WAIT = 0.5  # seconds, doubled after each failure
URGENT_WAIT = 8.0  # the most while no relay works
STEADY_SECONDS = 30.0  # a connection that lasts this long was no failure
QUIET_SECONDS = 15.0  # after which the relay is asked whether it is there
SUSPECT_PATIENCE = 3.0


class Relay:
    def __init__(self, relays: "Relays", url: str) -> None:
        self._relays, self._url = relays, url
        self.copies: list[RelayCopy] = []
        self.socket: Socket | None = None  # once it is open
        self.failed = False  # it has not answered since it was last lost
        self.suspected = False  # the connection may have died unnoticed
        self.deaf = False  # it will not have a subscription
        self.write_pause = Pause(30, longest=600)
        self._reading: Reading | None = None
        self._writing: Writing | None = None
        self._signals: list[tuple[float, str]] = []
        self._probe = asyncio.Event()
        self._task: asyncio.Future[None] | None = None

    @property
    def given_up(self) -> bool:
        """Whether the relay has refused the last message in every form that was tried."""
        return self.write_pause.times > 0

    def add(self, copy: RelayCopy) -> None:
        self.copies.append(copy)
        if self._task:
            self.look_again()
        if self.failed or not self._task:
            self.wake(afresh=False)

    def remove(self, copy: RelayCopy) -> None:
        self.copies.remove(copy)
        copy.reset()  # it is owed nothing more, even what is being tried again just now
        self.look_again()
        if not self.copies:
            self._stop()

    def wake(self, afresh: bool) -> None:
        """Wait no longer, and make sure of the connection. `afresh` replaces it unasked."""
        self.write_pause.reset()
        redial = afresh or self.failed or not self._task
        if self.copies and redial and self._relays.dials.take(urgent=True):
            self._stop()
            self._task = asyncio.ensure_future(self._stay_connected(may_dial=True))
        elif self.copies and not self._task:
            self._task = asyncio.ensure_future(self._stay_connected(may_dial=False))
        else:
            self.suspect()
            self.offer()

    def signal(self, event: str) -> None:
        """Send a signal. If the relay is still connecting, it is sent afterwards."""
        if self.socket and not self.given_up:
            self.socket.send(event)
        elif not (self.socket or self.failed):
            self._signals.append((time.monotonic(), event))

    def suspect(self) -> None:
        if self.socket:
            self.suspected = True
            self._probe.set()
            self.changed()

    def answers(self) -> None:
        self.failed = False

    def look_again(self) -> None:
        if self._reading:
            self._reading.look.set()

    def offer(self) -> None:
        if self._writing:
            self._writing.offer()

    def changed(self) -> None:
        for copy in self.copies:
            copy.topic.changed()

    def _stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None
        self._disconnect(failed=False)

    async def _stay_connected(self, may_dial: bool) -> None:
        failures = 0
        while True:
            if not may_dial:
                await self._relays.dials.wait()
            may_dial, since = False, time.monotonic()
            socket = Socket(self._relays.network, self._url)
            try:
                if await socket.opened():
                    await self._use(socket)
            finally:
                socket.close()
            if not self.failed and socket.heard_at - since > STEADY_SECONDS:
                failures = 0
            self._disconnect(failed=True)
            wait, failures = back_off(FIRST_WAIT, failures), failures + 1
            while wait > 0:
                await asyncio.sleep(min(wait, URGENT_WAIT))
                wait = wait - URGENT_WAIT if self._relays.any_works else 0

    async def _use(self, socket: Socket) -> None:
        """Use the connection until it is lost or the relay does not answer."""
        self.socket = socket
        self._reading, self._writing = Reading(self, socket), Writing(self, socket)
        socket.listener = self._reading
        jobs = socket.lost.wait(), self._watch(socket), self._reading.run(), self._writing.run()
        tasks = [asyncio.ensure_future(job) for job in jobs]
        try:
            await asyncio.sleep(0)  # subscribed by now, in case a signal is answered
            while self._signals:
                made_at, event = self._signals.pop(0)
                if time.monotonic() - made_at < PATIENCE:
                    socket.send(event)
            done, _others = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        # A fault of ours is reported, but must not end the dialling: every game would stall.
        for error in [task.exception() for task in done]:
            if error and not isinstance(error, TimeoutError):
                report = {"message": f"The connection to {self._url} failed", "exception": error}
                asyncio.get_running_loop().call_exception_handler(report)

    async def _watch(self, socket: Socket) -> None:
        """A socket can die without closing, in a tunnel or while a phone sleeps."""
        while True:
            left = socket.heard_at + QUIET_SECONDS - time.monotonic()
            if left > 0.1 and not await within(left, self._probe):
                continue
            self._probe.clear()
            patience = SUSPECT_PATIENCE if self.suspected else PATIENCE
            with suppress(RefusedError):
                await socket.query([{"ids": ["0" * 64]}], patience)
            if self.suspected and not self._probe.is_set():
                self.suspected = False
                self.changed()

    def _disconnect(self, failed: bool) -> None:
        if self.socket:
            self.socket.close()
        self.socket = self._reading = self._writing = None
        self.failed, self.suspected, self.deaf = failed, False, False
        self._probe.clear()
        for copy in self.copies:
            copy.reset()
        self.changed()
