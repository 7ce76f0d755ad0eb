"""The online tables at which this browser has a seat. Each holds a key."""

import json
import time
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple
from zlib import crc32

from scout.levels import LEVELS
from scout.session import Player
from web.saves import bounded_json, ledgers
from web.saves.storage import Storage

SEATS = "table:"  # then the table's id
MAIL = "mail:"  # then that, and the message's: a key each, so that no tab writes over another
SPARES = "spare:"  # then the mark of a second seat at one table, which a merge has brought
LEFT = "left"  # a ledger of the marks of the seats that the player has given up, on any device
FORGOTTEN = (
    "forgotten"  # the latest marks that this browser is through with, though others may not be
)
VERSION = 2

DAY = 24 * 60 * 60
LIFETIME = 60 * DAY  # of a message at a relay
_FINISHED_LIFETIME = 7 * DAY  # in case of a rematch, or of a hand that is opened late
_MOST_FORGOTTEN = 300
_MOST_FINISHED = 4  # that are kept once they are off the home screen


class TableState(StrEnum):
    """What a table is waiting for. `web.online.summary` works it out, and every screen shows it."""

    TURN = "turn"
    AGREE = "agree"  # for the player's answer to someone who asks for a seat, or for a bot
    START = "start"  # for the player to start, or to agree to
    REPLACED = "replaced"  # for the player to take their seat back from a bot
    OVERDUE = "overdue"  # for someone whose time is up
    UNSENT = "unsent"  # for a relay to take what the player has done
    LOBBY = "lobby"
    WAITING = "waiting"
    WATCHING = "watching"
    RESULT = "result"  # the game is over, and the player has not seen how
    REMATCH = "rematch"  # somebody else has asked for one
    DONE = "done"
    OUT = "out"  # the table has no place for the player after all
    LEFT = "left"


NEEDS_ME = (
    TableState.TURN,
    TableState.AGREE,
    TableState.START,
    TableState.REPLACED,
    TableState.OVERDUE,
)
_FINISHED = (
    TableState.RESULT,
    TableState.REMATCH,
    TableState.DONE,
    TableState.OUT,
    TableState.LEFT,
)


class SavedSeat(NamedTuple):
    """A seat at an online table. It has all that a list shows, so lists need no online code."""

    id: str
    link: str  # the table's secret and the seat's key
    read: int = 0  # how many rounds' scores the player has gone on from
    state: TableState = TableState.LOBBY
    players: tuple[Player, ...] = ()
    you: int = 0
    unsent: bool = True
    time: int = 0  # of the last message, in seconds since 1970
    # Version 1 ends here.
    awaited: tuple[int, ...] = ()
    put_away: str = ""  # the state in which the player took it off the home screen
    last_here: int = 0
    waits: tuple[tuple[str, int, int, float], ...] = ()  # as `scout.online.clock` counts them

    @property
    def mark(self) -> str:
        """An id for this seat that gives away no key."""
        code = self.link.rpartition(".")[2]  # a link's version says nothing about its seat
        return f"{self.id}-{crc32(ascii(code).encode()):08x}"

    @property
    def placed(self) -> bool:
        return self.you >= 0 and self.state not in (TableState.OUT, TableState.LEFT)

    @property
    def age(self) -> float:
        return time.time() - self.time

    @property
    def expired(self) -> bool:
        return self.age > LIFETIME and not self.unsent

    @property
    def finished(self) -> bool:
        return self.state in _FINISHED or self.expired

    @property
    def listed(self) -> bool:
        return self.state not in (TableState.DONE, TableState.LEFT, self.put_away)

    @property
    def followed(self) -> bool:
        """Whether news may come, or has yet to go out."""
        return self.unsent or not self.finished or self.age < _FINISHED_LIFETIME


def load(storage: Storage, table_id: str) -> SavedSeat | None:
    return parse(SEATS + table_id, storage.get(SEATS + table_id))


def parse(key: str, text: str | None) -> SavedSeat | None:
    with suppress(ValueError, TypeError, KeyError):
        version, *fields = bounded_json.loads(text)
        seat = SavedSeat(key.partition(":")[2].partition("-")[0], *fields)
        players = tuple(Player(str(n), v if v in LEVELS else None) for n, v in seat.players)
        kinds = [type(each) for each in (seat.link, seat.read, seat.you, seat.time, seat.last_here)]
        if version in (1, VERSION) and kinds == [str, int, int, int, int]:
            return seat._replace(
                state=TableState(seat.state),
                unsent=bool(seat.unsent),
                put_away=str(seat.put_away),
                players=players,
                awaited=tuple(at for at in range(len(players)) if at in seat.awaited),
                waits=tuple((str(a), int(b), int(c), float(d)) for a, b, c, d in seat.waits),
            )
    return None


def dump(seat: SavedSeat) -> str:
    return json.dumps([VERSION, *seat[1:]])


def store(storage: Storage, seat: SavedSeat) -> None:
    storage.set(SEATS + seat.id, dump(seat))


def spares(storage: Storage, table_id: str) -> list[SavedSeat]:
    found = [parse(*each) for each in storage.items(f"{SPARES}{table_id}-").items()]
    return sorted(filter(None, found), key=lambda seat: (not seat.placed, seat.time))


def switch(storage: Storage, spare: SavedSeat) -> None:
    """Follow this seat, and keep the one that was followed spare."""
    if held := load(storage, spare.id):
        storage.set(SPARES + held.mark, dump(held._replace(time=int(time.time()))))
    storage.set(SEATS + spare.id, dump(spare), replacing=SPARES + spare.mark)


def put_away(storage: Storage, table_id: str) -> None:
    """Hide the table from the home screen, until its state changes."""
    if seat := load(storage, table_id):
        store(storage, seat._replace(put_away=seat.state))


def forget(storage: Storage, table_id: str) -> None:
    """A seat that has been left is gone from every device, and makes way for a spare one."""
    held, others = load(storage, table_id), spares(storage, table_id)
    for key in [SEATS + table_id, *storage.keys(f"{MAIL}{table_id}:")]:
        storage.remove(key)
    if held and held.state is TableState.LEFT:
        ledgers.enter(storage, LEFT, {held.mark: 1})
        if others:
            switch(storage, others[0])
    elif held:
        marks = [*forgotten(storage), *(seat.mark for seat in (held, *others))]
        storage.set(FORGOTTEN, " ".join(marks[-_MOST_FORGOTTEN:]))
        for spare in others:
            storage.remove(SPARES + spare.mark)


def forgotten(storage: Storage) -> list[str]:
    return (storage.get(FORGOTTEN) or "").split()


def seats(storage: Storage) -> list[SavedSeat]:
    """Those that need the player first, then the latest."""
    found = [load(storage, key.removeprefix(SEATS)) for key in storage.keys(SEATS)]
    return sorted(filter(None, found), key=lambda seat: (seat.state not in NEEDS_ME, -seat.time))


def tidy(storage: Storage) -> list[SavedSeat]:
    """Forget the tables that the player is through with, and return those to follow."""
    through = [seat for seat in seats(storage) if not (seat.listed or seat.unsent)]
    for number, seat in enumerate(through):
        if number >= _MOST_FINISHED or not seat.followed:
            forget(storage, seat.id)
    return [seat for seat in seats(storage) if seat.followed]
