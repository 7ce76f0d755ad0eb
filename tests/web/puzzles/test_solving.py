import json
import random
from datetime import date, timedelta

import pytest

from scout import Scout, Show
from scout.course.chapters import Chapter
from scout.puzzles import collection, days
from scout.puzzles.puzzle import options, solves
from scout.puzzles.themes import CHAPTERS, Theme
from scout.review import explain
from tests.web.stand_in import MemoryStorage, Tab
from web.puzzles import choice, progress
from web.puzzles.words import task, theme_name
from web.saves import tries
from web.show_me.place import mistake_at
from web.ui.places import Place, Route
from web.words.contrast import explained, why_better

TODAY = date.fromisoformat(Tab.today(None))


def shown(tab):
    return tab.page.go.screen.mode.table.puzzle


def results(tab):
    return progress.read(tab.page.context.saves.storage)


def decide(tab, decision):
    if isinstance(decision, bool):
        tab.act("flip" if decision else "keep")
    else:
        tab.play(decision)


def solve(tab):
    decide(tab, shown(tab).answers[-1])


def miss(tab, explained=False):
    """A reason is slow to work out, so the worker fails unless one is wanted."""
    _, view, answers = shown(tab)
    wrong = next(move for move in options(view) if move not in answers)
    tab.broken = "" if explained else "no memory"
    decide(tab, wrong)
    return wrong


def choose(tab, difficulty, theme):
    tab.act("puzzle")
    tab.act("difficulty", {"difficulty": difficulty})
    tab.act("theme", theme)


def first_of(theme):
    return next(label for label in collection.offered() if theme in label.themes)


@pytest.fixture
def tab(open_tab):
    tab = open_tab()
    tab.act("puzzle")
    return tab


def test_it_opens_on_the_daily_puzzle_until_that_is_solved(tab):
    assert (tab.phase, shown(tab).label.id) == ("puzzle", days.daily(TODAY))
    assert "Daily puzzle" in tab.text
    solve(tab)
    assert (tab.phase, "Solved!" in tab.text, "1 day in a row" in tab.text) == (
        "puzzle",
        True,
        True,
    )
    assert theme_name(shown(tab).label.themes[0]) in tab.text
    assert "Solved!" in tab.said[-1]
    tab.go_back()
    tab.act("puzzle")
    assert shown(tab).label.id != days.daily(TODAY)
    assert tab.requests == []


def test_every_puzzle_of_a_sample_is_solved_by_hint_and_confirm(tab):
    for name in list(collection.labels())[::10]:
        tab.follow(f"#puzzle={name}")
        assert "ending" not in tab.values("class")
        tab.act("hint")
        if shown(tab).view.log:
            tab.act("confirm")
        else:
            solve(tab)
        assert "Solved!" in tab.text
        tab.act("read")
    assert not any(results(tab).tries.values())


def test_without_the_worker_a_wrong_move_gets_the_reason_that_the_rules_give(open_tab):
    tab = open_tab(fragment=f"#puzzle={first_of(Theme.JOIN).id}")
    _, view, answers = shown(tab)
    why = why_better(view, answers[0], miss(tab))
    assert why
    assert f"Try again. {why}" in tab.text


def test_a_retired_puzzle_opens_and_counts_but_calls_no_move_worse(open_tab, monkeypatch):
    puzzle = collection.get(first_of(Theme.JOIN).id)
    retired = puzzle._replace(label=puzzle.label._replace(retired=True))
    monkeypatch.setattr(collection, "get", lambda name: retired)
    miss(tab := open_tab(fragment=f"#puzzle={puzzle.label.id}"))
    assert "may be just as good" in tab.text
    assert results(tab).tries == {puzzle.label.id: False}


def test_a_wrong_move_is_explained_and_ends_the_streak(tab):
    random.seed(1)
    for _ in range(2):
        solve(tab)
        tab.act("next")
    assert results(tab).streak == 2
    _, view, answers = shown(tab)
    seating = tab.page.go.screen.mode.table.snapshot().seating
    why = explained(seating, view, explain(view, answers[0], miss(tab, explained=True)))
    assert why in tab.text
    assert why in tab.said[-1]
    solve(tab.reload())
    assert "Streak: 0" in tab.text
    assert results(tab).best_streak == 2


