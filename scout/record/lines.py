"""The lines of a record, freed of what chat apps, mail and editors do to text."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Literal, NamedTuple

from scout.errors import Reason
from scout.record.errors import MAX_MOVES, Cause, RecordError
from scout.record.text import INVISIBLE, check_text
from scout.record.writer import VERSION
from scout.rules.cards import HAND_SIZE

Kind = Literal[
    "move", "flip", "hand", "player", "first", "seed", "rounds", "daily", "assisted", "guessed",
    "round", "end",
]  # fmt: skip

# Each is matched against a line in lower case, whose spaces are single.
_SEAT = r"p ?(\d) ?"
_PATTERNS: dict[Kind, re.Pattern[str]] = {
    "move": re.compile(_SEAT + r"((?:show|scout).*)"),
    "flip": re.compile(_SEAT + r"(keep|flip)"),
    "hand": re.compile(_SEAT + r"hand ?:(.*)"),
    "player": re.compile(_SEAT + r"([a-z]+) ?:.*"),
    "first": re.compile(r"first ?: ?" + _SEAT),
    "seed": re.compile(r"seed ?: ?(-?\d{1,100})"),
    "rounds": re.compile(r"rounds ?: ?1"),
    "daily": re.compile(r"daily ?: ?(.*)"),
    "assisted": re.compile(r"assisted"),
    "guessed": re.compile(r"guessed ?: ?" + _SEAT + r"in round ?(\d)"),
    "round": re.compile(r"round ?(\d)( ?,? ?not begun)?"),
    "end": re.compile(r"end of record.*"),
}
_HEADING = re.compile(r"scout record ?,? ?version ?([1-9]\d{0,8})[\W_]*$")

# Where what comes before a line may end: `> `, `[10:02] Ann: `, `<Ann> `, `10:02⇥Ann⇥`.
_PREFIX_END = re.compile(
    r"[:：\]>|\t`]\W{0,9}?(?=p\W?\d|first|seed|daily|assisted|guessed|round|end)", re.IGNORECASE
)
_PREFIXES_TRIED = 3
_LONGEST_PREFIX = 120
# What lies between two messages: a time with who wrote or what they said, a name, a code fence.
_BETWEEN = re.compile(r"\d[:.]\d\d(?!\d)|[:：]$|^[\W_]*(?:te?xt)?$")
_OF_THE_GAME = re.compile(r"\bp ?\d\b|\b(?:show|scout) (?:\d|left|right)|assisted|daily ?:")
_MORE_CARDS = re.compile(r"\d+/\d+(?: \d+/\d+){0,11}")


class Line(NamedTuple):
    number: int
    text: str  # as it was typed, less any prefix
    kind: Kind | None  # None if it cannot be read
    fields: tuple[str, ...]

    def refusal(self, cause: Cause | Reason, text: str = "") -> RecordError:
        return RecordError(cause, self.number, text or self.text)


def record_lines(text: str) -> list[Line]:
    """The lines after the heading, down to the last. Whatever is around the record is dropped."""
    check_text(text)
    typed = enumerate(text.splitlines(), 1)
    heading = _next_heading(typed)
    if heading is None:
        raise RecordError(Cause.NOT_A_RECORD)
    if int(heading.fields[0]) > VERSION:
        raise heading.refusal(Cause.NEWER)
    lines = _body(typed)
    if not lines or lines[-1].kind != "end":
        raise RecordError(Cause.CUT_SHORT, len(text.splitlines()))
    if sum(line.kind == "move" for line in lines) > MAX_MOVES:
        raise RecordError(Cause.TOO_MANY_MOVES)
    if second := _next_heading(chain([lines[-1][:2]], typed)):  # which one is meant?
        raise second.refusal(Cause.OUT_OF_PLACE)
    return lines


def _plain(typed: str) -> str:
    return " ".join(INVISIBLE.sub(" ", typed).lower().split()).lstrip("> ").strip('`" ')


def _next_heading(typed: Iterator[tuple[int, str]]) -> Line | None:
    for number, text in typed:
        if text and (found := _HEADING.search(_plain(text))):
            return Line(number, text, None, found.groups())
    return None


def _body(typed: Iterator[tuple[int, str]]) -> list[Line]:
    """Takes lines down to the record's last, or else to the text's."""
    lines: list[Line] = []
    for number, text in typed:
        plain = text and _plain(text)
        if not plain:
            continue
        line = _line(number, text, plain) or _behind_prefix(number, text)
        if line:
            lines.append(line)
            if line.kind == "end":
                break
        elif lines and _continues(lines[-1], plain):
            seat, cards = lines[-1].fields
            lines[-1] = lines[-1]._replace(fields=(seat, f"{cards} {plain}"))
        elif _OF_THE_GAME.search(plain) or not _BETWEEN.search(plain):
            raise RecordError(Cause.UNREADABLE, number, text)
    return lines


def _continues(last: Line, plain: str) -> bool:
    """Whether this is the rest of a hand, the only line long enough for mail to wrap."""
    short = last.kind == "hand" and last.fields[1].count("/") < max(HAND_SIZE.values())
    return short and bool(_MORE_CARDS.fullmatch(plain))


def _line(number: int, text: str, plain: str) -> Line | None:
    for kind, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(plain):
            return Line(number, text, kind, found.groups(""))
    return None


def _behind_prefix(number: int, text: str) -> Line | None:
    """The shortest prefix wins, so that a name such as `Ann: P1 keep` stays a name."""
    for found in islice(_PREFIX_END.finditer(text, 0, _LONGEST_PREFIX), _PREFIXES_TRIED):
        rest = text[found.end() :]
        if line := _line(number, rest, _plain(rest)):
            return line
    return None
