"""The quick look: whether, by the evaluator, a position has one answer and nothing near it."""

from typing import NamedTuple

from scout.bots.evaluator import Evaluator, Value
from scout.rules.cards import Numbers, numbers
from scout.rules.moves import Move, Scout, parts
from scout.rules.view import View

SAME = 0.4  # points; a move this close to the best is as good
CLEAR = 1.5  # and every other must be at least this far behind
AGAINST_LUCK = 0.5  # a smaller gap, as a share of the forecast's spread, takes too long to confirm
RIVALS = 3  # wrong ideas that are played out
FEWEST_IDEAS = 3
BEAM = (3, 1)  # with two players, the second and third scouts that are followed up


class Idea(NamedTuple):
    """A move as a player would name it, without its places in the hand."""

    scouted: int | None
    shown: Numbers


class Sifted(NamedTuple):
    answers: tuple[Move, ...]
    rivals: tuple[Move, ...]


def idea(view: View, move: Move) -> Idea:
    scout, show = parts(move)
    card = scout.card(view.public.table) if scout else None
    hand = scout.insert(view.hand, card) if scout and card else view.hand
    shown = tuple(sorted(numbers(show.cards(hand)))) if show else ()
    return Idea(card.showing if card else None, shown)


def first_look(view: View, rated: dict[Move, Value]) -> tuple[Move, ...]:
    """The answers among a shortlist, if they stand out from the luck that is still to come."""
    leads = {move: value.lead for move, value in rated.items()}
    answers = _answers(view, leads)
    wrong = [move for move in leads if move not in answers]
    if not answers or not wrong:
        return ()
    best, second = rated[answers[0]], rated[max(wrong, key=leads.__getitem__)]
    luck = (best.spread + second.spread) / 2
    return answers if best.lead - second.lead > AGAINST_LUCK * luck else ()


def sift(view: View, evaluator: Evaluator) -> Sifted | None:
    """Rates every legal move. A position with few choices, or many right ones, is no puzzle."""
    leads = every_lead(view, evaluator)
    answers = _answers(view, leads)
    if not answers or 3 * len(answers) > len(leads):
        return None
    if len({idea(view, move) for move in leads}) < FEWEST_IDEAS:
        return None
    return Sifted(answers, rivals(view, leads, answers))


def rivals(view: View, leads: dict[Move, float], answers: tuple[Move, ...]) -> tuple[Move, ...]:
    """The best wrong move of each of the best few ideas."""
    found: dict[Idea, Move] = {}
    for move in sorted(leads, key=lambda move: -leads[move]):
        if move not in answers:
            found.setdefault(idea(view, move), move)
    return tuple(found.values())[:RIVALS]


def every_lead(view: View, evaluator: Evaluator) -> dict[Move, float]:
    return {
        move: _turn_lead(view, move, value.lead, BEAM, evaluator)
        for move, value in evaluator.rate(view, view.legal_moves()).items()
    }


def _answers(view: View, leads: dict[Move, float]) -> tuple[Move, ...]:
    best = max(leads.values())
    near = sorted((move for move in leads if leads[move] > best - CLEAR), key=lambda m: -leads[m])
    if leads[near[-1]] < best - SAME or len({idea(view, move) for move in near}) > 1:
        return ()
    return tuple(near)


def _turn_lead(
    view: View, move: Move, forecast: float, beam: tuple[int, ...], evaluator: Evaluator
) -> float:
    """With two players a scouter moves again, so a scout is worth the best turn that it begins."""
    if view.public.players > 2 or not isinstance(move, Scout):
        return forecast
    after = view.after(move)
    if after.public.ending:
        return forecast
    rated = evaluator.candidates(after)
    scouts = sorted((m for m in rated if isinstance(m, Scout)), key=lambda m: -rated[m].lead)
    shows = [m for m in rated if not isinstance(m, Scout)]
    followed = shows + scouts[: beam[0] if beam else 0]
    return max(_turn_lead(after, m, rated[m].lead, beam[1:], evaluator) for m in followed)
