"""One seat at one table, followed for as long as the page is open, whatever screen is up."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from scout.online import invitation, statements
from scout.online.device import Device
from scout.online.digest import digest
from scout.online.invitation import Invitation
from scout.online.messages import Message
from scout.online.standing import Standing, standing
from scout.online.statements import Kind, statement
from scout.online.table import OnlineTable
from scout.rules.moves import Decision
from scout.table.bots import Question
from scout.table.commands import Command
from scout.table.snapshot import Snapshot
from web.online import alerts, summary
from web.online.relays.channel import Channel, Connection
from web.online.relays.relays import Relays
from web.platform import thinker
from web.platform.browser import BrowserError
from web.saves import tables
from web.saves.tables import Seat
from web.table.pace import Pace
from web.ui.context import Context

REACTION_SECONDS = 4.0  # for which one is shown, and its author's next is not


def table_id(table: Invitation) -> str:
    return digest("id", *table, size=6)


class Sitting:
    """A `Table`, and a `Reader`. Nothing is stored until its player has asked for a seat."""

    def __init__(self, context: Context, relays: Relays, table: Invitation, key: str) -> None:
        self.context, self.relays, self.id = context, relays, table_id(table)
        self.network = relays.network
        self._storage = context.saves.storage
        self.seat = tables.load(self._storage, self.id)
        self.reactions: dict[int, str] = {}  # by seat
        self.closed = False
        self.pace = Pace(context)
        self._channel = Channel(relays, self._storage, self.id, table.tag, table.cipher_key, key)
        self.device = Device(table, self._channel)
        self.table = OnlineTable(
            self.device, self._bots, self._commit, self.seat.read if self.seat else 0
        )
        self._watchers: dict[asyncio.Task[object], Callable[[], None]] = {}
        self.device.hear(self._channel.stored())
        self._channel.keep(self.device.messages())
        self.table.say()
        self._called = alerts.reason_to_call(self.device)
        self._work = self._set_to_work()
        self._channel.open(self)

    @property
    def standing(self) -> Standing:
        return standing(self.device)

    @property
    def status(self) -> Connection:
        return self._channel.connection

    def link(self, with_seat: bool = False) -> str:
        return f"{self.context.browser.address}#table={self._packed(with_seat)}"

    def hold(self) -> None:
        """From now on, this browser has a seat here."""
        self.seat = self.seat or Seat(self.id, self._packed(with_seat=True), time=int(time.time()))
        tables.store(self._storage, self.seat)
        self._commit()

    def react(self, reaction: str) -> None:
        if self._show_reaction(self.device.keys.public, reaction):
            self._channel.signal(statements.write([str(statement(Kind.REACT, "", reaction))]))

    def close(self) -> None:
        self.closed = True
        self._work.cancel()
        self._channel.close()

    def forget(self) -> None:
        self.seat = None
        tables.forget(self._storage, self.id)
        self.close()

    def stored(self, key: str) -> None:
        """Another tab has written or removed this key."""
        self._channel.storage_changed(key)
        if key == tables.SEATS + self.id:
            theirs = tables.load(self._storage, self.id)
            if theirs is None or theirs.link != self._packed(with_seat=True):
                self.close()  # it has left, or has sat down first
            else:
                self.seat, self.table.read = theirs, max(self.table.read, theirs.read)
            self.changed()

    # As a table

    def snapshot(self) -> Snapshot:
        return self.table.snapshot()

    def send(self, command: Command) -> None:
        self.table.send(command)
        self._called = alerts.reason_to_call(self.device)

    async def run(self, changed: Callable[[], None]) -> None:
        """Only watches: the bots move whether or not a screen does. It raises what stops them."""
        if self._work.done():
            self._work = self._set_to_work()
        task = asyncio.current_task()
        assert task
        self._watchers[task] = changed
        try:
            changed()
            if error := await asyncio.shield(self._work):
                raise error
        finally:
            del self._watchers[task]

    # As a reader

    def received(self, messages: list[Message]) -> None:
        self.table.receive(messages)
        self.changed()

    def signalled(self, message: Message) -> None:
        if self._show_reaction(message.author, statements.reaction(message.text)):
            self.changed()

    def connection_changed(self) -> None:
        self._note(news=False)
        if self.status.sent and self.standing is Standing.LEFT:
            self.forget()
        self.changed()

    def _packed(self, with_seat: bool) -> str:
        return invitation.pack(self.device.invitation, self._channel.private if with_seat else "")

    def _set_to_work(self) -> asyncio.Future[BrowserError | None]:
        async def work() -> BrowserError | None:
            try:
                await self.table.run(self.changed)
            except BrowserError as error:
                return error
            return None

        return asyncio.ensure_future(work())

    async def _bots(self, question: Question) -> Decision:
        think = partial(thinker.decide, self.context.browser)
        # A hidden tab's timers may take a minute each, and the others would wait for them.
        return await (think if self.network.hidden else self.pace.slowed(think))(question)

    def _commit(self) -> None:
        if self.device.stage.keys:
            self._channel.restrict(sorted(self.device.history.seated))
        if self.seat:
            self._note(news=self._channel.keep(self.device.messages()))

    def _note(self, news: bool) -> None:
        if self.seat is None:
            return
        seat = summary.brought_up_to_date(self.seat, self.table, self.status.sent)
        if news:
            seat = seat._replace(time=int(time.time()))
        if news or seat != self.seat:
            summary.file_game(self.context.saves, self.id, self.device)
        if seat != self.seat:
            self.seat = seat
            tables.store(self._storage, seat)

    def changed(self) -> None:
        # A screen that has been left goes on watching until its task next runs.
        watchers = [each for task, each in self._watchers.items() if not task.cancelling()]
        called, self._called = self._called, alerts.reason_to_call(self.device)
        if self.seat and called != self._called:
            alerts.call(self.context, self.network, self.seat, bool(self._called), bool(watchers))
        for changed in watchers or [self.context.redraw]:
            changed()

    def _show_reaction(self, author: str, reaction: str) -> bool:
        keys = self.device.stage.keys
        if not reaction or author not in keys or keys.index(author) in self.reactions:
            return False

        def fade() -> None:
            del self.reactions[keys.index(author)]
            self.changed()

        self.reactions[keys.index(author)] = reaction
        asyncio.get_event_loop().call_later(REACTION_SECONDS, fade)
        return True
