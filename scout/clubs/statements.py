"""All that a member can say in a club, one statement to a line.

A statement is never taken back, so it does not matter how often or in what order it arrives.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from scout.errors import MalformedError
from scout.levels import LEVELS
from scout.online.digest import digest
from scout.online.statements import SENT_BYTES, NewerVersionError

VERSION = 1
GUEST = "guest"  # in a result, a person who is no member
MOST_POINTS = 999
LONGEST_RECORD = 2400  # characters


class ClubKind(StrEnum):
    """Each comment lists the fields. Of those that begin with a count, the highest holds."""

    # The founder's.
    NAME = "name"  # a count, and the club's name
    ADMIT = "admit"  # the key of a member, who now keeps their place when the link changes
    REMOVE = "remove"  # a member, and how many results they had said
    MOVED = "moved"  # a member, and the next link's secret, sealed to them
    # Any member's.
    JOIN = "join"  # a count, how many had joined before, a face and a name
    LEAVE = "leave"  # a count, which goes on from that of JOIN
    TABLE = "table"  # when it was opened, and its link
    BEGUN = "begun"  # a table
    CLOSED = "closed"  # a table that will have no result
    # How many results its author has heard, a table, when it was opened, a digest of its moves,
    # and each seat's player and total, with "!" for a person who did not play to the end.
    RESULT = "result"
    QUIT = "quit"  # a table that its author has left in the middle of the game
    RECORD = "record"  # the digest of a game's moves, how many hands are guessed, and the game
    ENTRY = "entry"  # a count, a game with real cards, its time, and its seats as in a result
    STRIKE = "strike"  # an entry that is not to count


_ID, _COUNT, _TIME, _NAME = "[0-9a-f]{12}", "[0-9]{1,6}", "[0-9]{1,10}", ".{,100}"
_SEAT = f"(?:{_ID}|{GUEST}|{'|'.join(LEVELS)}):-?[0-9]{{1,3}}!?"
_SEATS = f"{_SEAT}(?: {_SEAT}){{1,4}}"
_FIELDS = {
    ClubKind.NAME: (_COUNT, _NAME),
    ClubKind.ADMIT: ("[0-9a-f]{64}",),
    ClubKind.REMOVE: (_ID, _COUNT),
    ClubKind.MOVED: (_ID, "[A-Za-z0-9+/=]{1,200}"),
    ClubKind.JOIN: (_COUNT, _COUNT, "[a-z0-9 -]{,32}", _NAME),
    ClubKind.LEAVE: (_COUNT,),
    ClubKind.TABLE: (_TIME, "[A-Za-z0-9._-]{1,100}"),
    ClubKind.BEGUN: (_ID,),
    ClubKind.CLOSED: (_ID,),
    ClubKind.RESULT: (_COUNT, _ID, _TIME, _ID, _SEATS),
    ClubKind.QUIT: (_ID,),
    ClubKind.RECORD: (_ID, "[0-9]{1,2}", f"[A-Za-z0-9+/=]{{1,{LONGEST_RECORD}}}"),
    ClubKind.ENTRY: (_COUNT, _ID, _TIME, _SEATS),
    ClubKind.STRIKE: (_ID,),
}
_PATTERNS = {
    kind.value: (kind, re.compile(r"\|".join(f"({field})" for field in fields)))
    for kind, fields in _FIELDS.items()
}


class ClubStatement(NamedTuple):
    kind: ClubKind
    fields: tuple[str, ...]

    def __str__(self) -> str:
        return "|".join((self.kind, *self.fields))


def short_id(*parts: object) -> str:
    """A short id: of a public key for a member, and of an invitation for a table."""
    return digest(*parts, size=6)


def statement(kind: ClubKind, *fields: object) -> ClubStatement:
    return ClubStatement(kind, tuple(map(str, fields)))


def parse(line: str) -> ClubStatement:
    word, _, rest = line.partition("|")
    if word in _PATTERNS and (found := _PATTERNS[word][1].fullmatch(rest)):
        return ClubStatement(_PATTERNS[word][0], found.groups())
    raise MalformedError("this is not a statement")


def write(lines: Iterable[str]) -> str:
    return "\n".join([f"SCOUT club {VERSION}", *lines])


def read(text: str) -> list[str]:
    """A message's lines, each of them yet to be parsed."""
    found = re.match(r"SCOUT club ([1-9][0-9]{0,3})\n", text)
    if found and int(found[1]) > VERSION:
        raise NewerVersionError("this message is from a newer version of the game")
    if not found or re.search("[\ud800-\udfff]", text) or len(text.encode()) > SENT_BYTES:
        raise MalformedError("this is not a club's message")
    return text[found.end() :].split("\n")
