"""The puzzles that ship. Each is read only when it is asked for."""

from functools import cache
from pathlib import Path

from scout.puzzles.puzzle import Label, Puzzle, from_line, label_of

FILE = Path(__file__).with_name("collection.tsv")


@cache
def labels() -> dict[str, Label]:
    """By id, the retired ones too."""
    return {name: label_of(line) for name, line in _lines().items()}


def offered() -> list[Label]:
    return [label for label in labels().values() if not label.retired]


def get(name: str) -> Puzzle:
    return from_line(_lines()[name])


@cache
def _lines() -> dict[str, str]:
    lines = sorted(FILE.read_text(encoding="utf-8").splitlines())
    return {line.partition("\t")[0]: line for line in lines}
