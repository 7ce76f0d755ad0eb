"""Advice on a position as lines of text, for `scout advise`."""

from collections.abc import Iterator
from random import Random

from scout.analysis import text
from scout.analysis.advice import advise, advise_flip
from scout.analysis.board import Board
from scout.analysis.filling import filled
from scout.cli.report import idea
from scout.coach.contrast import contrast
from scout.coach.explanation import Idea
from scout.notation import format_move
from scout.rules.cards import numbers
from scout.rules.moves import Move
from scout.rules.view import View

LEAST_GAP = 0.05  # points; any less is no reason to prefer a move


def report(board: Board, most: int) -> Iterator[str]:
    yield text.write(board)
    if None in [seat.size for seat in board.seats[1:]]:
        yield f"The others are taken to hold {', '.join(map(str, board.sizes()[1:]))} cards."
    if flips := advise_flip(board):
        ways = [f"{'flip' if flip else 'keep'} {lead:+z.1f}" for flip, lead in flips.items()]
        yield f"Which way up: {', '.join(ways)}"
    elif board.as_dealt:
        yield "Give every second number to learn which way up is better."
    if board.turn and not board.public().ending:
        yield f"Player {board.turn + 1} is to move."
        return
    if not all(card.other for card in board.table[:1] + board.table[-1:]):
        yield "Give the second numbers at the table's ends to weigh turning those cards."
    leads, view = advise(board, distinct=True), filled(board, Random(0))
    best = next(iter(leads))
    yield "  Lead  Move"
    for move, lead in list(leads.items())[:most]:
        found = contrast(view, best, move)
        told = leads[best] - lead > LEAST_GAP and found.idea is not Idea.NOTHING
        reason = f". Why the first is better: {idea(found)}" if told else ""
        yield f"{lead:+z6.1f}  {_described(view, move)}{reason}"


def _described(view: View, move: Move) -> str:
    """By the numbers that show: the view's others may be made up."""
    event = view.after(move).log[-1]
    cards = [f"takes {event.scouted.showing}"] if event.scouted else []
    cards += [f"shows {' '.join(map(str, numbers(event.shown)))}"] if event.shown else []
    return f"{format_move(move)} ({', '.join(cards)})"
