"""Links: a record packed small for a URL, and finding a link in whatever an app made of it."""

import base64
import re
import zlib
from typing import Literal, cast, get_args

from scout import record
from scout.errors import expect
from scout.record import MAX_BYTES, Cause, RecordError
from scout.record.text import INVISIBLE, check_text
from scout.session import Session

Kind = Literal[
    "deal", "game", "daily", "puzzle", "table", "club", "pair", "challenge", "analysis", "course"
]

_WRAP = r"[\s>]{0,20}"  # mail may break a line anywhere, and quote the next
_ESCAPE = f"%{_WRAP}(?:25){{0,9}}([0-9A-Fa-f]){_WRAP}([0-9A-Fa-f])"  # each wrapper adds a 25
_START = f"#{_WRAP}({'|'.join(map(_WRAP.join, get_args(Kind)))}){_WRAP}="
# A gap, which may hold the `[10:02] Ann:` of a second message, and a piece of the payload.
_PIECE = r"([\s>]*+(?:(?<=\s)\[[^\]\n]{1,40}\][^:\n]{1,40}: )?)([\w.~-]++)(?!:[\d/])"
_WORD = r"(?:[A-Z]?[a-z]{1,20}|I|[._-]+)\.*"
# A short payload has no checksum to mark its end, so its form must: what follows is chat.
_SHORT = {
    "daily": r"\d{4}-\d\d-\d\d",
    "puzzle": r"(?i)daily|[0-9a-f]{7}",
    "analysis": r".*?players_\d",
}
_LONG = 32  # characters: a shorter payload, such as a date, ends at the first space


def pack(session: Session) -> str:
    packed = zlib.compress(record.write(session).encode())
    # Zeros make the text end in "A". Chat apps leave a last "=", "-" or "_" out of a link.
    return base64.urlsafe_b64encode(packed + bytes(3 - len(packed) % 3)).decode()


def unpack(text: str) -> Session:
    """Ignores spaces, line breaks and words after the link. Any text gives only `RecordError`."""
    check_text(text)
    code = re.sub(r"[^\w-]", "", text, flags=re.ASCII)
    stream = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(code[: len(code) // 4 * 4])
        data = stream.decompress(packed, MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise RecordError(Cause.BAD_LINK) from None
    if len(data) <= MAX_BYTES and not stream.eof:  # only the end holds the checksum
        raise RecordError(Cause.BAD_LINK)
    return record.read(record.decode(data))


def read(text: str) -> Session:
    """The record in `text`, or else the game that its link holds."""
    try:
        return record.read(text)
    except RecordError as error:
        found = fragment(text) if error.cause is Cause.NOT_A_RECORD else None
        if found is None:
            raise
    kind, payload = found
    if kind not in ("deal", "game"):
        raise RecordError(Cause.NO_GAME)
    return unpack(payload)


def fragment(text: str) -> tuple[Kind, str] | None:
    """The first `#kind=payload` in `text`, even if percent-encoded, wrapped or amid words.

    A payload is made of ASCII letters, digits and `_-.~`, and ends in a letter or a digit.
    """
    if "%" in expect(text, str, "a link"):
        from urllib.parse import unquote

        text = unquote(re.sub(_ESCAPE, r"%\1\2", text))
    text = INVISIBLE.sub("", text).replace("\\", "")  # Markdown writes `\_`
    text = re.sub(r"[^\S\r\n]", " ", text)
    best: tuple[Kind, str] | None = None
    for found in re.finditer(_START, text, re.ASCII | re.IGNORECASE):
        kind, payload = re.sub(r"\W", "", found[1]).lower(), _payload(text, found.end())
        if kind in _SHORT and (whole := re.match(_SHORT[kind], payload)):
            payload = whole[0]
        # Mail shows a link cut short, and gives the whole of it afterwards.
        if best is None or (kind == best[0] and payload.startswith(best[1])):
            best = cast(Kind, kind), payload
    return best


def like_position(text: str) -> bool:
    """Whether it begins as a position does, which `scout.analysis.text` may then read."""
    start = r"\W*(?:(?:my|on|the|position)\W+)*(?:(?:hand|table|players|others)\W*)?\d\d?(?!\d)"
    return bool(re.match(start, text[:100], re.IGNORECASE))


def _payload(text: str, start: int) -> str:
    next_piece, word = re.compile(_PIECE, re.ASCII).match, re.compile(_WORD).fullmatch
    pieces: list[str] = []
    at = start
    while found := next_piece(text, at):
        gap, piece = found.groups()
        wrapped = "\n" in gap or "\r" in gap or found.end() - start >= _LONG
        if pieces and (word(piece) or not wrapped):
            break
        pieces.append(piece)
        at = found.end()
    return "".join(pieces).rstrip(".")
