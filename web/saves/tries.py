"""First tries at puzzles. Each holds the streak that it made, so no merge makes or breaks one."""

import re
import time
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from web.saves import ledgers
from web.saves.storage import Storage

LEDGER = "puzzle-tries"  # each entry's name is a try, as `Try.entry` writes it
_NUMBERED = "puzzles"  # 0.2.0's ledger. By puzzle: [the day, the try's number, whether right]
_ENTRY = re.compile(r"(-?\d{1,12}) (\w+) (\d{1,6})")


class Try(NamedTuple):
    time: int  # in seconds since 1970
    puzzle: str
    streak: int  # 0 for a miss

    @property
    def entry(self) -> str:
        return f"{self.time} {self.puzzle} {self.streak}"


def read(storage: Storage) -> list[Try]:
    """The oldest first. A puzzle comes twice if it was tried in two browsers."""
    entries = ledgers.read(storage, LEDGER) | _from_numbered(ledgers.read(storage, _NUMBERED))
    found = filter(None, map(_ENTRY.fullmatch, entries))
    return sorted(Try(int(each[1]), each[2], int(each[3])) for each in found)


def note(storage: Storage, puzzle: str, right: bool) -> None:
    """Only the first counts, in whichever tab it was made."""
    made = read(storage)
    if all(each.puzzle != puzzle for each in made):
        last = made[-1] if made else Try(0, "", 0)
        now = max(int(time.time()), last.time + 1)  # the clock may have been put back
        new = Try(now, puzzle, last.streak + 1 if right else 0)
        ledgers.enter(storage, LEDGER, {new.entry: 1})


def upgraded(stored: dict[str, str]) -> dict[str, str]:
    """One browser's ledgers, by key, less the numbered tries: two browsers' numbers overlap."""
    rest, key = dict(stored), ledgers.PREFIX + LEDGER
    if entries := _from_numbered(ledgers.parse(rest.pop(ledgers.PREFIX + _NUMBERED, None))):
        rest[key] = ledgers.dump(ledgers.parse(rest.get(key)) | entries)
    return rest


def _from_numbered(ledger: ledgers.Ledger) -> ledgers.Ledger:
    timed = []
    for puzzle, entry in ledger.items():
        match entry:
            case [str(day), int(number), bool(right)]:
                with suppress(ValueError):
                    days = (date.fromisoformat(day) - date(1970, 1, 1)).days
                    timed.append((days * 86400 + number, puzzle, right))
    entries, streak = {}, 0
    for when, puzzle, right in sorted(timed):
        streak = streak + 1 if right else 0
        entries[Try(when, puzzle, streak).entry] = 1
    return entries
