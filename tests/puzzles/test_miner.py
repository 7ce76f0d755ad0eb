from random import Random

from scout.bots.evaluator import trained
from scout.puzzles import collection
from scout.puzzles.puzzle import Difficulty, from_line, to_line
from scout.puzzles.themes import Theme
from tools.puzzles import playouts
from tools.puzzles.checks import coach_agrees
from tools.puzzles.mine import Shelves, mine


def ending():
    """A puzzle near the end of its round, where play-outs are short."""
    found = [collection.get(n) for n, x in collection.labels().items() if Theme.FINISH in x.themes]
    return min(found, key=lambda each: sum(len(seat.hand) for seat in each.view.public.seats))


def worst(view):
    rated = trained().rate(view, view.legal_moves())
    return min(rated, key=lambda move: rated[move].lead)


def test_play_outs_confirm_an_answer_and_not_the_worst_move():
    _, view, (answer, *_) = ending()
    assert playouts.confirmed(view, answer, [worst(view)], trained(), Random(1))
    assert not playouts.confirmed(view, worst(view), [answer], trained(), Random(1))


def test_the_coach_disagrees_with_a_wrong_answer():
    puzzle = ending()
    assert not coach_agrees(puzzle._replace(answers=(worst(puzzle.view),)), trained())


def test_only_what_play_outs_confirm_is_mined(monkeypatch):
    asked = []

    def confirm_the_second(view, *_):
        asked.append(view)
        return len(asked) == 2

    monkeypatch.setattr("tools.puzzles.mine.confirmed", confirm_the_second)
    found = next(mine(range(400), Shelves(8, []), trained()))
    assert found.view == asked[1]
    assert from_line(to_line(found)) == found


def test_a_shelf_takes_no_more_of_a_theme_than_its_share():
    puzzle = ending()
    shelves, (_, level, about) = Shelves(4, [puzzle]), puzzle.label
    players = puzzle.view.public.players
    assert not shelves.wants(players, level, about)
    assert shelves.wants(players, level, (*about, Theme.SURVIVE))
    assert shelves.wants(players, next(each for each in Difficulty if each != level), about)
