"""What the player has solved. It is kept in ledgers, one entry to a fact, so that backups merge."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from scout.elo import Elo
from scout.puzzles import collection, days
from scout.puzzles.puzzle import Label
from scout.puzzles.themes import Theme
from web.saves import ledgers, tries
from web.saves.storage import Storage


class Tally(NamedTuple):
    right: int  # at the first try
    tried: int
    total: int


class Progress(NamedTuple):
    tries: dict[str, bool]  # whether each puzzle's first try was right, oldest first
    ratings: dict[str, Elo]  # the player's, after each of those
    days: frozenset[str] = frozenset()
    streak: int = 0  # the puzzles since the last miss
    best_streak: int = 0

    @property
    def elo(self) -> Elo:
        return next(reversed(self.ratings.values()), Elo())

    def change(self, name: str) -> int:
        """What this puzzle did to the rating, if it is the last that counted."""
        *_earlier, before, now = Elo(), Elo(), *self.ratings.values()
        return now.points - before.points if name == next(reversed(self.ratings), "") else 0

    def cost(self, label: Label) -> int:
        """The points that a miss would take. Only a first try costs any."""
        missed = self.elo.after(label.rating, solved=False)
        return 0 if label.id in self.tries else self.elo.points - missed.points

    def by_theme(self) -> dict[Theme | None, Tally]:
        """None stands for all of them. A retired puzzle counts only if it has been tried."""
        labels = collection.labels().values()
        counted = [each for each in labels if each.id in self.tries or not each.retired]
        total = _themes(counted)
        tried = _themes(each for each in counted if each.id in self.tries)
        right = _themes(each for each in counted if self.tries.get(each.id))
        return {theme: Tally(right[theme], tried[theme], total[theme]) for theme in (None, *Theme)}

    def weakest(self) -> Theme | None:
        """Of those with a miss. Each begins with a hit and a miss, so that one try says little."""
        rates = {
            theme: (right + 1) / (tried + 2)
            for theme, (right, tried, _total) in self.by_theme().items()
            if theme and right < tried
        }
        return min(rates, key=rates.__getitem__, default=None)


def read(storage: Storage) -> Progress:
    """It first notes the rating of each tried puzzle, which the ledgers may lack."""
    made, labels = tries.read(storage), collection.labels()
    first = tries.first_tries(made)
    tries.note_ratings(storage, {name: labels[name].rating for name in first if name in labels})
    streaks = [0, *(each.streak for each in made)]
    solved_days = frozenset(ledgers.read(storage, tries.DAYS))
    return Progress(first, tries.history(storage), solved_days, streaks[-1], max(streaks))


def note_miss(storage: Storage, name: str) -> None:
    tries.note(storage, name, right=False)


def note_solved(storage: Storage, name: str, today: date) -> None:
    tries.note(storage, name, right=True)
    if name == days.daily(today):
        ledgers.enter(storage, tries.DAYS, {today.isoformat(): 1})


def _themes(labels: Iterable[Label]) -> Counter[Theme | None]:
    return Counter(theme for label in labels for theme in (None, *label.themes))
