from random import Random

import pytest

from scout.bots.evaluator import trained
from scout.puzzles import collection
from scout.puzzles.puzzle import Difficulty, from_line, to_line
from scout.puzzles.themes import Theme
from tools.puzzles import checks, playouts, positions
from tools.puzzles.mine import Judges, Shelves, mine
from tools.puzzles.sift import every_merit


def first_of(theme):
    return next(collection.get(each.id) for each in collection.offered() if theme in each.themes)


def noisy(gap):
    """Play-outs in which the first decision is this much better than the others."""

    def play(view, decisions, count, random):
        means = [gap] + [0] * (len(decisions) - 1)
        return [[random.gauss(mean, 4) for _ in range(count)] for mean in means]

    return play


@pytest.mark.parametrize(("gap", "clear"), [(3, True), (0, False), (-3, False)])
def test_play_outs_confirm_only_a_clear_gap(gap, clear):
    assert playouts.confirmed(None, "answer", "abc", noisy(gap), Random(1)) is clear


def test_the_coach_disagrees_with_a_wrong_answer():
    puzzle = first_of(Theme.FINISH)
    rated = trained().rate(puzzle.view, puzzle.view.legal_moves())
    worst = min(rated, key=lambda move: rated[move].worth)
    assert not checks.coach_agrees(puzzle._replace(answers=(worst,)), trained())


def test_the_score_matters_in_no_position_whose_answer_is_the_move_for_points():
    puzzle = first_of(Theme.LAST_ROUND)
    merits = every_merit(puzzle.view._replace(round=0), trained())
    assert not checks.score_matters(
        puzzle._replace(answers=(max(merits, key=merits.get),)), trained()
    )


@pytest.mark.parametrize("source", [positions.first_rounds, positions.flips])
def test_only_what_play_outs_confirm_is_mined(monkeypatch, source):
    asked = []

    def confirm_the_second(view, *_):
        asked.append(view)
        return len(asked) == 2

    monkeypatch.setattr("tools.puzzles.mine.confirmed", confirm_the_second)
    games, judges = ((5, seed) for seed in range(400)), Judges(trained(), trained("hard"), None)
    found = next(mine(games, source, Shelves(8, list(Theme), []), judges))
    assert found.view == asked[1]
    assert from_line(to_line(found)) == found


def test_a_full_shelf_wants_no_more():
    puzzle = first_of(Theme.FINISH)
    shelves, players = Shelves(1, [Theme.FINISH], [puzzle]), puzzle.view.public.players
    wanted = {level for level in Difficulty if shelves.want(players, Theme, level)}
    assert wanted == set(Difficulty) - {puzzle.label.difficulty}
    assert not shelves.want(players, [Theme.SURVIVE])
