"""Which puzzle falls on which day. It is read from rotas, so the collection is free to change."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from scout.puzzles.puzzle import Difficulty

FILE = Path(__file__).with_name("days.tsv")

WEEK = 2 * [Difficulty.EASY] + 3 * [Difficulty.MEDIUM] + 2 * [Difficulty.HARD]  # from Monday


class Rota(NamedTuple):
    """It holds until the next one starts. A list that runs out begins again."""

    start: date  # a Monday
    ids: dict[Difficulty, list[str]]


def daily(day: date, among: Sequence[Rota] = ()) -> str:
    """The id of that day's puzzle."""
    start, ids = next(rota for rota in reversed(among or rotas()) if rota.start <= day)
    week, weekday = divmod((day - start).days, len(WEEK))
    level = WEEK[weekday]
    turn = week * WEEK.count(level) + weekday - WEEK.index(level)
    return ids[level][turn % len(ids[level])]


@cache
def rotas() -> list[Rota]:
    """The earliest first."""
    return list(map(from_line, FILE.read_text(encoding="utf-8").splitlines()))


def from_line(line: str) -> Rota:
    start, *lists = line.split("\t")
    ids = dict(zip(Difficulty, map(str.split, lists), strict=True))
    return Rota(date.fromisoformat(start), ids)


def to_line(rota: Rota) -> str:
    return "\t".join([rota.start.isoformat(), *(" ".join(rota.ids[each]) for each in Difficulty)])
