import json
import random
from pathlib import Path
from statistics import fmean

import pytest

from scout import elo
from scout.puzzles import collection
from tests.web.puzzles.test_solving import miss, results, shown, solve
from tests.web.stand_in import MemoryStorage
from web.puzzles import choice, progress
from web.saves import tries
from web.words.names import signed


def rating(tab):
    return tries.rating(tab.page.context.saves.storage)


def at(open_tab, place, **options):
    turns = [label for label in collection.offered() if "flip" not in label.themes]
    return open_tab(fragment=f"#puzzle={turns[place].id}", **options)


def test_a_first_try_moves_the_rating_and_no_later_one_does(open_tab):
    tab = at(open_tab, 0)
    assert rating(tab) is None
    assert f"This puzzle is rated {shown(tab).label.rating}, and you 1200." in tab.text
    solve(tab)
    gain = round(120 * (1 - elo.chance(1200, shown(tab).label.rating)))
    assert f"Your rating: {1200 + gain} ({signed(gain)})" in tab.text
    miss(again := at(open_tab, 0, storage=tab.storage))
    assert rating(again) == 1200 + gain


@pytest.mark.parametrize("steps", [[("hint",)], [("sheet", "puzzle"), ("analyse",)]])
def test_help_costs_what_it_said_that_it_would(open_tab, steps):
    tab = at(open_tab, 1)
    for step in steps:
        before = tab.frame.html
        tab.act(*step)
    cost = 1200 - rating(tab)
    assert f"It counts as a miss, and costs {cost} rating points." in before
    assert f"Hint {signed(-cost)}" in before
    assert "counts as a miss" not in at(open_tab, 1, storage=tab.storage).frame.html


def test_two_browsers_agree_once_they_have_each_other_s_backups(open_tab):
    one, other = at(open_tab, 0), at(open_tab, 1)
    solve(one)
    miss(other)
    other.follow(f"#puzzle={shown(one).label.id}")
    miss(other)
    for tab in (one, other):
        tab.act("export")
    one.choose_file(*other.downloads.values())
    other.choose_file(*one.downloads.values())
    fresh = open_tab()
    fresh.choose_file(*one.downloads.values())
    fresh.choose_file(*other.downloads.values())
    assert rating(one) == rating(other) == rating(fresh) is not None
    assert results(one).elo.tries == 2
    assert "puzzles" not in fresh.loaded


def test_the_tries_of_the_last_release_count(open_tab):
    stored = json.loads((Path(__file__).parents[2] / "released/0.2.0/storage.json").read_text())
    tab = open_tab(storage=MemoryStorage({"ledger:puzzles": stored["ledger:puzzles"]}))
    tab.act("puzzle")
    expected = elo.Elo()
    for name, (_, _, right) in json.loads(stored["ledger:puzzles"]).items():
        expected = expected.after(collection.labels()[name].rating, right)
    assert (rating(tab), expected.tries) == (expected.points, 5)


def test_rating_or_retiring_a_puzzle_leaves_the_player_s_rating_alone(open_tab, monkeypatch):
    solve(tab := at(open_tab, 0))
    before, label = results(tab).elo, shown(tab).label
    monkeypatch.setitem(collection.labels(), label.id, label._replace(rating=2400, retired=True))
    assert results(tab).elo == before
    assert label.id not in [each.id for each in collection.offered()]


@pytest.mark.parametrize("strength", [1100, 1250, 1700])
def test_the_rating_finds_a_solver_s_strength_and_the_puzzles_follow(strength):
    random.seed(strength)
    made, ratings, now = {}, {}, elo.Elo()
    for _ in range(100):
        label = choice.following(set(), None, progress.Progress(made, ratings), "")
        made[label.id] = random.random() < elo.chance(strength, label.rating)
        now = ratings[label.id] = now.after(label.rating, made[label.id])
    assert fmean(each.points for each in list(ratings.values())[50:]) == pytest.approx(
        strength, abs=130
    )
    assert 0.5 < fmean(made.values()) < 0.8
