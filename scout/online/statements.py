"""All that a device can say, one statement to a line, and the messages that hold them.

A statement is never taken back, so it does not matter how often or in what order it arrives.
"""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from scout.errors import MalformedError
from scout.levels import LEVELS
from scout.online.digest import ID, digest

VERSION = 2
MESSAGE_BYTES = 5000  # the most that is read
SENT_BYTES = 2500  # the most that is written: encrypted, it fits the 4,096 that some relays allow
MOST_COUNTED = 9999  # the largest count that a statement holds
REACTIONS = ("👏", "😮", "😂", "😬", "🤔", "👋")


class Kind(StrEnum):
    """Each comment lists the fields that follow the statement's `at`."""

    # About the table. Their `at` is empty.
    SIT = "sit"  # how many places its author saw claimed, and a name
    BOT = "bot"  # the same number, and a level
    REMOVE = "remove"  # a key, or the id of a bot's statement
    FACE = "face"  # how many of these its author has said, and a face
    NEXT = "next"  # the public key that its author will have at a rematch
    MEMBER = "member"  # a club whose table this is, and who its author is there
    LENGTH = "length"  # how many of these its author has said, and how long the game is to be
    READY = "ready"  # its author agrees to start
    KEYS = "keys"  # the number of a deal, and a dealer's public key for each deal from that one on
    AGAIN = "again"  # at a rematch, of the last game: a seat, a key or level, wins so far, a name
    ASK = "ask"  # the seat that its author would like, in a game that has begun
    ADMIT = "admit"  # that seat, and the key that may have it
    REFUSE = "refuse"  # the key that may not
    TIME = "time"  # how many of these its author has said, and its clock when it last decided
    CALL = "call"  # a browser, how many of these it has said, and the topic that calls it, if any
    BADGE = "badge"  # among strangers: see `scout.online.marks`
    MARK = "mark"  # the same, sealed to the opponent
    WELCOME = "welcome"  # the key of the stranger whom the creator's device has chosen
    LEAVE = "leave"
    REMATCH = "rematch"
    # Steps. Each leads on from the stage that it is `at`.
    START = "begin"  # a key or a level for each seat, the seat that cuts first, and a length
    DEAL = "dealt"  # the id of the cut, the cards if they are not the whole deck, and their tags
    MOVE = "move"  # the move, and each card shown, with its proof
    STUCK = "stuck"  # the hand that proves it
    SEAT = "seat"  # a seat, and the key that now plays it, or "bot"
    REDEAL = "redeal"  # the seat that cannot be played on
    WIN = "win"  # its author takes the win from the only other person
    # Notes on whatever their `at` names.
    PACE = "pace"  # on the lobby or the start: how many its author has said there, and a pace
    CUT = "cut"  # on a deal's plan: the dealer's public key, and a commitment for each place
    BLINDED = "blinded"  # on a cut: a blinded token for each place
    SEALED = "sealed"  # on a shuffle: a seat, a part of its hand, whom it is for, and that part
    SEED = "seed"  # on a shuffle whose round is over: "cut" or "deal", and that seed
    FLIP = "flip"  # on a deal: a seat, and its choice
    OPEN = "open"  # on a round's last step: a seat, and its hand
    VOTE = "vote"  # on a decision: the seat that a bot should take over
    BACK = "back"  # on a seat's last change: the seat that its author wants back
    CALLED = "called"  # on an occasion for calling someone: its author has done so
    # Signals. Each is alone in a message that nobody keeps.
    REACT = "react"
    HERE = "here"  # why it says so, and for how many seconds it has seen the table wait
    AWAY = "away"
    WHO = "who"  # asks who is here, though its author is not
    NUDGE = "nudge"  # a seat
    # Only at tables of version 1.
    OLD_START = "start"  # a key or a level for each seat
    OLD_DEAL = "deal"  # a commitment to each card
    OLD_HANDS = "hands"  # on a deal: a seat, and hands encrypted to it
    OLD_RELIEVE = "relieve"  # the seat that a bot takes over, and whether to deal again
    OLD_EXPECT = "expect"  # how many people make a rematch start by itself


STEPS = frozenset(
    {Kind.START, Kind.DEAL, Kind.MOVE, Kind.STUCK, Kind.SEAT, Kind.REDEAL, Kind.WIN}
    | {Kind.OLD_START, Kind.OLD_DEAL, Kind.OLD_RELIEVE}
)
VERSION_1 = frozenset(
    {Kind.SIT, Kind.BOT, Kind.REMOVE, Kind.LEAVE, Kind.REMATCH, Kind.REACT, Kind.MOVE, Kind.STUCK}
    | {Kind.FLIP, Kind.OPEN, Kind.VOTE}
    | {kind for kind in Kind if kind.name.startswith("OLD_")}
)


def _list(item: str, most: int) -> str:
    return f"{item}(?: {item}){{,{most - 1}}}"


