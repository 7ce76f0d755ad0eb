"""What each move is worth, averaged over whatever the position leaves out."""

from math import fsum
from random import Random
from typing import TypeVar

from scout.analysis.board import Board
from scout.analysis.check import check
from scout.analysis.filling import filled
from scout.analysis.history import with_usual_past
from scout.bots.evaluator import trained
from scout.coach.weighing import weigh
from scout.errors import expect
from scout.rules.cards import numbers
from scout.rules.moves import Move, Scout, parts
from scout.rules.view import View

FILLINGS = 8

Choice = TypeVar("Choice")


def advise(board: Board, distinct: bool = False) -> dict[Move, float]:
    """Each move's lead, the best first: our score for the round, less the mean of the others'.

    `distinct` keeps only the best of moves that differ in nothing but the scouted card's place.
    """
    views = _views(board)
    views[0].check_turn()
    first = trained().rate(views[0], board.legal_moves())
    alike: dict[object, list[Move]] = {}
    for move in sorted(first, key=lambda move: -first[move].lead):
        alike.setdefault((_sort(board, move), not first[move].spread), []).append(move)
    # A turn can have 600 moves, so only the best of each sort is averaged. The rest keep their gap.
    looks = [_leads(view, [moves[0] for moves in alike.values()]) for view in views]
    leads = {
        move: _mean([look[moves[0]] for look in looks]) - (first[moves[0]].lead - first[move].lead)
        for moves in alike.values()
        for move in (moves[:1] if distinct else moves)
    }
    return _ranked(leads)


def advise_flip(board: Board) -> dict[bool, float]:
    """The leads of keeping (False) and flipping, the better first. See `can_weigh_flip`."""
    views = _views(board)
    if not board.can_weigh_flip:
        return {}
    looks = [trained().flips(view) for view in views]
    return _ranked({flip: _mean([look[flip].lead for look in looks]) for flip in (False, True)})


def _views(board: Board) -> list[View]:
    check(expect(board, Board, "a position"))
    random = Random(0)
    views = [filled(board, random) for _ in range(FILLINGS)]
    if board.as_dealt:
        return list(dict.fromkeys(views))
    return [with_usual_past(view, random) for view in views]


def _leads(view: View, moves: list[Move]) -> dict[Move, float]:
    leads = {move: value.lead for move, value in trained().rate(view, moves).items()}
    if view.public.players == 2:  # a scouter moves again, so a scout is worth the turn it begins
        leads |= {m: weigh(view, m, trained()).value.lead for m in moves if isinstance(m, Scout)}
    return leads


def _sort(board: Board, move: Move) -> object:
    """Equal for moves that differ only in where the scouted card goes."""
    scout, show = parts(move)
    hand, taken = numbers(board.hand), None
    if scout:
        hand, taken = scout.insert(hand, 0), (scout.card(board.table), scout.rest(board.table))
    shown, kept = (show.cards(hand), show.rest(hand)) if show else ((), hand)
    return taken, tuple(sorted(shown)), tuple(filter(None, kept))


def _ranked(leads: dict[Choice, float]) -> dict[Choice, float]:
    return dict(sorted(leads.items(), key=lambda pair: -pair[1]))


def _mean(leads: list[float]) -> float:
    return fsum(leads) / len(leads)