@pytest.mark.parametrize("theme", [Theme.FINISH, Theme.FLIP])
def test_show_me_plays_a_wrong_choice_out_and_back_returns_to_it(open_tab, theme):
    tab = open_tab(fragment=f"#puzzle={first_of(theme).id}")
    assert "show-me" not in tab.values("data-action")
    puzzle, wrong = shown(tab), miss(tab, explained=True)
    tab.act("show-me")
    asked = mistake_at(tab.page.go.screen.place())
    assert (asked.view, asked.better, asked.worse) == (puzzle.view, puzzle.answers[0], wrong)
    tab.go_back()
    assert "show-me" in tab.values("data-action")
    solve(tab)
    assert results(tab).tries == {puzzle.label.id: False}


def test_a_last_round_says_how_the_player_stands(open_tab):
    tab = open_tab(fragment=f"#puzzle={first_of(Theme.LAST_ROUND).id}")
    seating, view = tab.page.go.screen.mode.table.snapshot().seating, shown(tab).view
    assert task(seating, view) in tab.text
    for mine, said in ((15, "5 ahead of"), (10, "level with"), (7, "3 behind")):
        totals = tuple(mine if seat == view.seat else 10 for seat in range(len(view.totals)))
        assert f"You began the last round {said} " in task(seating, view._replace(totals=totals))


def test_which_way_up_comes_only_when_it_is_asked_for():
    results = progress.Progress({first_of(Theme.FLIP).id: False}, {})
    assert results.weakest() is Theme.FLIP
    for _ in range(50):
        assert Theme.FLIP not in choice.following(set(), None, results, "").themes
    assert Theme.FLIP in choice.following({Theme.FLIP}, None, results, "").themes


def test_a_lone_card_may_be_scouted_from_either_end():
    puzzle = next(
        each
        for each in map(collection.get, collection.labels())
        if len(each.view.public.table) == 1 and isinstance(each.answers[0], Scout)
    )
    assert solves(puzzle, puzzle.answers[0]._replace(end="right"))


def test_a_reload_keeps_the_puzzle_and_its_solution_and_back_leaves(tab):
    for step in (solve, lambda tab: tab.act("next"), solve):
        step(tab)
        before = tab.frame.html
        assert tab.reload().frame.html == before
    assert results(tab).streak == 2
    tab.go_back()
    assert tab.phase == "setup"


def test_a_second_tap_on_confirm_or_a_tap_on_the_hand_changes_nothing(tab):
    solve(tab)
    before = tab.frame.html, dict(tab.storage.data)
    tab.act("confirm")
    tab.act("hint")
    tab.play(Show(0, 1))
    assert (tab.frame.html, tab.storage.data) == before


def test_a_miss_in_one_tab_stands_in_another(tab, open_tab):
    other = open_tab(storage=tab.storage)
    other.act("puzzle")
    miss(tab)
    solve(other)
    assert "Streak: 0" in other.text


@pytest.mark.parametrize("text", ["{link}", "Try this: {link}!", "{shouted}"])
def test_a_copied_link_opens_the_same_puzzle(tab, open_tab, text):
    solve(tab)
    tab.act("next")
    tab.act("sheet", "puzzle")
    tab.act("copy", "puzzle")
    other = open_tab()
    other.paste(text.format(link=tab.clipboard, shouted=tab.clipboard.upper()))
    assert shown(other) == shown(tab)


def test_links_to_the_daily_puzzle_and_to_none(open_tab):
    assert shown(open_tab(fragment="#puzzle=daily")).label.id == days.daily(TODAY)
    tab = open_tab(fragment="#puzzle=123")
    assert (tab.phase, "no such puzzle" in tab.text) == ("setup", True)


def test_a_choice_is_kept_and_brings_each_puzzle_once(tab):
    wanted = {
        label.id
        for label in collection.offered()
        if label.difficulty == "easy" and Theme.SAVE in label.themes
    }
    choose(tab, "easy", "save")
    seen = []
    for _ in wanted:
        seen.append(shown(tab).label.id)
        solve(tab)
        tab.reload().act("next")
    assert sorted(seen) == sorted(wanted)
    assert shown(tab).label.id in wanted


def test_the_weakest_theme_comes_more_often():
    labels = collection.labels()
    missed = [name for name in labels if labels[name].themes == (Theme.SPLIT,)][:3]
    weak = progress.Progress(dict.fromkeys(missed, False), {})
    assert weak.weakest() is Theme.SPLIT
    random.seed(1)

    def splits(results):
        return sum(
            Theme.SPLIT in choice.following(set(), None, results, "").themes for _ in range(99)
        )

    assert splits(weak) > splits(progress.Progress({}, {})) + 10


