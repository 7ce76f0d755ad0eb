"""The online tables at which this browser has a seat. They hold keys, so no backup has them."""

import json
import time
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from scout.levels import LEVELS
from scout.session import Player
from web.saves.storage import Storage

SEATS = "table:"  # then the table's id
MAIL = "mail:"  # then that, and the message's: a key each, so that no tab writes over another
NAME = "name"
VERSION = 1

DAY = 24 * 60 * 60
LIFETIME = 60 * DAY  # of a message at a relay
_AFTERGLOW = 60 * 60  # a finished table is followed for this long, in case of a rematch


class State(StrEnum):
    LOBBY = "lobby"
    TURN = "turn"
    WAITING = "waiting"
    RESULT = "result"  # the game is over, and the player has not seen how
    REMATCH = "rematch"  # somebody else has asked for one
    DONE = "done"
    OUT = "out"  # the table has no place for the player after all
    LEFT = "left"


class Seat(NamedTuple):
    """With what a list needs, so that drawing one loads no online code."""

    id: str
    link: str  # the table's secret and the seat's key
    read: int = 0  # how many rounds' scores the player has gone on from
    state: State = State.LOBBY
    players: tuple[Player, ...] = ()
    you: int = 0
    loose_ends: bool = True  # a message is yet to be sent, or a hand to be opened
    time: int = 0  # of the last message, in seconds since 1970

    @property
    def age(self) -> float:
        return time.time() - self.time

    @property
    def listed(self) -> bool:
        return self.state not in (State.DONE, State.LEFT)

    @property
    def followed(self) -> bool:
        """Whether news may come, or has yet to go out."""
        if self.state in (State.LOBBY, State.TURN, State.WAITING):
            return self.age < LIFETIME
        return self.age < (7 * DAY if self.loose_ends else _AFTERGLOW)


def load(storage: Storage, table_id: str) -> Seat | None:
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        version, *fields = json.loads(storage.get(SEATS + table_id) or "")
        seat = Seat(table_id, *fields)
        players = tuple(Player(str(n), v if v in LEVELS else None) for n, v in seat.players)
        kinds = [type(each) for each in (seat.link, seat.read, seat.you, seat.time)]
        if version == VERSION and kinds == [str, int, int, int]:
            return seat._replace(state=State(seat.state), players=players)
    return None


def store(storage: Storage, seat: Seat) -> None:
    storage.set(SEATS + seat.id, json.dumps([VERSION, *seat[1:]]))


def forget(storage: Storage, table_id: str) -> None:
    for key in [SEATS + table_id, *storage.keys(f"{MAIL}{table_id}:")]:
        storage.remove(key)


def seats(storage: Storage) -> list[Seat]:
    """Those where it is the player's turn first, then the latest."""
    found = [load(storage, key.removeprefix(SEATS)) for key in storage.keys(SEATS)]
    return sorted(filter(None, found), key=lambda seat: (seat.state is not State.TURN, -seat.time))


def tidy(storage: Storage) -> list[Seat]:
    """Forget the tables that the player is through with, and return those to follow."""
    every = seats(storage)
    for seat in every:
        if not seat.listed and seat.age > 7 * DAY:
            forget(storage, seat.id)
    return [seat for seat in every if seat.followed]
