"""What is said on the public board. There is no room in it for anything that a person types."""

import re
from typing import NamedTuple

from scout.errors import MalformedError
from scout.online.digest import ID, digest
from scout.online.strangers import NAMES

HEADING = "SCOUT strangers 1"
MOST_HEARD = 150  # voices that one call answers
_VOICE = "[0-9a-f]{8}"
_PATTERN = (
    rf"{HEADING}"
    rf"(?:\n(ask|answer) ({_VOICE})((?: {_VOICE}){{,{MOST_HEARD}}}))?"
    rf"(?:\ntable ([0-9a-f]{{64}}) ([0-9]{{1,3}}) ({ID}) ({ID}))?"
    rf"(?:\ngone ({ID}))?"
)


class Offer(NamedTuple):
    """An open seat. The list is unsigned, so only what is said at the table can be trusted."""

    creator: str  # the key that leads to the table
    name: str
    badge: str  # see `scout.online.marks`
    lock: str  # the hash of a secret word, which its author reveals to withdraw the offer


class Announcement(NamedTuple):
    asking: bool  # whether it asks everyone who is waiting to answer
    voice: str  # the sender's random id, new for every search
    heard: tuple[str, ...]  # the ids of others, who can tell from this that it is fresh


class Posting(NamedTuple):
    call: Announcement | None = None
    offer: Offer | None = None
    gone: str = ""  # the word that withdraws an offer


def lock(word: str) -> str:
    return digest("lock", word)


def write(notice: Posting) -> str:
    lines, (call, offer, gone) = [HEADING], notice
    if call:
        lines.append(" ".join(["ask" if call.asking else "answer", call.voice, *call.heard]))
    if offer:
        lines.append(f"table {offer.creator} {NAMES.index(offer.name)} {offer.badge} {offer.lock}")
    return "\n".join([*lines, *[f"gone {gone}"] * bool(gone)])


def read(text: str) -> Posting:
    """Raises only `MalformedError`."""
    found = re.fullmatch(_PATTERN, text)
    if not found or int(found[5] or 0) >= len(NAMES):
        raise MalformedError("this is not a notice")
    verb, voice, heard, creator, name, badge, locked, gone = found.groups()
    return Posting(
        Announcement(verb == "ask", voice, tuple(heard.split())) if verb else None,
        Offer(creator, NAMES[int(name)], badge, locked) if creator else None,
        gone or "",
    )