def test_days_in_a_row_survive_until_the_day_is_over(open_tab):
    solved = json.dumps({str(TODAY - timedelta(back)): 1 for back in (1, 2, 4)})
    storage = open_tab(
        storage=MemoryStorage({"ledger:puzzle-days": solved})
    ).page.context.saves.storage
    around = [TODAY + timedelta(n) for n in (-1, 0, 1)]
    assert [tries.days_in_a_row(storage, day) for day in around] == [2, 2, 0]
    assert [tries.daily_done(storage, day) for day in around] == [True, False, False]


def test_backups_from_two_devices_merge(tab, open_tab):
    solve(tab)
    tab.act("export")
    other = open_tab(fragment=f"#puzzle={days.daily(TODAY + timedelta(1))}")
    miss(other)
    other.choose_file(*tab.downloads.values())
    assert sorted(results(other).tries.values()) == [False, True]
    assert tries.days_in_a_row(other.page.context.saves.storage, TODAY) == 1


def test_damaged_entries_and_dropped_puzzles_do_no_harm(open_tab):
    tries = {"gone": ["2027-01-01", 0, True], "a": 3, "b": [1, 2, 3], "c": None}
    stored = {"ledger:puzzles": json.dumps(tries), "ledger:puzzle-choice": '{"theme": [1]}'}
    tab = open_tab(storage=MemoryStorage(stored))
    tab.act("puzzle")
    solve(tab)
    assert "Streak: 2" in tab.text
    tab.act("puzzle")
    assert "1 of 1 right" in tab.text


def test_it_works_while_storage_is_blocked(open_tab):
    storage = MemoryStorage()
    storage.blocked = True
    tab = open_tab(storage=storage)
    tab.act("puzzle")
    solve(tab)
    assert "Streak: 1" in tab.text


def test_streaks_from_two_browsers_make_no_run_that_never_happened(open_tab):
    """Each solved two and then missed, on one day. One of them has 0.2.0's ledger."""
    tab = open_tab(fragment=f"#puzzle={next(iter(collection.labels()))}")
    for step in (solve, solve, miss):
        step(tab)
        tab.act("next")
    for names in ("abc", "def"):
        tried = {name: [str(TODAY), n, n < 2] for n, name in enumerate(names)}
        old = {"ledgers": {"ledger:puzzles": json.dumps(tried)}, "games": {}, "set_aside": {}}
        tab.choose_file(json.dumps({"kind": "scout-backup", "version": 1} | old))
    assert (len(results(tab).tries), results(tab).streak, results(tab).best_streak) == (9, 0, 2)


def test_a_difficulty_that_a_theme_lacks_is_not_replaced_without_a_word(tab, monkeypatch):
    easy = [label for label in collection.offered() if label.difficulty == "easy"]
    monkeypatch.setattr(collection, "offered", lambda: easy)
    choose(tab, "hard", "finish")
    assert Theme.FINISH in shown(tab).label.themes
    assert "This one is: Easy." in tab.text


def test_a_puzzle_that_comes_again_says_so(tab, monkeypatch):
    two = [label for label in collection.offered() if label.themes == (Theme.SPLIT,)][:2]
    monkeypatch.setattr(collection, "offered", lambda: two)
    choose(tab, "auto", "")
    for _ in range(2):
        assert "tried this puzzle before" not in tab.text
        solve(tab)
        tab.act("next")
    assert "tried this puzzle before" in tab.text


@pytest.mark.parametrize("chapter", Chapter)
def test_a_chapter_keeps_to_its_puzzles_and_each_leads_back_to_it(tab, chapter):
    choose(tab, "auto", "lead")
    tab.go_to(Place(Route.PUZZLE, f"chapter:{chapter}"))
    for _ in range(2):
        assert chapter in {CHAPTERS[theme] for theme in shown(tab).label.themes}
        solve(tab.reload())
        assert f'data-action="course" data-value="{chapter}"' in tab.frame.html
        tab.act("next")
    assert choice.read(tab.page.context.saves.storage) == (None, "lead")


def test_after_midnight_the_daily_puzzle_is_another_but_the_open_one_still_counts(tab):
    tab.today = lambda: str(TODAY + timedelta(1))
    tab.redraw()
    assert "Daily puzzle" not in tab.text
    solve(tab)
    assert (results(tab).days, "1 day in a row" in tab.text) == ({str(TODAY)}, True)
    tab.act("puzzle")
    tab.act("daily-puzzle")
    assert shown(tab).label.id == days.daily(TODAY + timedelta(1))
