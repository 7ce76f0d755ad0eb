"""Whether a puzzle holds: by the coach, by the game's score, and by fresh play-outs."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from scout.bots.evaluator import Evaluator
from scout.puzzles.puzzle import Puzzle
from scout.puzzles.themes import Theme
from scout.review import flip_hint, hint, judge
from scout.rules.moves import Decision
from scout.rules.view import View
from tools.puzzles.playouts import PlayOuts, confirmed, differences, standard_error
from tools.puzzles.sift import CLEAR, GAME, SAME, every_merit, idea, rivals

STILL_CLEAR = CLEAR / 2  # points; later weights need not see the whole gap


def holds(puzzle: Puzzle, evaluator: Evaluator) -> bool:
    return coach_agrees(puzzle, evaluator) and (
        not puzzle.view.round or score_matters(puzzle, evaluator)
    )


def coach_agrees(puzzle: Puzzle, evaluator: Evaluator) -> bool:
    """Its hint is an answer, no answer is a mistake, and no other move comes near."""
    _, view, answers = puzzle
    merits = every_merit(view, evaluator)
    return (
        merits[answers[0]] - merits[rivals(view, merits, answers)[0]] >= STILL_CLEAR
        and (hint if view.log else flip_hint)(view, evaluator) in answers
        and not any(judge(view, answer, evaluator).mistake for answer in answers)
    )


def score_matters(puzzle: Puzzle, evaluator: Evaluator) -> bool:
    """Whether another idea is better in a first round, and in this one with level totals.

    An answer that ends the game as a win may do so with level totals too.
    """
    label, view, answers = puzzle
    for other in [_first_round(view)] + [_level(view)] * (Theme.FINISH not in label.themes):
        merits = every_merit(other, evaluator)
        best = max(merits, key=merits.__getitem__)
        gain = merits[best] - max(merits[answer] for answer in answers)
        if gain < SAME or idea(view, best) == idea(view, answers[0]):
            return False
    return True


def costs_points(puzzle: Puzzle, evaluator: Evaluator, play: PlayOuts, random: Random) -> bool:
    """Whether play-outs confirm that in a first round another move beats the answer."""
    view = _first_round(puzzle.view)
    return confirmed(
        view, _nearest(puzzle, view, evaluator), puzzle.answers[:1], play, random, SAME
    )


def audit(
    puzzles: Sequence[Puzzle], deals: int, evaluator: Evaluator, play: PlayOuts, random: Random
) -> list[str]:
    """Each answer against its nearest rival, on fresh guesses: mining kept the lucky results."""
    last = [each for each in puzzles if each.view.round]
    going_on = [each for each in last if Theme.FINISH not in each.label.themes]
    moves = [each for each in puzzles if each.view.log and not each.view.round]
    points, games = ("points", 1.0), ("games in a hundred", 100 / GAME)
    groups = {
        "which way up": ([(each, each.view) for each in puzzles if not each.view.log], points),
        "first round": ([(each, each.view) for each in moves], points),
        "last round": ([(each, each.view) for each in last], games),
        "last round, with level totals": ([(each, _level(each.view)) for each in going_on], games),
        "last round, as a first": ([(each, _first_round(each.view)) for each in last], points),
    }
    lines = []
    for name, (group, (unit, scale)) in groups.items():
        found = []
        for puzzle, view in group:
            pair = puzzle.answers[0], _nearest(puzzle, view, evaluator)
            gaps = [scale * gap for gap in differences(*play(view, pair, deals, random))]
            found.append((fmean(gaps), standard_error(gaps)))
        means = [mean for mean, _ in found]
        lines.append(
            f"{name}, {len(found)} puzzles: the answer gains {fmean(means):.1f} ± "
            f"{1.96 * standard_error(means):.1f} {unit}. It is ahead in "
            f"{sum(mean > 0 for mean in means)}, and behind by two standard errors in "
            f"{sum(mean < -2 * error for mean, error in found)}."
        )
    return lines


def _nearest(puzzle: Puzzle, view: View, evaluator: Evaluator) -> Decision:
    return rivals(view, every_merit(view, evaluator), puzzle.answers)[0]


def _level(view: View) -> View:
    return view._replace(totals=(0,) * view.public.players)


def _first_round(view: View) -> View:
    return _level(view)._replace(round=0)
