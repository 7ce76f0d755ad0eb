"""The clubs that this player is in. Each is one small value, from which the rest is fetched."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from web.saves import bounded_json
from web.saves.storage import Storage

CLUBS = "club:"  # then the club's id
VERSION = 1


class Membership(NamedTuple):
    id: str
    link: str  # the club's secret and the member's key, packed as a table's seat is
    name: str = ""  # the club's, so that a list of clubs loads no more code
    founder: bool = False
    joined: int = 0  # in seconds since 1970
    changes: int = 0  # grows with each change to this value
    left: bool = False  # the value stays, so that an older copy cannot undo the leaving


def read(club_id: str, text: str | None) -> Membership | None:
    with suppress(ValueError, TypeError):
        version, *fields = bounded_json.loads(text)
        if version == VERSION and list(map(type, fields)) == [str, str, bool, int, int, bool]:
            return Membership(club_id, *fields)
    return None


def write(membership: Membership) -> str:
    return json.dumps([VERSION, *membership[1:]])


def merged(one: str, other: str) -> str:
    """Of two values for one club, the one to keep, whichever way round they are given.

    Of two members' keys that is the founder's, or else the first to have joined.
    """

    def worth(text: str) -> tuple[object, ...]:
        found = read("", text)
        return (found.founder, -found.joined, found.changes, text) if found else ()

    return max(one, other, key=worth)


def load(storage: Storage, club_id: str) -> Membership | None:
    return read(club_id, storage.get(CLUBS + club_id))


def store(storage: Storage, membership: Membership) -> None:
    storage.set(CLUBS + membership.id, write(membership))


def memberships(storage: Storage) -> list[Membership]:
    """Those that have not been left, the oldest first."""
    found = [read(key.removeprefix(CLUBS), text) for key, text in storage.items(CLUBS).items()]
    return sorted((each for each in found if each and not each.left), key=lambda m: m.joined)


def entry(game_id: str, totals: Iterable[tuple[str, int]]) -> str:
    """The key of a `Route.CLUB_ENTRY`, from the 2 to 5 names and totals of a game with real cards.

    That screen matches the names to members, and asks before it counts the game. Entering the
    same `game_id` again corrects it.
    """
    return json.dumps([game_id, list(totals)])
