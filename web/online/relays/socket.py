"""One connection to one relay, in the frames of NIP-01. Only the relay's own answers count."""

import asyncio
import json
import time
from contextlib import suppress
from itertools import count
from typing import Any, Protocol

from web.platform.online.network import Network

Filter = dict[str, object]
Fields = dict[str, Any]  # of an event, as a relay gives it: nothing in it has been checked

PATIENCE = 10.0  # seconds for a connection, or for the next part of an answer
OK_PATIENCE = 6.0
AFTER_NOTICE = 2.0  # a NOTICE that no answer follows was the answer
MOST_EVENTS = 5000  # in one answer
MOST_WORDS = 120  # characters of a refusal
_LARGEST_FRAME = 20_000


class RefusedError(Exception):
    """With the relay's own words, if it gave any."""


class _Request:
    def __init__(self) -> None:
        self.events: list[Fields] = []
        self.ended, self.notice = False, ""
        self.refusal: str | None = None
        self.moved = asyncio.Event()

    def end(self, refusal: str | None = None) -> None:
        self.ended, self.refusal = True, refusal
        self.moved.set()

    async def result(self, patience: float) -> list[Fields]:
        while not self.ended:
            self.moved.clear()
            if not await within(AFTER_NOTICE if self.notice else patience, self.moved):
                if not self.notice:
                    raise TimeoutError
                self.end(self.notice)
        if self.refusal is not None:
            raise RefusedError(self.refusal)
        return self.events


async def within(seconds: float, event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()


class SocketListener(Protocol):
    """What a relay says that answers no request."""

    def arrived(self, event: Fields, subscription: str) -> None: ...
    def ended(self, subscription: str) -> None: ...
    def signal_refused(self) -> None: ...


class Socket:
    def __init__(self, network: Network, url: str) -> None:
        self.listener: SocketListener | None = None
        # When anything last came, and part of an answer.
        self.heard_at = self.answered_at = time.monotonic()
        self.lost, self._dialled = asyncio.Event(), asyncio.Event()
        self._numbers = count()
        self._queries: dict[str, _Request] = {}
        self._published, self._publishing = "", _Request()  # an event's id, and its answer
        self._websocket = network.connect(url, self._dialled.set, self._read, self._lose)

    async def opened(self) -> bool:
        return await within(PATIENCE, self._dialled) and not self.lost.is_set()

    def close(self) -> None:
        self._websocket.close()
        self._lose()

    async def subscribe(self, filters: list[Filter]) -> str:
        """Subscribe to events from now on. Some relays take a limit of 0 to mean no limit."""
        name, _stored = await self._request([each | {"limit": 1} for each in filters], PATIENCE)
        return name

    def unsubscribe(self, name: str) -> None:
        self._send("CLOSE", name)

    async def query(self, filters: list[Filter], patience: float = PATIENCE) -> list[Fields]:
        """What is stored. Raises RefusedError, or TimeoutError."""
        name, stored = await self._request(filters, patience)
        self.unsubscribe(name)
        return stored

    def send(self, event: str) -> None:
        self._websocket.send(f'["EVENT",{event}]')

    def publish(self, event_id: str, event: str) -> None:
        """It is sent at once. `taken` waits for the answer."""
        self._published, self._publishing = event_id, _Request()
        self.send(event)

    async def taken(self) -> None:
        """Raises RefusedError, or TimeoutError."""
        await self._publishing.result(OK_PATIENCE)

    async def _request(self, filters: list[Filter], patience: float) -> tuple[str, list[Fields]]:
        name = str(next(self._numbers))
        request = self._queries[name] = _Request()
        self._send("REQ", name, *filters)
        try:
            return name, await request.result(patience)
        except BaseException:
            self.unsubscribe(name)
            raise
        finally:
            del self._queries[name]

    def _send(self, *frame: object) -> None:
        self._websocket.send(json.dumps(frame, separators=(",", ":")))

    def _lose(self) -> None:
        self.lost.set()
        self._dialled.set()

    def _read(self, text: str) -> None:
        self.heard_at = time.monotonic()
        try:
            frame = json.loads(text) if len(text) <= _LARGEST_FRAME else None
        except (ValueError, RecursionError):
            return
        match frame:
            case ["EVENT", str(name), dict(fields)]:
                if not (request := self._unanswered(name)):
                    if self.listener:
                        self.listener.arrived(fields, name)
                elif len(request.events) < MOST_EVENTS:
                    request.events.append(fields)
                    request.notice, self.answered_at = "", self.heard_at
                    request.moved.set()
            case ["EOSE", str(name), *_] if request := self._unanswered(name):
                request.end()
            case ["CLOSED", str(name), *words]:
                if request := self._unanswered(name):
                    request.end(_short(words))
                elif self.listener:
                    self.listener.ended(name)
            case ["OK", str(event_id), taken, *words]:
                why = _short(words)
                refusal = None if taken is True or why.startswith("duplicate") else why
                # Some relays leave the id out of a refusal.
                if event_id in (self._published, "") and not self._publishing.ended:
                    self._publishing.end(refusal)
                elif refusal is not None and self.listener:
                    self.listener.signal_refused()
            case ["NOTICE", *words]:
                for request in (*self._queries.values(), self._publishing):
                    request.notice = _short(words)
                    request.moved.set()

    def _unanswered(self, name: str) -> _Request | None:
        request = self._queries.get(name)
        return request if request and not request.ended else None


def _short(words: list[object]) -> str:
    text = " ".join(each for each in words if isinstance(each, str))[:MOST_WORDS]
    return "".join(letter if letter.isprintable() else " " for letter in text).strip()
