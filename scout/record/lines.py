"""The lines of a record, freed of what chat apps and editors do to text."""

import re
from typing import Literal, NamedTuple

from scout.errors import Reason
from scout.record.errors import MAX_BYTES, MAX_MOVES, Cause, RecordError
from scout.record.writer import VERSION

Kind = Literal["move", "flip", "hand", "player", "first", "seed", "daily", "assisted", "round"]

# Each is matched against a line in lower case, whose spaces are single.
_SEAT = r"p ?(\d) ?"
_PATTERNS: dict[Kind, re.Pattern[str]] = {
    "move": re.compile(_SEAT + r"((?:show|scout).*)"),
    "flip": re.compile(_SEAT + r"(keep|flip)"),
    "hand": re.compile(_SEAT + r"hand ?:(.*)"),
    "player": re.compile(_SEAT + r"([a-z]+) ?:.*"),
    "first": re.compile(r"first ?: ?" + _SEAT),
    "seed": re.compile(r"seed ?: ?(-?\d{1,100})"),
    "daily": re.compile(r"daily ?: ?(.*)"),
    "assisted": re.compile(r"assisted"),
    "round": re.compile(r"round ?(\d)( ?,? ?not begun)?"),
}
_HEADING = re.compile(r"scout record ?,? ?version ?([1-9]\d{0,8})\W*$")
_END = "end of record"
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


class Line(NamedTuple):
    number: int
    text: str  # as it was typed
    kind: Kind | None  # None for the last line
    fields: tuple[str, ...]

    def refusal(self, cause: Cause | Reason, text: str = "") -> RecordError:
        return RecordError(cause, self.number, text or self.text)


def record_lines(text: str) -> list[Line]:
    """The lines after the heading, down to the last. Whatever is around the record is dropped."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise RecordError(Cause.TOO_BIG)
    typed = text.splitlines()
    plain = [" ".join(line.split()) for line in _INVISIBLE.sub(" ", text).lower().splitlines()]
    plain = [line.lstrip("> ") for line in plain]  # a quoted e-mail
    start = _heading(typed, plain)
    if _END not in plain[start:]:
        raise RecordError(Cause.CUT_SHORT, len(typed))
    end = plain.index(_END, start)
    if sum(1 for line in plain[start:end] if _PATTERNS["move"].match(line)) > MAX_MOVES:
        raise RecordError(Cause.TOO_MANY_MOVES)
    for at in range(end, len(plain)):
        if _HEADING.search(plain[at]):  # a second record: which one is meant?
            raise RecordError(Cause.OUT_OF_PLACE, at + 1, typed[at])
    lines = [_line(at + 1, typed[at], plain[at]) for at in range(start + 1, end) if plain[at]]
    return [*lines, Line(end + 1, typed[end], None, ())]


def _heading(typed: list[str], plain: list[str]) -> int:
    for at, line in enumerate(plain):
        if found := _HEADING.search(line):
            if int(found[1]) > VERSION:
                raise RecordError(Cause.NEWER, at + 1, typed[at])
            return at
    raise RecordError(Cause.NOT_A_RECORD)


def _line(number: int, typed: str, plain: str) -> Line:
    for kind, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(plain):
            return Line(number, typed, kind, found.groups(""))
    raise RecordError(Cause.UNREADABLE, number, typed)
