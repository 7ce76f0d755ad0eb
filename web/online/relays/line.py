"""One table's traffic with one relay: ask for everything, then put back whatever it lacks."""

import asyncio
from collections.abc import Awaitable, Iterator
from typing import Protocol

from web.online.relays.relays import Relay, back_off
from web.platform.online.network import Answer, Cipher, Filter, Socket

FULL_PAGE = 50  # a relay that gives this many events may be holding more back
MAX_PAGES = 20
FIRST_REST = 2.0  # seconds, after a relay has said to slow down
_FOR_GOOD = ("blocked:", "invalid:", "pow:", "restricted:", "auth-required:", "mute:")
_NO_ANSWER = "publish timed out"


class Traffic(Protocol):
    cipher: Cipher

    def filters(self) -> list[Filter]: ...
    def due(self) -> Iterator[tuple[str, str]]:
        """The id and the text of each event that every relay should have, the most urgent first."""

    def receive(self, answer: Answer, live: bool) -> None: ...
    def report(self) -> None: ...


class Line:
    def __init__(self, relay: Relay, traffic: Traffic) -> None:
        self.relay, self._traffic = relay, traffic
        self.synced = False
        self.stores = False  # the relay has given an event back
        self.has: set[str] = set()
        self.refused: set[str] = set()  # or taken, and not stored
        self._next: asyncio.Future[tuple[str, Awaitable[str]]] | None = None  # an event on its way
        self._running: tuple[asyncio.Future[None], Socket] | None = None

    def restart(self) -> None:
        self.stop()
        if socket := self.relay.socket:
            self._running = asyncio.ensure_future(self._run(socket)), socket
        self._traffic.report()

    def stop(self) -> None:
        if self._running:
            task, socket = self._running
            task.cancel()
            socket.hush(self._traffic.cipher)
        self._running, self.synced = None, False

    def offer(self) -> None:
        """Send the most urgent event that the relay lacks, unless the line is busy or resting."""
        if self._running and self._next and not self._next.done():
            for event_id, event in self._traffic.due():
                if event_id not in self.has and event_id not in self.refused:
                    self._next.set_result((event_id, self._running[1].publish(event)))
                    return

    async def _run(self, socket: Socket) -> None:
        await self._fetch(socket)
        self.synced = True
        rests = 0
        while True:
            self._traffic.report()
            self._next = asyncio.get_running_loop().create_future()
            self.offer()
            event_id, answer = await self._next
            why_not = await answer
            if not why_not or why_not.startswith("duplicate:"):
                self.has.add(event_id)
                rests = 0
                if not self.stores:
                    await self._ask(socket, [{"ids": [event_id]}])
                    self.refused.update(() if self.stores else [event_id])
            elif why_not.startswith(_FOR_GOOD):
                self.refused.add(event_id)
            elif why_not == _NO_ANSWER:
                socket.close()
                return
            else:
                await asyncio.sleep(back_off(FIRST_REST, rests))
                rests += 1

    async def _fetch(self, socket: Socket) -> None:
        """Everything, and not what is new since some time: phones' clocks are often wrong."""
        self.has.clear()
        self.refused.clear()
        filters, known = self._traffic.filters(), 0
        answer = await self._ask(socket, filters, listen=True)
        for _page in range(MAX_PAGES):
            times = [time for time in answer.times.values() if isinstance(time, int)]
            if len(times) < FULL_PAGE or len(self.has) == known:
                return
            known = len(self.has)
            answer = await self._ask(socket, [filters[0] | {"until": min(times)}])

    async def _ask(self, socket: Socket, filters: list[Filter], listen: bool = False) -> Answer:
        answer = await socket.ask(self._traffic.cipher, filters, self._heard if listen else None)
        self.stores |= bool(answer.times)
        self._heard(answer, live=False)
        return answer

    def _heard(self, answer: Answer, live: bool = True) -> None:
        self.has.update(answer.times)
        self._traffic.receive(answer, live)
