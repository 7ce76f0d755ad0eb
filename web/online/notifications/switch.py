"""Turning notifications on, with a test of them, and off."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto

from web.online.notifications import ntfy, wish
from web.online.notifications.ntfy import PushError, PushFault
from web.online.notifications.phrasebook import TEST
from web.online.notifications.subscriber import Subscriber
from web.platform.online.notifier import Notifier
from web.saves.storage import Storage

TEST_SECONDS = 20


class Outcome(Enum):
    TRYING = auto()
    ARRIVED = auto()
    SILENT = auto()  # the server took the test message, which has not come
    TAB_ONLY = auto()  # the site has no server
    DENIED = auto()
    HOME_SCREEN = auto()


class Switch:
    def __init__(
        self,
        storage: Storage,
        notifier: Notifier,
        subscriber: Subscriber,
        redraw: Callable[[], None],
    ) -> None:
        self._storage, self._notifier, self._redraw = storage, notifier, redraw
        self.subscriber = subscriber
        self.outcome: Outcome | PushFault | None = None  # of the last try on this page
        self._arrived = asyncio.Event()
        self._work: asyncio.Future[None] | None = None
        notifier.on_push(self._pushed)

    @property
    def on(self) -> bool:
        """Whether notifications are on, even if only while a tab is open."""
        return self._notifier.permission == "granted" and bool(self._storage.get(wish.NOTIFY))

    @property
    def server(self) -> str:
        return self._notifier.server.partition("://")[2]

    def turn_on(self, done: Callable[[], None]) -> None:
        """Call this inside the tap's handler, or the browser will not ask for permission."""
        notifier = self._notifier

        async def work(asking: Awaitable[object] | None) -> None:
            if asking:
                await asking
            self.outcome = await self._try()
            done()
            self._redraw()

        if notifier.needs_home_screen:
            self.outcome = Outcome.HOME_SCREEN
        elif self.outcome is not Outcome.TRYING:
            self.outcome = Outcome.TRYING
            asking = notifier.ask_permission() if notifier.permission == "default" else None
            self._work = asyncio.ensure_future(work(asking))

    def turn_off(self) -> None:
        if self._work:
            self._work.cancel()
        self.outcome = None
        self._storage.remove(wish.NOTIFY)
        if self._storage.get(wish.PUSH):
            self._work = asyncio.ensure_future(self.subscriber.turn_off())

    async def _try(self) -> Outcome | PushFault:
        if self._notifier.permission != "granted":
            return Outcome.DENIED
        self._storage.set(wish.NOTIFY, "on")
        if not self._notifier.server:
            return Outcome.TAB_ONLY
        self._arrived.clear()
        self._redraw()
        try:
            await self.subscriber.turn_on()
            await ntfy.publish(self._notifier, self.subscriber.test_topic, TEST)
        except PushError as error:
            return error.fault
        with suppress(TimeoutError):
            await asyncio.wait_for(self._arrived.wait(), TEST_SECONDS)
        return Outcome.ARRIVED if self._arrived.is_set() else Outcome.SILENT

    def _pushed(self, tag: str) -> None:
        if tag == TEST:
            self._arrived.set()
            if self.outcome is Outcome.SILENT:
                self.outcome = Outcome.ARRIVED
                self._redraw()
