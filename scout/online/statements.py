"""All that a device can say, one statement to a line, and the messages that hold them.

A statement is never taken back, so it does not matter how often or in what order it arrives.
"""

import re
from enum import StrEnum
from typing import NamedTuple

from scout.errors import MalformedError
from scout.levels import LEVELS
from scout.online.digest import ID, digest

VERSION = 1
MESSAGE_BYTES = 5000  # encrypted and signed, that stays under the 8 KB that relays take
REACTIONS = ("👏", "😮", "😂", "😬", "🤔", "👋")


class Kind(StrEnum):
    # About the table.
    SIT = "sit"  # how many places its author saw claimed, and a name
    BOT = "bot"  # the same number, and a level
    REMOVE = "remove"  # a key, or a bot's statement
    EXPECT = "expect"  # how many people make a rematch start by itself
    LEAVE = "leave"
    REMATCH = "rematch"
    REACT = "react"  # alone in a message that nobody keeps
    # Steps. Each leads on from the stage that it is `at`.
    START = "start"  # a key or a level for each seat
    DEAL = "deal"  # a commitment to each card
    MOVE = "move"  # the move, and each card shown, with its salt
    STUCK = "stuck"  # the hand that proves it
    RELIEVE = "relieve"  # the seat that a bot takes over, and whether to deal again
    # Notes on a stage.
    HANDS = "hands"  # a seat, and hands encrypted to it
    FLIP = "flip"  # a seat, and its choice
    OPEN = "open"  # a seat, and its hand
    VOTE = "vote"  # the seat that a bot should take over


STEPS = frozenset({Kind.START, Kind.DEAL, Kind.MOVE, Kind.STUCK, Kind.RELIEVE})

_KEY = "[0-9a-f]{64}"
_LEVEL = "|".join(LEVELS)
_SEAT = "[0-4]"
_CARD = "[0-9]{1,2}/[0-9]{1,2}"
_SHOWN = f"{_CARD}(?::{ID})?"
HAND = f"{ID}(?: {_CARD}){{9,12}}"
_FIELDS = {
    Kind.SIT: ("", "[0-9]{1,3}", ".{,100}"),
    Kind.BOT: ("", "[0-9]{1,3}", _LEVEL),
    Kind.REMOVE: ("", f"{_KEY}|{ID}"),
    Kind.EXPECT: ("", "[1-5]"),
    Kind.LEAVE: ("",),
    Kind.REMATCH: ("",),
    Kind.REACT: ("", "|".join(REACTIONS)),
    Kind.START: (ID, f"{_KEY}(?: (?:{_KEY}|{_LEVEL})){{1,4}}"),
    Kind.DEAL: (ID, f"{ID}(?: {ID}){{,44}}"),
    Kind.MOVE: (ID, "[a-z0-9 -]{1,48}", f"(?:{_SHOWN}(?: {_SHOWN}){{,9}})?"),
    Kind.STUCK: (ID, HAND),
    Kind.RELIEVE: (ID, _SEAT, "play on|deal again"),
    Kind.HANDS: (ID, _SEAT, "[A-Za-z0-9+/=]{1,1000}"),
    Kind.FLIP: (ID, _SEAT, "keep|flip"),
    Kind.OPEN: (ID, _SEAT, HAND),
    Kind.VOTE: (ID, _SEAT),
}
_PATTERNS = {
    kind.value: re.compile(r"\|".join(f"({field})" for field in fields))
    for kind, fields in _FIELDS.items()
}


class NewerVersionError(MalformedError):
    """A message from a version of the game that this one cannot follow."""


class Statement(NamedTuple):
    kind: Kind
    at: str  # the id of the stage that it is about, if any
    fields: tuple[str, ...]

    @property
    def id(self) -> str:
        """The same whoever says it, so two devices that take one step agree."""
        return digest(self)

    def __str__(self) -> str:
        return "|".join((self.kind, self.at, *self.fields))


def statement(kind: Kind, at: str = "", *fields: object) -> Statement:
    return Statement(kind, at, tuple(map(str, fields)))


def parse(line: str) -> Statement:
    kind, _, rest = line.partition("|")
    found = _PATTERNS[kind].fullmatch(rest) if kind in _PATTERNS else None
    if found is None:
        raise MalformedError("this is not a statement")
    return Statement(Kind(kind), found[1], found.groups()[1:])


def reaction(text: str) -> str:
    """The reaction that a message is, if it is one."""
    return next((r for r in REACTIONS if text == write([str(statement(Kind.REACT, "", r))])), "")


def write(lines: list[str]) -> str:
    return "\n".join([f"SCOUT table {VERSION}", *lines])


def fits(text: str) -> bool:
    return len(text) <= MESSAGE_BYTES and len(text.encode(errors="replace")) <= MESSAGE_BYTES


def read(text: str) -> list[str]:
    """A message's lines, each of them yet to be parsed."""
    found = re.match(r"SCOUT table ([1-9][0-9]{0,3})\n", text)
    if found and int(found[1]) > VERSION:
        raise NewerVersionError("this message is from a newer version of the game")
    if not found or not fits(text) or re.search("[\ud800-\udfff]", text):
        raise MalformedError("this is not a table's message")
    return text[found.end() :].split("\n")
