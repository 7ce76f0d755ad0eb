"""What this browser stores of a table besides its messages: its seat, and its finished game."""

import time

from scout.online import invitation, record
from scout.online.history import History
from scout.online.invitation import Invitation, InvitationError
from scout.online.status import Status
from scout.online.visit import Visit
from web.online import summary
from web.online.relays.channel import Connection
from web.saves import seen, tables
from web.saves.format import Origin, Save
from web.saves.games import Saves
from web.saves.tables import SavedSeat


class StoredSeat:
    def __init__(self, saves: Saves, table_id: str, table: Invitation, key: str) -> None:
        self._saves, self._storage, self._id = saves, saves.storage, table_id
        self._table, self._key = table, key
        self.seat: SavedSeat | None = None  # as this tab last worked it out
        self._filed = -1  # how many statements had been heard when the game was last filed
        self.read_again()

    def create(self) -> None:
        if self.seat is None:
            link = invitation.pack(self._table, self._key)
            self.seat = SavedSeat(self._id, link, unsent=False, time=int(time.time()))
            tables.store(self._storage, self.seat)

    def read_again(self) -> SavedSeat | None:
        """None unless what is stored is this very seat."""
        found = tables.load(self._storage, self._id)
        try:
            mine = found and invitation.unpack(found.link) == (self._table, self._key)
        except InvitationError:
            mine = False
        # Another tab's summary is not taken over, or the two would write in turn for ever.
        self.seat = (self.seat or found) if mine else None
        return found if mine else None

    def forget(self) -> None:
        self.seat = None
        tables.forget(self._storage, self._id)

    def update(self, history: History, visit: Visit, connection: Connection, news: bool) -> None:
        if self.seat is None:
            return
        status = visit.status
        # Until a relay has answered, nothing is known to be sent, though it may well have been.
        unsure = not (connection.connected or news)
        unsent = self.seat.unsent if unsure and not connection.sent else not connection.sent
        seat = self.seat._replace(
            read=status.read,
            state=summary.state(status, unsent),
            players=status.seating.players,
            you=-1 if status.you is None else status.you,
            unsent=unsent,
            time=int(time.time()) if news else self.seat.time,
            awaited=summary.awaited(status),
        )
        if status.game.over and self._filed != history.notes.count:
            self._filed = history.notes.count
            self._file_game(history, status)
        waits_changed = [wait[:3] for wait in seat.waits] != [w[:3] for w in visit.clock.waits]
        if seat != self.seat or waits_changed:
            self.seat = seat
            self.note_times(visit)

    def note_times(self, visit: Visit) -> None:
        """They change every second, so they are stored with other changes, and on leaving."""
        if self.seat and (stored := tables.load(self._storage, self._id)):
            self.seat = self.seat._replace(
                put_away=stored.put_away, last_here=visit.last_here, waits=visit.clock.waits
            )
            tables.store(self._storage, self.seat)

    def _file_game(self, history: History, status: Status) -> None:
        """Save the game under "Your games", and again as hands are opened, unless deleted."""
        saves, you = self._saves, status.you
        session = record.session(history)
        if you is None or session is None or saves.is_deleted(self._id):
            return
        if session.players[you].level:  # a bot finished the game for this player
            players = [
                p._replace(level=None) if s == you else p for s, p in enumerate(session.players)
            ]
            session = session._replace(players=tuple(players), assisted=True)
        save = Save(self._id, session, closed=True, origin=Origin.ONLINE, you=you)
        if saves.readable(self._id) != save:
            saves.store(save)
            seen.remember(saves, session.game.deal)
