"""Which puzzle comes next."""

import random
from collections.abc import Callable, Mapping
from typing import NamedTuple

from scout.puzzles import collection
from scout.puzzles.puzzle import Difficulty, Label
from scout.puzzles.themes import CHAPTERS, Theme
from web.puzzles import progress, words
from web.puzzles.progress import Progress
from web.saves import ledgers
from web.saves.storage import Storage
from web.ui.context import Context
from web.words.text import _

LEDGER = "puzzle-choice"
WEAK_SHARE = 0.5  # of the puzzles, when no theme is chosen
BELOW = 100  # rating points under the player's, where about two in three are solved
NEAREST = 5  # the puzzles near that rating, among which one is drawn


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


def themes_of(topic: str) -> set[Theme]:
    """A topic is `chapter:ID` or `theme:ID`. Any other text has none."""
    return {t for t, chapter in CHAPTERS.items() if topic in (f"theme:{t}", f"chapter:{chapter}")}


def asked(storage: Storage, topic: str) -> set[Theme]:
    """A place's topic goes before the stored choice."""
    return themes_of(topic or f"theme:{read(storage).theme}")


def pick(context: Context, topic: str, current: str) -> str:
    """The id of the next puzzle. If it is not what the player chose, they are told."""
    storage = context.saves.storage
    level, results = read(storage).difficulty, progress.read(storage)
    label = following(asked(storage, topic), level, results, current)
    if level not in (None, label.difficulty):
        context.tell(words.other_difficulty(label.difficulty))
    elif label.id in results.tries:
        context.tell(_("You have tried this puzzle before, so it does not count again."))
    return label.id


def following(
    themes: set[Theme], level: Difficulty | None, results: Progress, current: str
) -> Label:
    """Each wish narrows the field, unless that would leave nothing."""
    weak = results.weakest() if not themes and random.random() < WEAK_SHARE else None
    wishes: list[Callable[[Label], bool]] = [
        lambda label: label.id != current,
        lambda label: not themes.isdisjoint(label.themes),
        lambda label: Theme.FLIP not in label.themes,  # a coin would solve half of these
        lambda label: label.difficulty is level,
        lambda label: label.id not in results.tries,
        # A theme in which one misses most may have only hard ones left.
        lambda label: weak in label.themes and label.rating <= results.elo.points,
    ]
    field = collection.offered()
    for wish in wishes:
        field = list(filter(wish, field)) or field
    random.shuffle(field)  # many have the same rating
    suited = results.elo.points - BELOW
    field.sort(key=lambda label: abs(label.rating - suited))
    return random.choice(field[:NEAREST])
