"""The puzzles that ship. Each is read only when it is asked for."""

from datetime import date
from functools import cache
from pathlib import Path

from scout.puzzles.puzzle import Difficulty, Label, Puzzle, from_line, label_of

FILE = Path(__file__).with_name("collection.tsv")

_WEEK = 2 * [Difficulty.EASY] + 3 * [Difficulty.MEDIUM] + 2 * [Difficulty.HARD]  # from Monday


@cache
def labels() -> dict[str, Label]:
    """By id."""
    return {name: label_of(line) for name, line in _lines().items()}


def get(name: str) -> Puzzle:
    return from_line(_lines()[name])


def daily(day: date) -> str:
    """The id of that day's puzzle. None comes again before all of its difficulty have come."""
    level = _WEEK[day.weekday()]
    week = (day.toordinal() - 1) // len(_WEEK)  # day 1 was a Monday
    turn = week * _WEEK.count(level) + day.weekday() - _WEEK.index(level)
    names = [label.id for label in labels().values() if label.difficulty is level]
    return names[turn % len(names)]


@cache
def _lines() -> dict[str, str]:
    lines = sorted(FILE.read_text(encoding="utf-8").splitlines())
    return {line.partition("\t")[0]: line for line in lines}
