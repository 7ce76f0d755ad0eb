"""Which puzzle comes next."""

import random
from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from scout.puzzles import collection
from scout.puzzles.puzzle import Difficulty, Label
from scout.puzzles.themes import Theme
from web.puzzles.progress import Progress
from web.saves import ledgers
from web.saves.storage import Storage

LEDGER = "puzzle-choice"
STEP_UP = 3  # puzzles in a row that raise an automatic difficulty
WEAK_SHARE = 0.5  # of the puzzles, when no theme is chosen


class Choice(NamedTuple):
    """None leaves it to the player's results."""

    difficulty: Difficulty | None = None
    theme: Theme | None = None

    @staticmethod
    def of(fields: Mapping[str, object]) -> "Choice":
        return Choice(
            next((each for each in Difficulty if each == fields.get("difficulty")), None),
            next((each for each in Theme if each == fields.get("theme")), None),
        )


def read(storage: Storage) -> Choice:
    return Choice.of(ledgers.read(storage, LEDGER))


def write(storage: Storage, choice: Choice) -> None:
    ledgers.enter(storage, LEDGER, choice._asdict())


def opening(choice: Choice, progress: Progress, today: date) -> str:
    """The id of the puzzle to begin with: today's, until that is solved."""
    if today.isoformat() in progress.days:
        return following(choice, progress, collection.daily(today))
    return collection.daily(today)


def following(choice: Choice, progress: Progress, current: str) -> str:
    """Each wish narrows the field, unless that would leave nothing."""
    levels = tuple(Difficulty)
    level = choice.difficulty or levels[min(progress.streak // STEP_UP, len(levels) - 1)]
    weak = progress.weakest() if random.random() < WEAK_SHARE else None
    wishes: list[Callable[[Label], bool]] = [
        lambda label: label.id != current,
        lambda label: choice.theme in label.themes,
        lambda label: label.difficulty is choice.difficulty,
        lambda label: label.id not in progress.tries,
        lambda label: label.difficulty is level,
        lambda label: weak in label.themes,
    ]
    field = list(collection.labels().values())
    for wish in wishes:
        field = list(filter(wish, field)) or field
    return random.choice(field).id
