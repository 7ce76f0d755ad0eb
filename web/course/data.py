"""The exercises and the figures, as `python -m tools.course` has written them."""

import json
from functools import cache
from pathlib import Path

from scout.course.chapters import Chapter
from scout.puzzles.puzzle import Puzzle, from_line

EXERCISES_FILE = Path(__file__).with_name("exercises.tsv")  # puzzles, named after their chapters
FIGURES_FILE = Path(__file__).with_name("figures.json")


@cache
def exercises(chapter: Chapter) -> list[Puzzle]:
    lines = EXERCISES_FILE.read_text(encoding="utf-8").splitlines()
    return [from_line(line) for line in lines if line.startswith(f"{chapter}\t")]


@cache
def figure(chapter: Chapter) -> dict[str, int]:
    """How many `cases` there were in master's games, and in how many it went `by_rule`."""
    counts: dict[str, int] = json.loads(FIGURES_FILE.read_bytes())["chapters"][chapter]
    return counts