_KEY = "[0-9a-f]{64}"
_POINT = "[A-Za-z0-9+/]{43}"
_CIPHER = "[A-Za-z0-9+/=]{1,1200}"
_LEVEL = "|".join(LEVELS)
_SEAT = "[0-4]"
_COUNT = "[0-9]{1,4}"
_LENGTH = "one|full"  # one round, or one for each player
_NAME = ".{,100}"
_CARD = "[0-9]{1,2}/[0-9]{1,2}"
_TOKEN = rf"[0-9]{{1,2}}\.{ID}"  # with its output
_SHOWN = rf"{_CARD}(?::{ID}(?:\.{_TOKEN})?)?"
_SEATS = _list(f"(?:{_KEY}|{_LEVEL})", 5)
HAND = f"{ID} {_list(_TOKEN, 12)}"
OLD_HAND = f"{ID} {_list(_CARD, 12)}"
_FIELDS = {
    Kind.SIT: ("", "[0-9]{1,3}", _NAME),
    Kind.BOT: ("", "[0-9]{1,3}", _LEVEL),
    Kind.REMOVE: ("", f"{_KEY}|{ID}"),
    Kind.FACE: ("", _COUNT, "[a-z]{1,16}"),
    Kind.NEXT: ("", _KEY),
    Kind.MEMBER: ("", "[0-9a-f]{12}", "[0-9a-f]{12}"),
    Kind.LENGTH: ("", _COUNT, _LENGTH),
    Kind.READY: ("",),
    Kind.KEYS: ("", _COUNT, _list(_POINT, 8)),
    Kind.AGAIN: ("", _SEAT, f"{_KEY}|{_LEVEL}", _COUNT, _NAME),
    Kind.ASK: ("", _SEAT),
    Kind.ADMIT: ("", _SEAT, _KEY),
    Kind.REFUSE: ("", _KEY),
    Kind.TIME: ("", _COUNT, "[0-9]{1,10}"),
    Kind.CALL: ("", "[0-9a-f]{8}", _COUNT, "(?:[0-9a-f]{32})?"),
    Kind.BADGE: ("", ID),
    Kind.MARK: ("", _CIPHER),
    Kind.WELCOME: ("", _KEY),
    Kind.LEAVE: ("",),
    Kind.REMATCH: ("",),
    Kind.START: (ID, _SEATS, _SEAT, _LENGTH),
    Kind.DEAL: (ID, ID, f"(?:{_list(_CARD, 22)})?", _list(ID, 45)),
    Kind.MOVE: (ID, "[a-z0-9 -]{1,48}", f"(?:{_list(_SHOWN, 10)})?"),
    Kind.STUCK: (ID, f"{HAND}|{OLD_HAND}"),
    Kind.SEAT: (ID, _SEAT, f"{_KEY}|bot"),
    Kind.REDEAL: (ID, _SEAT),
    Kind.WIN: (ID,),
    Kind.PACE: (ID, _COUNT, "auto|live|slow"),
    Kind.CUT: (ID, _POINT, _list(ID, 45)),
    Kind.BLINDED: (ID, _list(_POINT, 45)),
    Kind.SEALED: (ID, _SEAT, "cut|deal|hand", "[0-9a-f]{16}", _CIPHER),
    Kind.SEED: (ID, "cut|deal", _KEY),
    Kind.FLIP: (ID, _SEAT, "keep|flip"),
    Kind.OPEN: (ID, _SEAT, f"{HAND}|{OLD_HAND}"),
    Kind.VOTE: (ID, _SEAT),
    Kind.BACK: (ID, _SEAT),
    Kind.CALLED: (ID,),
    Kind.REACT: ("", "|".join(REACTIONS)),
    Kind.HERE: ("", "asking|answering|still", "[0-9]{1,7}"),
    Kind.AWAY: ("",),
    Kind.WHO: ("",),
    Kind.NUDGE: ("", _SEAT),
    Kind.OLD_START: (ID, _SEATS),
    Kind.OLD_DEAL: (ID, _list(ID, 45)),
    Kind.OLD_HANDS: (ID, _SEAT, _CIPHER),
    Kind.OLD_RELIEVE: (ID, _SEAT, "play on|deal again"),
    Kind.OLD_EXPECT: ("", "[1-5]"),
}
# Compiled on first use, by `re`'s own cache: most tables never meet most kinds.
_PATTERNS = {
    kind.value: r"\|".join(f"({field})" for field in fields) for kind, fields in _FIELDS.items()
}


class NewerVersionError(MalformedError):
    """A message from a version of the game that this one cannot follow."""


class Statement(NamedTuple):
    kind: Kind
    at: str  # the id of what it is about, if that is not the table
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
    found = re.fullmatch(_PATTERNS[kind], rest) if kind in _PATTERNS else None
    if found is None:
        raise MalformedError("this is not a statement")
    return Statement(Kind(kind), found[1], found.groups()[1:])


def write(said: Iterable[Statement | str], table_version: int = VERSION) -> str:
    """At a table of version 1, a message is of that version too if it can be, for older pages."""
    lines = [str(each) for each in said]
    old = table_version == 1 and all(line.partition("|")[0] in VERSION_1 for line in lines)
    return "\n".join([f"SCOUT table {1 if old else VERSION}", *lines])


def read(text: str) -> list[str]:
    """A message's lines, each of them yet to be parsed."""
    found = re.match(r"SCOUT table ([1-9][0-9]{0,3})\n", text)
    if found and int(found[1]) > VERSION:
        raise NewerVersionError("this message is from a newer version of the game")
    if not found or re.search("[\ud800-\udfff]", text) or len(text.encode()) > MESSAGE_BYTES:
        raise MalformedError("this is not a table's message")
    return text[found.end() :].split("\n")
