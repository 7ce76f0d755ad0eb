"""Being called: keeps the server, the service worker and each table told of what is wanted."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from scout.online import calls
from scout.online.digest import digest
from scout.online.invitation import InvitationError
from scout.online.status import Role
from web.online.followed import FollowedTable
from web.online.notifications import ntfy, phrasebook, wish
from web.online.notifications.ntfy import PushError, PushFault
from web.platform.browser import BrowserError
from web.platform.online.network import Network
from web.platform.online.notifier import Subscription
from web.saves import tables
from web.saves.storage import Storage
from web.saves.tables import DAY, SavedSeat, TableState

SETTLE_SECONDS = 0.3  # so that many changes make one request
RETRY_SECONDS = 5 * 60
RENEW_SECONDS = DAY  # the server forgets a browser after 60 days, or after one failed push
_AT_TABLE = (Role.SEATED, Role.PLAYING, Role.REPLACED)


class Subscriber:
    def __init__(
        self, storage: Storage, network: Network, followed: Callable[[], Iterable[FollowedTable]]
    ) -> None:
        self._storage, self._network, self._followed = storage, network, followed
        self._notifier = network.notifier
        self._taught = ""
        self._not_before = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._renewals: set[asyncio.Future[None]] = set()
        self._registering = asyncio.Lock()

    @property
    def on(self) -> bool:
        allowed = self._notifier.server and self._notifier.permission == "granted"
        return bool(allowed) and wish.load(self._storage).on

    @property
    def test_topic(self) -> str:
        return digest("test topic", wish.load(self._storage).secret, size=16)

    async def turn_on(self) -> None:
        """Raises `PushError`."""
        if not wish.load(self._storage).secret:
            wish.store(self._storage, wish.Push(self._network.new_key()))
        self._teach()  # first, so that it is there before any push
        async with self._registering:
            await self._register()
        wish.store(self._storage, wish.load(self._storage)._replace(on=True))
        self.update()

    async def turn_off(self) -> None:
        wish.store(self._storage, wish.load(self._storage)._replace(on=False))
        self._tell_tables()
        async with self._registering:
            if subscription := await self._notifier.subscription():
                await self._notifier.unsubscribe()  # which is enough, if the server is not there
                with suppress(PushError):
                    await ntfy.unregister(self._notifier, subscription)

    def update(self) -> None:
        """After every change."""
        if not self._timer and self._storage.get(wish.PUSH):
            self._timer = asyncio.get_event_loop().call_later(SETTLE_SECONDS, self._keep_up)

    def hurry(self) -> None:
        """The page is being hidden or closed, perhaps in a new language."""
        if self._storage.get(wish.PUSH):
            self._keep_up()

    def close(self) -> None:
        for work in filter(None, [self._timer, *self._renewals]):
            work.cancel()

    def _keep_up(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        self._tell_tables()
        if self.on:
            self._teach()
            self._renewals.add(task := asyncio.ensure_future(self._renew()))
            task.add_done_callback(self._renewals.discard)

    async def _renew(self) -> None:
        async with self._registering:
            push, subscription = wish.load(self._storage), await self._notifier.subscription()
            current = push.registered == digest(subscription, *self._topics())
            fresh = 0 <= time.time() - push.time < RENEW_SECONDS
            if push.on and not (current and fresh) and time.monotonic() >= self._not_before:
                try:
                    await self._register()
                except PushError:
                    self._not_before = time.monotonic() + RETRY_SECONDS
                    asyncio.get_event_loop().call_later(RETRY_SECONDS, self.update)

    async def _register(self) -> None:
        subscription = await self._subscribe(await ntfy.server_key(self._notifier))
        await ntfy.register(self._notifier, subscription, topics := self._topics())
        push, told = wish.load(self._storage), digest(subscription, *topics)
        wish.store(self._storage, push._replace(registered=told, time=int(time.time())))

    async def _subscribe(self, server_key: str) -> Subscription:
        with suppress(BrowserError):
            return await self._notifier.subscribe(server_key)
        if await self._notifier.subscription():  # made for a key that the server no longer has
            await self._notifier.unsubscribe()
            with suppress(BrowserError):
                return await self._notifier.subscribe(server_key)
        raise PushError(PushFault.NO_PUSH)

    def _seats(self) -> list[SavedSeat]:
        """The seats to be called to, as many as the server takes. Games in progress come first."""
        found = []
        for seat in sorted(tables.seats(self._storage), key=lambda each: each.finished):
            with suppress(InvitationError):
                if phrasebook.link(seat) and seat.you >= 0 and seat.state is not TableState.LEFT:
                    found.append(seat)
        return found[: ntfy.MOST_TOPICS - 1]

    def _topics(self) -> list[str]:
        return sorted([self.test_topic, *map(phrasebook.topic, self._seats())])

    def _teach(self) -> None:
        if self._taught != (book := phrasebook.write(self._seats(), self.test_topic)):
            self._taught = book
            self._notifier.teach(book)

    def _tell_tables(self) -> None:
        secret, on = wish.load(self._storage).secret, self.on
        for table in self._followed():
            status, seat = table.status, table.stored.seat
            # A page that speaks version 1 would take the statement for a sign that it is outdated.
            able = status.version > 1 and table.connection.connected
            if seat and able and status.role in _AT_TABLE:
                browser, topic = digest(secret, table.id, size=4), phrasebook.topic(seat)
                if said := calls.listening(table.table.device, browser, topic, on):
                    table.table.say(*said)
