from collections import Counter
from hashlib import sha256
from itertools import product

import pytest

from scout import Scout, ScoutAndShow, Show, elo
from scout.bots.evaluator import trained
from scout.course.chapters import Chapter
from scout.puzzles import collection
from scout.puzzles.puzzle import Difficulty, position_text, solves, to_line
from scout.puzzles.themes import CHAPTERS, Theme, themes
from scout.rules.cards import PLAYER_COUNTS, numbers
from scout.rules.plan import fewest_shows
from scout.rules.sets import kind, sets_in, strength
from tools.puzzles.grading import SOLVERS, chances, rating, trivial
from tools.puzzles.sift import FEWEST_IDEAS, idea


@pytest.fixture(scope="module")
def puzzles():
    return [collection.get(name) for name in collection.labels()]


@pytest.fixture(scope="module")
def turns(puzzles):
    """All but those about which way up."""
    return [each for each in puzzles if each.view.log]


def test_there_are_enough_of_every_kind(puzzles):
    offered = [each for each in puzzles if not each.label.retired]
    assert len(offered) >= 500
    shelves = Counter((each.view.public.players, each.label.difficulty) for each in offered)
    assert min(shelves[players, level] for players in PLAYER_COUNTS for level in Difficulty) >= 15
    about = Counter(theme for each in offered for theme in each.label.themes)
    assert max(about.values()) < len(offered) / 2
    assert about[Theme.LAST_ROUND] >= 30
    last = {each.view.public.players for each in offered if each.view.round}
    assert last == set(PLAYER_COUNTS)
    levels = {(theme, each.label.difficulty) for each in offered for theme in each.label.themes}
    assert levels == set(product(Theme, Difficulty))


def test_every_theme_has_a_chapter_and_every_chapter_a_theme():
    assert (set(CHAPTERS), set(CHAPTERS.values())) == (set(Theme), set(Chapter))


def test_the_file_is_what_its_puzzles_write(puzzles):
    assert sorted(collection.FILE.read_text().splitlines()) == list(map(to_line, puzzles))


def test_an_id_depends_on_the_position_alone(puzzles):
    for label, view, _ in puzzles:
        assert sha256(position_text(view).encode()).hexdigest()[:7] == label.id


def test_none_is_forced_or_trivial(puzzles, turns):
    for label, view, answers in turns:
        legal = view.legal_moves()
        assert set(answers) <= set(legal), label
        assert len(legal) >= 3 * len(answers), label
        assert len({idea(view, move) for move in legal}) >= FEWEST_IDEAS, label
        assert len({idea(view, move) for move in answers}) == 1, label
    assert not any(trivial(view, answers) for _, view, answers in puzzles[::8])


def test_a_move_that_leaves_the_same_numbers_as_an_answer_solves_it(turns):
    def result(view, move):
        after = view.after(move)
        return numbers(after.hand), after.public.table, set(after.hand), type(move)

    for puzzle in turns[::3]:
        _, view, answers = puzzle
        right = [result(view, move) for move in answers]
        for move in view.legal_moves():
            assert result(view, move) not in right or solves(puzzle, move), (puzzle.label, move)


def test_ratings_are_as_measured(puzzles):
    for label, view, answers in puzzles[::60]:
        assert rating(chances(view, answers, trained("hard"))) == pytest.approx(
            label.rating, abs=30
        )


def test_the_more_often_a_puzzle_is_solved_the_lower_it_is_rated():
    assert rating([0.9] * 5) < rating([0.5] * 5) < rating([0.1] * 5)
    assert rating([elo.chance(solver.rating, 1400) for solver in SOLVERS]) == 1400


def holds(theme, view, move):
    """Each theme once more, from the rules alone."""
    if isinstance(move, bool):
        return theme is Theme.FLIP and not view.log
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
        case Theme.LAST_ROUND:
            return view.round == view.public.players - 1
        case Theme.TWO_PLAYERS:
            return view.public.players == 2
        case Theme.FEED:
            return any(
                len(other.hand) == len(left)
                and strength(numbers(other.public.table)) < strength(numbers(after.public.table))
                and fewest_shows(numbers(other.hand)) <= fewest_shows(left)
                for other in map(view.after, legal)
            )


def test_every_theme_is_true_of_every_answer(puzzles):
    for label, view, answers in puzzles:
        assert label.themes
        for theme in label.themes:
            assert all(holds(theme, view, move) for move in answers), (label, theme)
    assert all(themes(view, answers) == label.themes for label, view, answers in puzzles[::4])
