"""What the player has solved. It is kept in ledgers, one entry to a fact, so that backups merge."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import groupby, takewhile
from typing import NamedTuple

from scout.puzzles import collection
from scout.puzzles.themes import Theme
from web.saves import daily, ledgers
from web.saves.storage import Storage

TRIES = "puzzles"  # by id, the first try alone: [its day, its number, whether it was right]
DAYS = "puzzle-days"  # each day whose puzzle was solved on that day


class Tally(NamedTuple):
    right: int
    tried: int


class Progress(NamedTuple):
    tries: dict[str, bool]  # oldest first
    days: frozenset[str]

    @property
    def streak(self) -> int:
        """The puzzles since the last miss."""
        return len(list(takewhile(bool, reversed(self.tries.values()))))

    @property
    def best_streak(self) -> int:
        return max((sum(run) for _, run in groupby(self.tries.values())), default=0)

    def days_in_a_row(self, today: date) -> int:
        """Today's puzzle may be still to come."""
        return daily.days_in_a_row(lambda day: day.isoformat() in self.days, today)

    def by_theme(self) -> dict[Theme, Tally]:
        tried = _themes(self.tries)
        right = _themes(name for name, was_right in self.tries.items() if was_right)
        return {theme: Tally(right[theme], tried[theme]) for theme in Theme}

    def weakest(self) -> Theme | None:
        """Of those with a miss. Each begins with a hit and a miss, so that one try says little."""
        rates = {
            theme: (right + 1) / (tried + 2)
            for theme, (right, tried) in self.by_theme().items()
            if right < tried
        }
        return min(rates, key=rates.__getitem__, default=None)


def read(storage: Storage) -> Progress:
    tries = []
    for name, entry in ledgers.read(storage, TRIES).items():
        match entry:
            case [str(day), int(number), bool(right)]:
                tries.append((day, number, name, right))
    days = frozenset(ledgers.read(storage, DAYS))
    return Progress({name: right for *_, name, right in sorted(tries)}, days)


def note_try(storage: Storage, name: str, right: bool, today: date) -> None:
    """Only the first counts, in whichever tab it was made."""
    tries = read(storage).tries
    if name not in tries:
        ledgers.enter(storage, TRIES, {name: [today.isoformat(), len(tries), right]})


def note_solved(storage: Storage, name: str, today: date) -> None:
    note_try(storage, name, True, today)
    if name == collection.daily(today):
        ledgers.enter(storage, DAYS, {today.isoformat(): 1})


def _themes(names: Iterable[str]) -> Counter[Theme]:
    labels = collection.labels()
    return Counter(theme for name in names if name in labels for theme in labels[name].themes)
