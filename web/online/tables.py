"""All of this browser's tables: opening, joining and leaving them."""

from typing import ClassVar, Protocol, TypeVar

from scout.online import invitation, rematch
from scout.online.invitation import Invitation, InvitationError, LinkFault
from scout.online.statements import Kind
from scout.online.status import Role
from web.online.alerts import Alerts
from web.online.followed import FollowedTable, table_id
from web.online.relays.relays import Relays
from web.saves import profile, tables
from web.saves.tables import SavedSeat, TableState
from web.ui.context import Context

MAX_TABLES = 16


class TooManyTablesError(Exception):
    pass


class OtherSeatError(Exception):
    """This browser has a different seat at that table."""


class Watcher(Protocol):
    def table_changed(self, table: FollowedTable) -> None: ...
    def close(self) -> None: ...


Watching = TypeVar("Watching", bound=Watcher)


class OnlineTables:
    running: ClassVar[dict[Context, "OnlineTables"]] = {}  # one for a page, from its first need

    @staticmethod
    def of(context: Context) -> "OnlineTables":
        if context not in OnlineTables.running:
            OnlineTables.running[context] = OnlineTables(context)
        return OnlineTables.running[context]

    def __init__(self, context: Context) -> None:
        self._context, self._storage = context, context.saves.storage
        self.network = context.browser.network
        self.relays, self._alerts = (
            Relays(self.network),
            Alerts(context, self.network, self.followed),
        )
        self.notifications = self._alerts.switch
        self._followed: dict[str, FollowedTable] = {}
        self.watchers: list[Watcher] = []
        context.on_stored.append(self._stored)
        self.network.on_visibility(self._set_visible)

    @property
    def name(self) -> str:
        return profile.read(self._storage).name

    def watcher(self, kind: type[Watching]) -> Watching | None:
        return next((each for each in self.watchers if isinstance(each, kind)), None)

    def follow_all(self) -> None:
        for seat in tables.seats(self._storage):
            if seat.followed:
                self.held(seat.id)
        self._context.redraw()

    def close(self) -> None:
        for table in self.followed():
            table.close()
        for watcher in self.watchers:
            watcher.close()
        self._alerts.close()
        del self.running[self._context]

    def _stored(self, key: str) -> None:
        for table in self.followed():
            table.storage_changed(key)

    def held(self, held_id: str) -> FollowedTable | None:
        """A table where this browser has a seat."""
        table = self._followed.get(held_id)
        if table and table.stored.seat and not table.closed:
            return table
        seat = tables.load(self._storage, held_id)
        try:
            return self._follow(*invitation.unpack(seat.link)) if seat else None
        except InvitationError:
            return None

    def empty_table(self) -> FollowedTable | None:
        """One that this player has opened, and where nobody else has sat down."""
        unstarted = (TableState.LOBBY, TableState.UNSENT)
        seats = [s for s in tables.seats(self._storage) if s.state in unstarted and not s.finished]
        for table in filter(None, [self.held(seat.id) for seat in seats]):
            status = table.status
            alone = status.role is Role.SEATED and status.people == (status.lobby.creator,)
            for_club = table.table.device.notes.said(Kind.MEMBER)
            if alone and not (status.lobby.rematch or status.among_strangers or for_club):
                return table
        return None

    def open(self, name: str) -> FollowedTable:
        self.make_room()
        key = self.network.new_key()
        secret = self.network.new_key()[: 2 * invitation.SECRET_BYTES]
        table = self._follow(Invitation(secret, self.network.public_key(key)), key)
        self.sit(table, name)
        return table

    def visit(self, payload: str) -> FollowedTable:
        """From an invitation, or from a link that carries a seat."""
        invited, key = invitation.unpack(payload)
        known = self.held(table_id(invited)) or self._followed.get(table_id(invited))
        if known and not known.closed:
            if key in ("", known.key) and known.status.role is not Role.LEFT:
                return known
            if known.status.role in (Role.SEATED, Role.PLAYING, Role.REPLACED):
                raise OtherSeatError
            known.forget()
        self.make_room()
        table = self._follow(invited, key or self.network.new_key())
        if key:
            table.hold()
        return table

    def introduce(self, table: FollowedTable, name: str) -> None:
        """Store the player's name and seat, before they first say anything at this table."""
        if not table.invitation.among_strangers:  # there, the name is a made one
            profile.choose(self._storage, name=name)
        table.hold()

    def sit(self, table: FollowedTable, name: str) -> None:
        """Take a seat, or change name."""
        self.introduce(table, name)
        table.choose.sit(name)

    def leave(self, table: FollowedTable) -> None:
        """The table is forgotten once the goodbye has been sent."""
        status = table.status
        counted_on = status.role in (
            Role.SEATED,
            Role.PLAYING,
            Role.REPLACED,
            Role.FULL,
            Role.WATCHING,
        )
        if table.stored.seat and counted_on:
            table.choose.leave()
        else:
            table.forget()

    def let_go(self, table: FollowedTable) -> None:
        """Stop following a table that has only been looked at."""
        table.close()
        if self._followed.get(table.id) is table:
            del self._followed[table.id]

    def spare(self, table: FollowedTable) -> SavedSeat | None:
        """Another seat of the player's there, which pairing or a backup has brought."""
        return next((seat for seat in tables.spares(self._storage, table.id) if seat.placed), None)

    def switch_seat(self, table: FollowedTable) -> None:
        if spare := self.spare(table):
            table.close()
            tables.switch(self._storage, spare)

    def rematch(self, old: FollowedTable, name: str) -> FollowedTable:
        """At a new table, whose first visitor says whom it is to expect."""
        invited = rematch.table(old.table.device)
        new = self.held(table_id(invited))
        if new and new.status.role is not Role.LEFT:
            return new
        self.make_room()
        self.introduce(old, name)
        old.choose.want_rematch(name)
        new = self._follow(invited, rematch.my_key(old.table.device))
        new.hold()
        new.choose.sit(name, tuple(rematch.introduction(old.table.device.history)))
        return new

    def decline_rematch(self, old: FollowedTable) -> None:
        """Said at both tables, as the others may be at either."""
        device = old.table.device
        new = self._follow(rematch.table(device), rematch.my_key(device))
        new.hold()
        for table in new, old:
            table.choose.leave()

    def make_room(self) -> None:
        unfinished = [
            seat for seat in tables.seats(self._storage) if seat.listed and not seat.finished
        ]
        if len(unfinished) >= MAX_TABLES:
            raise TooManyTablesError

    def followed(self) -> list[FollowedTable]:
        return [table for table in self._followed.values() if not table.closed]

    def _follow(self, invited: Invitation, key: str) -> FollowedTable:
        if not self.network.public_key(key):
            raise InvitationError(LinkFault.DAMAGED)
        if before := self._followed.get(table_id(invited)):
            before.close()
        table = FollowedTable(self._context, self.relays, invited, key, self._changed)
        self._followed[table.id] = table
        self._alerts.start(table)
        self._changed(table)
        return table

    def _changed(self, table: FollowedTable) -> None:
        self._alerts.update(table)
        for watcher in self.watchers:
            watcher.table_changed(table)
        games = [each.status for each in self.followed() if each.shown]
        live = [each for each in games if each.game.pace == "live" and not each.game.over]
        self.network.keep_awake(any(each.role is not Role.LEFT for each in live))

    def _set_visible(self, visible: bool) -> None:
        for table in self.followed():
            table.set_visible(visible)
