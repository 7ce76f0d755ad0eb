"""The tables that members have opened for a club."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from scout.clubs.notes import ClubNotes
from scout.clubs.statements import ClubKind, short_id
from scout.online import invitation
from scout.online.invitation import Invitation, InvitationError


class ClubTable(NamedTuple):
    id: str
    time: int  # when it was opened, by its opener's clock
    opener: str
    link: str  # what follows `#table=`
    begun: bool
    ended: bool


def table_id(table: Invitation) -> str:
    return short_id("table", *table)


def tables(notes: ClubNotes, people: Container[str]) -> dict[str, ClubTable]:
    """By id, the oldest first."""

    def named(kind: ClubKind, field: int = 0) -> set[str]:
        return {fields[field] for author, fields in notes.said(kind) if author in people}

    begun, ended = named(ClubKind.BEGUN), named(ClubKind.CLOSED) | named(ClubKind.RESULT, 1)
    opened = [
        (int(time), by, link) for by, (time, link) in notes.said(ClubKind.TABLE) if by in people
    ]
    found: dict[str, ClubTable] = {}
    for time, opener, link in sorted(opened):
        if (key := _linked(link)) and key not in found:
            found[key] = ClubTable(key, time, opener, link, key in begun, key in ended)
    return found


@lru_cache(maxsize=4096)
def _linked(link: str) -> str:
    """The id of the table that this link invites to, or nothing if it is no invitation."""
    try:
        table, seat = invitation.unpack(link)
    except InvitationError:
        return ""
    return "" if seat else table_id(table)
