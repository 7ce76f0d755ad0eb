"""Which puzzle comes next."""

import random
from collections.abc import Callable, Mapping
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


def nearest(choice: Choice) -> Difficulty | None:
    """The chosen difficulty, or else the nearest that the chosen theme has."""
    if not (choice.difficulty and choice.theme):
        return choice.difficulty
    rank = tuple(Difficulty).index
    wanted = rank(choice.difficulty)
    labels = collection.labels().values()
    found = {label.difficulty for label in labels if choice.theme in label.themes}
    return min(found, key=lambda level: (abs(rank(level) - wanted), rank(level)))


def following(choice: Choice, progress: Progress, current: str) -> str:
    """Each wish narrows the field, unless that would leave nothing."""
    levels = tuple(Difficulty)
    level = choice.difficulty or levels[min(progress.streak // STEP_UP, len(levels) - 1)]
    weak = progress.weakest() if random.random() < WEAK_SHARE else None
    wanted = nearest(choice)
    wishes: list[Callable[[Label], bool]] = [
        lambda label: label.id != current,
        lambda label: choice.theme in label.themes,
        lambda label: label.difficulty is wanted,
        lambda label: label.id not in progress.tries,
        lambda label: label.difficulty is level,
        lambda label: weak in label.themes,
    ]
    field = list(collection.labels().values())
    for wish in wishes:
        field = list(filter(wish, field)) or field
    return random.choice(field).id
