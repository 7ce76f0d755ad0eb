from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import pytest

from scout import Scout, ScoutAndShow, Show
from scout.puzzles import collection
from scout.puzzles.puzzle import Difficulty, position_text, solves, to_line
from scout.puzzles.themes import Theme, themes
from scout.rules.cards import PLAYER_COUNTS, numbers
from scout.rules.sets import kind, sets_in, strength
from tools.puzzles.grading import difficulty, trivial
from tools.puzzles.sift import FEWEST_IDEAS, idea


@pytest.fixture(scope="module")
def puzzles():
    return [collection.get(name) for name in collection.labels()]


def test_there_are_enough_of_every_kind(puzzles):
    assert len(puzzles) >= 500
    shelves = Counter((each.view.public.players, each.label.difficulty) for each in puzzles)
    assert min(shelves[players, level] for players in PLAYER_COUNTS for level in Difficulty) >= 15
    about = Counter(theme for each in puzzles for theme in each.label.themes)
    assert min(about[theme] for theme in Theme) >= 15
    assert max(about.values()) < len(puzzles) / 2


def test_the_file_is_what_its_puzzles_write(puzzles):
    assert sorted(collection.FILE.read_text().splitlines()) == list(map(to_line, puzzles))


def test_an_id_depends_on_the_position_alone(puzzles):
    for label, view, _ in puzzles:
        assert sha256(position_text(view).encode()).hexdigest()[:7] == label.id


def test_none_is_forced_or_trivial(puzzles):
    for label, view, answers in puzzles:
        legal = view.legal_moves()
        assert set(answers) <= set(legal), label
        assert len(legal) >= 3 * len(answers), label
        assert len({idea(view, move) for move in legal}) >= FEWEST_IDEAS, label
        assert len({idea(view, move) for move in answers}) == 1, label
    assert not any(trivial(view, answers) for _, view, answers in puzzles[::8])


def test_a_move_that_leaves_the_same_numbers_as_an_answer_solves_it(puzzles):
    def result(view, move):
        after = view.after(move)
        return numbers(after.hand), after.public.table, set(after.hand), type(move)

    for puzzle in puzzles[::3]:
        _, view, answers = puzzle
        right = [result(view, move) for move in answers]
        for move in view.legal_moves():
            assert result(view, move) not in right or solves(puzzle, move), (puzzle.label, move)


def test_difficulties_are_as_stated(puzzles):
    for label, view, answers in puzzles[::6]:
        assert difficulty(view, answers, view.legal_moves()) is label.difficulty


def holds(theme, view, move):
    """Each theme once more, from the rules alone."""
    after, legal, hand = view.after(move), view.legal_moves(), numbers(view.hand)
    event, left = after.log[-1], numbers(after.hand)
    shows = {strength(numbers(m.cards(view.hand))) for m in legal if isinstance(m, Show)}
    show = move if isinstance(move, Show) else getattr(move, "show", None)
    match theme:
        case Theme.FINISH:
            return after.public.ending
        case Theme.SURVIVE:
            return not after.public.ending and any(view.after(m).public.ending for m in legal)
        case Theme.JOIN:
            return show.start and kind(left[show.start - 1 : show.start + 1]) in ("run", "match")
        case Theme.BUILD:
            sets = [event.shown, *(after.hand[at : at + n] for at, n, _ in sets_in(left))]
            return any(len(cards) > 2 and event.scouted in cards for cards in sets)
        case Theme.SPEND:
            return isinstance(move, ScoutAndShow)
        case Theme.SAVE:
            return isinstance(move, Scout) and {type(m) for m in legal} == {Scout, ScoutAndShow}
        case Theme.WAIT:
            return isinstance(move, Scout) and shows
        case Theme.HOLD:
            return show and max(power for *_, power in sets_in(left)) >= max(shows)
        case Theme.STRIKE:
            return left and len(shows) > 1 and strength(numbers(event.shown)) == max(shows)
        case Theme.SPLIT:
            edges = [at for at in (show.start, show.start + show.count) if 0 < at < len(hand)]
            return any(kind(hand[at - 1 : at + 1]) for at in edges)
        case Theme.LEAD:
            return not view.public.table


def test_every_theme_is_true_of_every_answer(puzzles):
    for label, view, answers in puzzles:
        assert label.themes
        for theme in label.themes:
            assert all(holds(theme, view, move) for move in answers), (label, theme)
    assert all(themes(view, answers) == label.themes for label, view, answers in puzzles[::4])


def test_the_daily_puzzle_grows_harder_through_the_week_and_does_not_repeat():
    monday = date(2027, 1, 4)
    names = [collection.daily(monday + timedelta(days)) for days in range(7 * 20)]
    assert len(set(names)) == len(names)
    week = [collection.labels()[name].difficulty for name in names[:7]]
    assert week == ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]
