"""The quick look: whether, by the evaluator, a position has one answer and nothing near it."""

from collections.abc import Mapping
from typing import NamedTuple

from scout.bots.evaluator import Evaluator, Value
from scout.rules.cards import Numbers, numbers
from scout.rules.moves import Decision, Move, Scout, parts
from scout.rules.view import View

GAME = 20  # points that the game is worth in a last round, so a point is five games in a hundred
SAME = 0.4  # points; a move this close to the best is as good
CLEAR = 1.5  # and every other must be at least this far behind
RIVALS = 3  # wrong ideas that are played out
FEWEST_IDEAS = 3
BEAM = (3, 1)  # with two players, the second and third scouts that are followed up

Merits = dict[Decision, float]


class Idea(NamedTuple):
    """A move as a player would name it, without its places in the hand."""

    scouted: int | None
    shown: Numbers


class Sifted(NamedTuple):
    answers: tuple[Decision, ...]
    rivals: tuple[Decision, ...]


def merit(view: View, value: Value) -> float:
    """What a puzzle is played for: the lead in a first round, and the game in a last."""
    return GAME * value.win if view.round else value.lead


def idea(view: View, decision: Decision) -> Idea | bool:
    if isinstance(decision, bool):
        return decision
    scout, show = parts(decision)
    card = scout.card(view.public.table) if scout else None
    hand = scout.insert(view.hand, card) if scout and card else view.hand
    shown = tuple(sorted(numbers(show.cards(hand)))) if show else ()
    return Idea(card.showing if card else None, shown)


def first_look(view: View, rated: Mapping[Move, Value]) -> tuple[Decision, ...]:
    """The answers among a shortlist."""
    answers = _answers(view, {move: merit(view, value) for move, value in rated.items()})
    return answers if len(answers) < len(rated) else ()


def sift(view: View, evaluator: Evaluator) -> Sifted | None:
    """Rates every option. A turn with few choices, or many right ones, is no puzzle."""
    merits = every_merit(view, evaluator)
    answers = _answers(view, merits)
    ideas = {idea(view, each) for each in merits}
    narrow = view.log and (3 * len(answers) > len(merits) or len(ideas) < FEWEST_IDEAS)
    return None if narrow or not answers else Sifted(answers, rivals(view, merits, answers))


def best_of_each_idea(view: View, merits: Merits) -> list[Decision]:
    """The best first."""
    found: dict[Idea | bool, Decision] = {}
    for decision in sorted(merits, key=lambda each: -merits[each]):
        found.setdefault(idea(view, decision), decision)
    return list(found.values())


def rivals(view: View, merits: Merits, answers: tuple[Decision, ...]) -> tuple[Decision, ...]:
    """The best wrong move of each of the best few ideas."""
    wrong = {each: points for each, points in merits.items() if each not in answers}
    return tuple(best_of_each_idea(view, wrong)[:RIVALS])


def every_merit(view: View, evaluator: Evaluator) -> Merits:
    if not view.log:
        return {flip: merit(view, value) for flip, value in evaluator.flips(view).items()}
    return {
        move: best_turn(view, move, value, evaluator)[0]
        for move, value in evaluator.rate(view, view.legal_moves()).items()
    }


def best_turn(
    view: View, move: Move, value: Value, evaluator: Evaluator, beam: tuple[int, ...] = BEAM
) -> tuple[float, tuple[Move, ...]]:
    """With two players a scouter moves again, so a scout is worth the best turn that it begins."""
    if view.public.players > 2 or not isinstance(move, Scout):
        return merit(view, value), (move,)
    after = view.after(move)
    if after.public.ending:
        return merit(view, value), (move,)
    rated = evaluator.candidates(after)
    ranked = sorted(rated, key=lambda each: -merit(view, rated[each]))
    scouts = [each for each in ranked if isinstance(each, Scout)][: beam[0] if beam else 0]
    followed = [each for each in ranked if not isinstance(each, Scout)][:1] + scouts
    turns = (best_turn(after, each, rated[each], evaluator, beam[1:]) for each in followed)
    points, rest = max(turns, key=lambda turn: turn[0])
    return points, (move, *rest)


def _answers(view: View, merits: Merits) -> tuple[Decision, ...]:
    best = max(merits.values())
    near = sorted((m for m in merits if merits[m] > best - CLEAR), key=lambda m: -merits[m])
    if merits[near[-1]] < best - SAME or len({idea(view, each) for each in near}) > 1:
        return ()
    return tuple(near)
