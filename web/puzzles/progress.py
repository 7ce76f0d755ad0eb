"""What the player has solved. It is kept in ledgers, one entry to a fact, so that backups merge."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from scout.puzzles import collection
from scout.puzzles.themes import Theme
from web.saves import daily, ledgers, tries
from web.saves.storage import Storage

DAYS = "puzzle-days"  # each day whose puzzle was solved on that day


class Tally(NamedTuple):
    right: int
    tried: int


class Progress(NamedTuple):
    tries: dict[str, bool]  # whether each puzzle's first try was right, oldest first
    days: frozenset[str]
    streak: int = 0  # the puzzles since the last miss
    best_streak: int = 0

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
    made = tries.read(storage)
    first: dict[str, bool] = {}
    for each in made:
        first.setdefault(each.puzzle, each.streak > 0)
    streaks = [0, *(each.streak for each in made)]
    return Progress(first, frozenset(ledgers.read(storage, DAYS)), streaks[-1], max(streaks))


def note_miss(storage: Storage, name: str) -> None:
    tries.note(storage, name, right=False)


def note_solved(storage: Storage, name: str, today: date) -> None:
    tries.note(storage, name, right=True)
    if name == collection.daily(today):
        ledgers.enter(storage, DAYS, {today.isoformat(): 1})


def _themes(names: Iterable[str]) -> Counter[Theme]:
    labels = collection.labels()
    return Counter(theme for name in names if name in labels for theme in labels[name].themes)
