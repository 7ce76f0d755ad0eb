"""Picking positions in which a chapter's rule decides the move, and the coach clearly agrees."""

from collections.abc import Iterable
from functools import partial

from scout.bots.evaluator import Evaluator
from scout.bots.sure_results import last_round
from scout.coach.decisions import Decided
from scout.coach.weighing import gap, weigh
from scout.course import rules
from scout.course.chapters import EXERCISES, Chapter
from scout.course.sets import Option, best_set, biggest, count_sets
from scout.course.student import Student
from scout.puzzles.puzzle import Label, Puzzle, options
from scout.review import judge
from scout.rules.cards import numbers
from scout.rules.moves import Decision, Move, Scout, ScoutAndShow, Show
from scout.rules.view import View
from tools.course.cases import by_rule, closes_gap, of_move

SAME = 0.5  # points; a move this close to the best is an answer too
CLEAR = 1.0  # and every other must be at least this far behind
CLEAR_FLIP = 2.5
MOST_CARDS = 12  # in the hand, which a small screen shows in one row


def pick(chapter: Chapter, rounds: Iterable[list[Decided]], evaluator: Evaluator) -> list[Puzzle]:
    """At most one from a round, and each of another sort where the chapter has sorts."""
    found: dict[object, Puzzle] = {}
    for decisions in rounds:
        for view, played in decisions:
            sort = _sort(chapter, view, played)
            if sort is None or sort in found:
                continue
            if answers := _answers(chapter, view, played, evaluator):
                found[sort] = Puzzle(Label(chapter, 0, ()), view, answers)
                break
        if len(found) == EXERCISES:
            return sorted(found.values(), key=lambda each: len(options(each.view)))
    raise SystemExit(f"Only {len(found)} exercises for {chapter}. Play more games.")


def _sort(chapter: Chapter, view: View, played: Decision) -> object:
    """What tells this exercise from the chapter's others, or None if it would not be one."""
    players, last = view.public.players, last_round(view)
    if isinstance(played, bool):
        wanted = chapter is Chapter.FLIP and view.round == 0 and view.seat == view.first
        # The answer must not always be the same.
        return (played, played and players > 3) if wanted else None
    if (
        (last != (chapter is Chapter.LAST_ROUND) or (view.round and not last))
        or (players == 2) != (chapter is Chapter.TWO_PLAYERS)
        or not view.public.table
        or len(view.hand) > MOST_CARDS
        or not teaches(chapter, view, played)
    ):
        return None
    made = Option.of(view, played)
    match chapter:
        case Chapter.SPEND:
            return type(played), any(isinstance(move, Show) for move in view.legal_moves())
        case Chapter.ENDING:
            return type(played), bool(made.left)
        case Chapter.LAST_ROUND:
            # Of those that the other rules would get right too, one win and one escape will do.
            decisive = played not in Student(skipped=chapter).choices(view)
            return rules.result(view, made), decisive and players
        case Chapter.TWO_PLAYERS:
            return type(played), len(view.public.table)
        case _:
            return players, len(view.public.table) > 1


def teaches(chapter: Chapter, view: View, move: Move) -> bool:
    """Whether web/course/applied.py has something true to say of this move, in this chapter."""
    made, held = Option.of(view, move), numbers(view.hand)
    every = [Option.of(view, each) for each in view.legal_moves()]
    shows = [o for o in every if isinstance(o.move, Show)]
    grows, counted = biggest(made.left) > biggest(held), bool(of_move(chapter, view, every, made))
    match chapter:
        case Chapter.BUILD:
            return counted and not shows and len(made.made) > 2
        case Chapter.JOIN:
            return counted and closes_gap(made) and grows
        case Chapter.HOLD:
            kept = best_set(made.left) == best_set(held)
            return counted and kept and count_sets(made.left) == count_sets(held) - 1
        case Chapter.SCOUT_OR_SHOW:
            return counted and isinstance(move, Scout) and grows
        case Chapter.SPEND:
            if shows:
                return isinstance(move, ScoutAndShow) and grows
            return counted and (bool(made.shown) or len(made.made) > 1)
        case Chapter.ENDING:
            return counted or (isinstance(move, ScoutAndShow) and not made.left)
        case Chapter.LAST_ROUND:
            ends = {rules.result(view, o) for o in every if view.after(o.move).public.ending}
            plays_on = ends == {-1} and not view.after(move).public.ending
            return plays_on or rules.result(view, made) > 0
        case Chapter.TWO_PLAYERS:
            if shows:
                return counted
            return any(isinstance(each, Show) for each in view.after(move).legal_moves())
        case _:
            return counted


def _answers(
    chapter: Chapter, view: View, played: Decision, evaluator: Evaluator
) -> tuple[Decision, ...]:
    """Whatever the rules may choose must be right, and no wrong move may be nearly as good."""
    behind = partial(gap, view, weigh(view, played, evaluator))
    if isinstance(played, bool):
        lost = behind(weigh(view, not played, evaluator))
        return (played,) if by_rule(view, played).get(chapter) and lost > CLEAR_FLIP else ()
    chosen = Student().choices(view)
    if played not in chosen:
        return ()
    gaps = {move: behind(weigh(view, move, evaluator)) for move in view.legal_moves()}
    right = [played, *(move for move in gaps if gaps[move] < CLEAR and move != played)]
    wrong = [move for move in gaps if move not in right]
    clear = (
        len(wrong) > len(right)
        and set(chosen) <= set(right)
        and all(abs(gaps[move]) < SAME and teaches(chapter, view, move) for move in right[1:])
        and judge(view, min(wrong, key=gaps.__getitem__), evaluator).mistake
        and not any(judge(view, move, evaluator).mistake for move in right)
    )
    return tuple(right) if clear else ()
