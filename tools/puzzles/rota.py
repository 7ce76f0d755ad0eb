"""Planning the daily puzzles. A rota is only ever added, and only for days that are far off."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from scout.puzzles.days import Rota, daily
from scout.puzzles.puzzle import Difficulty, Label
from scout.puzzles.themes import Theme

NOTICE = timedelta(weeks=6)  # for copies of the page that have not updated yet
REMEMBERED = 365  # days


def extended(rotas: Sequence[Rota], offered: Iterable[Label], today: date) -> list[Rota]:
    """With a rota of these puzzles, from the first Monday after the notice."""
    start = today + NOTICE + timedelta(-today.weekday() % 7)
    kept = [rota for rota in rotas if rota.start < start]
    before = [start - timedelta(back) for back in range(REMEMBERED, 0, -1)]
    last_day = {daily(day, kept): day for day in before}
    # A coin would solve half of those about which way up.
    labels = [label for label in offered if Theme.FLIP not in label.themes]
    labels.sort(key=lambda label: (last_day.get(label.id, date.min), label.id))
    ids = {level: [each.id for each in labels if each.difficulty is level] for level in Difficulty}
    return [*kept, Rota(start, ids)]
