import json
from datetime import date, timedelta
from pathlib import Path

from scout.puzzles import collection, days
from scout.puzzles.themes import Theme
from tools.puzzles import rota

RELEASED = json.loads((Path(__file__).parents[1] / "released/0.2.0/puzzles.json").read_text())


def run(start, count, rotas=()):
    return [days.daily(start + timedelta(n), rotas) for n in range(count)]


def test_each_day_keeps_the_puzzle_that_was_released_for_it():
    assert {day: days.daily(date.fromisoformat(day)) for day in RELEASED["days"]} == RELEASED[
        "days"
    ]


def test_no_puzzle_that_was_released_or_planned_is_lost():
    planned = {name for each in days.rotas() for ids in each.ids.values() for name in ids}
    assert planned | set(RELEASED["ids"].split()) <= collection.labels().keys()


def test_planning_from_another_collection_changes_no_day_within_the_notice():
    for weekday in range(7):
        today = date(2027, 6, 7) + timedelta(weekday)
        fewer = collection.offered()[::2]
        rotas = rota.extended(days.rotas(), fewer, today)
        first, count = today - timedelta(800), 800 + rota.NOTICE.days
        assert run(first, count, rotas) == run(first, count)
        assert rotas[-1].start.weekday() == 0
        assert set(run(rotas[-1].start, 400, rotas)) <= {label.id for label in fewer}
        assert days.from_line(days.to_line(rotas[-1])) == rotas[-1]


def test_a_new_rota_grows_harder_through_the_week_and_repeats_no_recent_day():
    rotas = rota.extended(days.rotas(), collection.offered(), date(2027, 6, 7))
    names = run(rotas[-1].start - timedelta(weeks=6), 7 * 26, rotas)
    assert len(set(names)) == len(names)
    labels = [collection.labels()[name] for name in names[7 * 6 :]]
    assert [label.difficulty for label in labels] == 20 * days.WEEK
    assert not any(Theme.FLIP in label.themes for label in labels)
