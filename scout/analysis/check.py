"""Refusing a position that no game can reach, with the card that makes it so."""

from random import Random

from scout.analysis.board import Board, card_text
from scout.analysis.faults import BoardError, Fault
from scout.analysis.filling import whole_cards
from scout.rules.cards import deck, numbers
from scout.rules.sets import kind


def check(board: Board) -> Board:
    """Counts may fall short of the deal: the cards that are missing count as captured."""
    _check_cards(board)
    shown = numbers(board.table)
    if odd := next((n for n in range(1, len(shown)) if not kind(shown[: n + 1])), None):
        raise BoardError(Fault.NOT_A_SET, " ".join(map(str, shown)), len(board.hand) + odd)
    sizes = board.sizes()
    for seat, size in enumerate(sizes):
        if not size and not (board.table and seat == board.owner):
            raise BoardError(Fault.EMPTY_HAND if seat else Fault.NO_HAND, seat + 1)
    captured = sum(seat.captured for seat in board.seats)
    if sum(sizes) + len(board.table) + captured > board.cards_dealt:
        raise BoardError(Fault.TOO_MANY_CARDS, board.cards_dealt)
    return board


def _check_cards(board: Board) -> None:
    used, met = deck(board.players), set()
    for at, card in enumerate(board.hand + board.table):
        if card.showing == card.other:
            raise BoardError(Fault.NOT_A_CARD, card, at)
        if not any(card.showing in each and card.other in (0, *each) for each in used):
            raise BoardError(Fault.NOT_IN_DECK, card_text(card), at)
        if card.other and card.upright() in met:
            raise BoardError(Fault.TWICE, card, at)
        met.add(card.upright())
    whole_cards(board, Random(0))
