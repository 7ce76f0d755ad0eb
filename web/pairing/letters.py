"""What a device says to the others. A letter is compressed, and cut into messages."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from scout.online.digest import digest
from scout.online.messages import Message
from scout.online.statements import SENT_BYTES
from web.pairing.link import SECRET
from web.saves import bounded_json
from web.saves.merge import Contents
from web.saves.pairing import UNPAIRED

VERSION = 1
_HEADING = "SCOUT devices "
_PART = re.compile(rf"{_HEADING}{VERSION}\n([0-9a-f]{{8}}) ([0-9]{{1,3}}) ([0-9]{{1,3}})\n(.+)")
_PART_LENGTH = SENT_BYTES - 50
_LARGEST = 2_000_000  # bytes in a letter


class Say(StrEnum):
    """What a letter is for. Each asks more of its readers than the one before."""

    ITEMS = ""
    HELLO = "hello"  # to a newcomer
    HAVE = "have"  # it lists all that its author has had, so that the others send the rest
    ASK = (
        "ask"  # the same, after a gap that may have held such a list: the others are to send theirs
    )


class Letter(NamedTuple):
    number: int
    latest: dict[str, int]  # these two are as `Group` has them
    gone: list[str]
    say: str
    contents: Contents
    have: str  # fingerprints
    leaving: str


class Received(NamedTuple):
    device: str
    letter: Letter


def device(public_key: str) -> str:
    return public_key[:12]


def write(letter: Letter) -> list[str]:
    packed = b64encode(zlib.compress(json.dumps(letter, separators=(",", ":")).encode())).decode()
    parts = [packed[at : at + _PART_LENGTH] for at in range(0, len(packed), _PART_LENGTH)]
    heading = f"{_HEADING}{VERSION}\n{digest(packed, size=4)}"
    return [f"{heading} {at} {len(parts)}\n{part}" for at, part in enumerate(parts)]


def is_newer(message: Message) -> bool:
    found = re.match(rf"{_HEADING}([0-9]{{1,4}})\n", message.text)
    return bool(found and int(found[1]) > VERSION)


def read(messages: Iterable[Message]) -> tuple[list[Received], list[Message]]:
    """The whole letters, each device's in order, and the messages that lack the rest of theirs."""
    parts: dict[tuple[str, str, int], dict[int, tuple[str, Message]]] = {}
    for message in messages:
        if (found := _PART.fullmatch(message.text)) and int(found[2]) < int(found[3]):
            letter = parts.setdefault((message.author, found[1], int(found[3])), {})
            letter[int(found[2])] = found[4], message
    whole, waiting = [], []
    for (author, _id, count), pieces in parts.items():
        if len(pieces) < count:
            waiting += [message for _piece, message in pieces.values()]
        elif opened := _opened("".join(pieces[at][0] for at in range(count))):
            whole.append(Received(device(author), opened))
    return sorted(whole, key=lambda each: each.letter.number), waiting


def _opened(packed: str) -> Letter | None:
    with suppress(ValueError, TypeError, zlib.error):
        text = zlib.decompressobj().decompress(b64decode(packed), _LARGEST).decode()
        letter = Letter(*bounded_json.loads(text))
        sound = (
            list(map(type, letter)) == [int, dict, list, str, dict, str, str]
            and all(type(number) is int for number in letter.latest.values())
            and all(type(text) is str for text in (*letter.gone, *letter.contents.values()))
            and re.fullmatch(f"|{UNPAIRED}|{SECRET}", letter.leaving)
        )
        return letter if sound else None
    return None
