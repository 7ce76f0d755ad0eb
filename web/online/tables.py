"""All of this browser's tables: opening, joining and leaving them."""

from scout.online import invitation, lobby
from scout.online.automatic import goodbye
from scout.online.invitation import Fault, Invitation, InvitationError
from scout.online.standing import Standing
from scout.online.statements import Kind, statement
from scout.session import clean_name
from web.online.relays.relays import Relays
from web.online.sitting import Sitting, table_id
from web.saves import tables
from web.ui.context import Context

MAX_TABLES = 16  # relays commonly allow 20 subscriptions


class TooManyTablesError(Exception):
    pass


class OtherSeatError(Exception):
    """This browser has a different seat at that table."""


class OnlineTables:
    """A `web.ui.context.Follower`."""

    @staticmethod
    def of(context: Context) -> "OnlineTables":
        if not isinstance(context.follower, OnlineTables):
            context.follower = OnlineTables(context)
        assert isinstance(context.follower, OnlineTables)
        return context.follower

    def __init__(self, context: Context) -> None:
        self._context, self._storage = context, context.saves.storage
        self.network = context.browser.network
        self._relays = Relays(self.network)
        self._sittings: dict[str, Sitting] = {}

    @property
    def name(self) -> str:
        """As at the last table, or else as on the new-game form."""
        return self._last_name() or clean_name(dict(self._context.settings.lineup).get("name0", ""))

    def follow_all(self) -> None:
        for seat in tables.seats(self._storage):
            if seat.followed:
                self.sitting(seat.id)

    def stored(self, key: str) -> None:
        for sitting in list(self._sittings.values()):
            if not sitting.closed:
                sitting.stored(key)

    def sitting(self, table: str) -> Sitting | None:
        """At a table where this browser has a seat."""
        held = self._sittings.get(table)
        if held and held.seat and not held.closed:
            return held
        seat = tables.load(self._storage, table)
        try:
            return self._follow(*invitation.unpack(seat.link)) if seat else None
        except InvitationError:
            return None

    def open(self, name: str) -> Sitting:
        self._make_room()
        key = self.network.new_key()
        secret = self.network.new_key()[: 2 * invitation.SECRET_BYTES]
        sitting = self._follow(Invitation(secret, self.network.public_key(key)), key)
        self.sit(sitting, self._last_name() or name)
        return sitting

    def visit(self, payload: str) -> Sitting:
        """From an invitation, or from a link that carries a seat."""
        table, key = invitation.unpack(payload)
        held = self.sitting(table_id(table))
        if held and key in ("", held.device.keys.private) and held.standing is not Standing.LEFT:
            return held
        if held and held.standing in (Standing.SEATED, Standing.PLAYING):
            raise OtherSeatError
        if held:
            held.forget()
        self._make_room()
        sitting = self._follow(table, key or self.network.new_key())
        if key:
            sitting.hold()
        return sitting

    def sit(self, sitting: Sitting, name: str) -> None:
        """Or change name."""
        self._storage.set(tables.NAME, clean_name(name))
        sitting.hold()
        sitting.table.say(lobby.sit(sitting.device.history, name))

    def leave(self, sitting: Sitting) -> None:
        """The table is forgotten once the goodbye has been sent."""
        device = sitting.device
        waits = sitting.standing in (Standing.SEATED, Standing.PLAYING, Standing.FULL)
        if sitting.seat and waits and not device.stage.over:
            sitting.table.say(*goodbye(device))
        else:
            sitting.forget()

    def rematch(self, old: Sitting) -> Sitting:
        """The same keys at a new table, whose creator is the first person who played to the end."""
        history, stage = old.device.history, old.device.stage
        people = [stage.keys[seat] for seat in stage.people if not history.has_left(stage, seat)]
        me, table = old.device.keys, old.device.invitation.rematch(people[0])
        if new := self.sitting(table_id(table)):
            return new
        self._make_room()
        old.table.say(statement(Kind.REMATCH))
        new = self._follow(table, me.private)
        self.sit(new, lobby.names(history).get(me.public, ""))
        if me.public == table.creator:
            for level in filter(None, stage.levels):
                new.table.say(lobby.seat_bot(new.device.history, level))
            new.table.say(statement(Kind.EXPECT, "", len(people)))
        return new

    def _last_name(self) -> str:
        return clean_name(self._storage.get(tables.NAME) or "")

    def _follow(self, table: Invitation, key: str) -> Sitting:
        if not self.network.public_key(key):
            raise InvitationError(Fault.DAMAGED)
        if before := self._sittings.get(table_id(table)):
            before.close()
        sitting = self._sittings[table_id(table)] = Sitting(self._context, self._relays, table, key)
        return sitting

    def _make_room(self) -> None:
        if sum(seat.listed for seat in tables.seats(self._storage)) >= MAX_TABLES:
            raise TooManyTablesError
