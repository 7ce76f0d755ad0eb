"""Results of puzzles. Each try holds the streak that it made, so no merge makes or breaks one.

The player's rating is never stored: it follows from the tries, so all copies of them agree on it.
"""

import re
import time
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from scout.elo import Elo
from web.saves import daily, ledgers
from web.saves.storage import Storage

LEDGER = "puzzle-tries"  # each entry's name is a try, as `Try.entry` writes it
# Each entry's name is a tried puzzle's id and its rating. With these, the player's rating needs no
# collection, and stays as it is when a puzzle is rated anew.
RATINGS = "puzzle-ratings"
DAYS = "puzzle-days"  # each day whose puzzle was solved on that day
_NUMBERED = "puzzles"  # 0.2.0's ledger. By puzzle: [the day, the try's number, whether right]
_ENTRY = re.compile(r"(-?\d{1,12}) (\w+) (\d{1,6})")
_RATING = re.compile(r"(\w+) (\d{1,4})")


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


def first_tries(made: list[Try]) -> dict[str, bool]:
    """By puzzle, whether it was right."""
    first: dict[str, bool] = {}
    for each in made:
        first.setdefault(each.puzzle, each.streak > 0)
    return first


def note_ratings(storage: Storage, ratings: dict[str, int]) -> None:
    """A puzzle keeps the rating that it had when it was tried."""
    known = _ratings(storage)
    new = {f"{puzzle} {rated}": 1 for puzzle, rated in ratings.items() if puzzle not in known}
    ledgers.enter(storage, RATINGS, new)


def history(storage: Storage) -> dict[str, Elo]:
    """By puzzle, the player's rating after their first try at it. The oldest comes first."""
    ratings, elo, found = _ratings(storage), Elo(), {}
    for puzzle, right in first_tries(read(storage)).items():
        if puzzle in ratings:
            elo = found[puzzle] = elo.after(ratings[puzzle], right)
    return found


def rating(storage: Storage) -> int | None:
    """The player's. Tries from version 0.2.0 count once the puzzles have been opened."""
    return next((elo.points for elo in reversed(history(storage).values())), None)


def daily_done(storage: Storage, today: date) -> bool:
    return today.isoformat() in ledgers.read(storage, DAYS)


def days_in_a_row(storage: Storage, today: date) -> int:
    days = ledgers.read(storage, DAYS)
    return daily.days_in_a_row(lambda day: day.isoformat() in days, today)


def upgraded(stored: dict[str, str]) -> dict[str, str]:
    """One browser's ledgers, by key, less the numbered tries: two browsers' numbers overlap."""
    rest, key = dict(stored), ledgers.PREFIX + LEDGER
    if entries := _from_numbered(ledgers.parse(rest.pop(ledgers.PREFIX + _NUMBERED, None))):
        rest[key] = ledgers.dump(ledgers.parse(rest.get(key)) | entries)
    return rest


def _ratings(storage: Storage) -> dict[str, int]:
    """Sorted, so that of two versions' ratings every browser takes the same."""
    found = filter(None, map(_RATING.fullmatch, sorted(ledgers.read(storage, RATINGS))))
    return {each[1]: int(each[2]) for each in found}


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
