"""One table, followed for as long as the page is open, whichever screen is up."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from scout.online import invitation
from scout.online.choices import Choices
from scout.online.clock import Now, Wait
from scout.online.device import Device
from scout.online.digest import digest
from scout.online.invitation import Invitation
from scout.online.messages import Message
from scout.online.oprf import Oprf
from scout.online.status import Role, Status
from scout.online.table import OnlineTable
from scout.online.visit import Visit
from scout.rules.moves import Decision
from scout.table.bots import Question
from web.online import words
from web.online.notifications.caller import Caller
from web.online.reactions import Reactions
from web.online.relays.channel import Channel, Connection
from web.online.relays.relays import Relays
from web.online.stored_seat import StoredSeat
from web.platform import thinker
from web.platform.browser import BrowserError
from web.saves import profile, tables
from web.table.pace import Pace
from web.ui.context import Context

OPEN_TABLE_EVENTS = 50  # that are read from one relay, until two strangers have begun
GAP_SECONDS = 3.0  # for what a step rests on to arrive by itself, before the relays are asked


def table_id(table: Invitation) -> str:
    return digest("id", *table, size=6)


class FollowedTable:
    """Joins a table to its channel. Nothing is stored until its player has asked for a seat."""

    def __init__(
        self,
        context: Context,
        relays: Relays,
        table: Invitation,
        key: str,
        on_change: Callable[["FollowedTable"], None],
    ) -> None:
        self.context, self.relays, self.id = context, relays, table_id(table)
        self.invitation, self.key, self._on_change = table, key, on_change
        storage, network = context.saves.storage, relays.network
        self.closed = False
        self.pace, self.reactions = Pace(context), Reactions(self.changed)
        self.stored = StoredSeat(context.saves, self.id, table, key)
        seat = self.stored.seat or tables.SavedSeat(self.id, "")
        self._channel = Channel(relays, storage, self.id, table.tag, table.cipher_key, key)
        device = Device(table, self._channel)
        self.table = OnlineTable(device, Oprf(network.oprf), self._commit, seat.read)
        waits = tuple(Wait(*wait) for wait in seat.waits)
        self._visit = Visit(self.table, self._channel.signal, _now, waits, seat.last_here)
        self.choose = Choices(self.table, self._visit, partial(profile.face, storage))
        self._caller = Caller(self.table, self._visit, network.notifier, self._not_called)
        self._screens: dict[asyncio.Task[object], Callable[[], None]] = {}
        self._visible = not network.hidden
        self._gap: asyncio.TimerHandle | None = None
        self.table.receive(self._channel.stored() if self.stored.seat else [])
        self._work = self._set_to_work()
        self._keep_outsiders_out()
        self._channel.open(self)

    @property
    def status(self) -> Status:
        return self._visit.status

    @property
    def connection(self) -> Connection:
        return self._channel.connection

    @property
    def shown(self) -> bool:
        # A screen that has been left goes on watching until its task next runs.
        return any(not task.cancelling() for task in self._screens)

    def link(self, with_seat: bool = False) -> str:
        packed = invitation.pack(self.invitation, self.key if with_seat else "")
        return f"{self.context.browser.address}#table={packed}"

    def hold(self) -> None:
        """From now on, this browser has a seat here, or has asked for one."""
        self.stored.create()
        self._commit()

    def close(self) -> None:
        if not self.closed:
            self.set_visible(False)
            self.closed = True
            self._work.cancel()
            self._caller.close()
            self._channel.close()

    def forget(self) -> None:
        self.close()
        self._channel.forget()
        self.stored.forget()
        self.changed()

    def set_visible(self, visible: bool) -> None:
        self._visible = visible
        if not visible:
            self._caller.hurry()
        self._tell_visit()
        self.stored.note_times(self._visit)

    def nudge(self, seat: int) -> None:
        self.choose.nudge(seat)
        self._caller.nudge(seat)

    def storage_changed(self, key: str) -> None:
        """Another tab has written or removed this key."""
        if key != tables.SEATS + self.id:
            self._channel.storage_changed(key)
        elif seat := self.stored.read_again():
            self.table.read = max(self.table.read, seat.read)
            self.changed()
        else:  # it has left, or has sat down first
            self.close()
            self.changed()

    async def show(self, changed: Callable[[], None]) -> None:
        """Keep a screen up to date, until cancelled. Raises whatever stops the bots or the deal."""
        if self._work.done():
            self._work = self._set_to_work()
        task = asyncio.current_task()
        assert task
        self._screens[task] = changed
        try:
            self._tell_visit()
            self.changed()
            seen = self.status
            while not (await asyncio.wait([self._work], timeout=1))[0]:
                self._visit.tick()
                self.choose.show_face()
                if seen != (seen := self.status):
                    self.changed()
            if not self.closed and (error := self._work.result()):
                raise error
        finally:
            del self._screens[task]
            # Not at once: the table's next screen may be about to start.
            asyncio.get_event_loop().call_soon(self._screen_left)

    def changed(self) -> None:
        if not self.closed:
            self._store(news=False)
        self._on_change(self)
        showing = [each for task, each in self._screens.items() if not task.cancelling()]
        for changed in showing or [self.context.redraw]:
            changed()

    # As the channel's reader

    def received(self, messages: list[Message]) -> None:
        self.table.receive(messages)
        self._keep_outsiders_out()
        self._watch_for_gap()
        self.changed()

    def signalled(self, message: Message) -> None:
        if said := self._visit.hear(message):
            self.reactions.heard(self.status, message.author, said)
        self.changed()

    def connection_changed(self) -> None:
        connection = self.connection
        self._watch_for_gap()
        if connection.connected and connection.sent and self.status.role is Role.LEFT:
            self.forget()
        else:
            self.changed()

    def _not_called(self, seat: int) -> None:
        if self.shown:
            self.context.tell(words.not_called(self.status.seating, seat))
            self.context.redraw()

    def _keep_outsiders_out(self) -> None:
        """Anybody can find a table of strangers, and write to it."""
        if self.invitation.among_strangers:
            players = self.table.device.stage.keys
            self._channel.limit(None if players else OPEN_TABLE_EVENTS)
            self._channel.restrict([*players, self._channel.public] if players else None)

    def _tell_visit(self) -> None:
        if not self.closed:
            self._visit.show(self.shown, self._visible)

    def _screen_left(self) -> None:
        if not (self.shown or self.closed):
            self.set_visible(self._visible)
            if self.stored.seat:
                self.changed()
            else:
                self.close()
                self._on_change(self)

    def _watch_for_gap(self) -> None:
        if self.table.device.history.has_gap and not self._gap:
            self._gap = asyncio.get_event_loop().call_later(GAP_SECONDS, self._fill_gap)

    def _fill_gap(self) -> None:
        self._gap = None
        if self.table.device.history.has_gap and not self.closed:
            self._channel.fetch_all()

    def _set_to_work(self) -> asyncio.Future[BrowserError | None]:
        async def work() -> BrowserError | None:
            try:
                await self.table.run(self._bots, self.changed)
            except BrowserError as error:
                return error
            return None

        return asyncio.ensure_future(work())

    async def _bots(self, question: Question) -> Decision:
        think = partial(thinker.decide, self.context.browser)
        # A hidden tab's timers may take a minute each, and the others would wait for them.
        return await (self.pace.slowed(think) if self._visible else think)(question)

    def _commit(self) -> None:
        if self.stored.seat and not self.closed:
            news = self._channel.keep(self.table.device.messages())
            self._store(news)

    def _store(self, news: bool) -> None:
        connection = self.connection
        self._visit.connect(connection.connected, connection.sent)
        self._visit.tick()
        self.stored.update(self.table.device.history, self._visit, connection, news)
        self._caller.update(connection)


def _now() -> Now:
    return Now(time.time(), time.monotonic())
