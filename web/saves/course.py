"""How far the player is in the course: a ledger with an entry for each exercise solved."""

from typing import NamedTuple

from scout.course.chapters import EXERCISES, Chapter
from web.saves import ledgers
from web.saves.storage import Storage

LEDGER = "course"


class Progress(NamedTuple):
    entries: frozenset[str]

    def unsolved(self, chapter: Chapter) -> list[int]:
        return [n for n in range(EXERCISES) if _entry(chapter, n) not in self.entries]

    @property
    def done(self) -> list[Chapter]:
        return [chapter for chapter in Chapter if not self.unsolved(chapter)]

    @property
    def next(self) -> Chapter | None:
        """The first chapter that is not done."""
        return next(filter(self.unsolved, Chapter), None)


def read(storage: Storage) -> Progress:
    return Progress(frozenset(ledgers.read(storage, LEDGER)))


def note_solved(storage: Storage, chapter: Chapter, number: int) -> None:
    ledgers.enter(storage, LEDGER, {_entry(chapter, number): 1})


def _entry(chapter: Chapter, number: int) -> str:
    return f"{chapter} {number + 1}"
