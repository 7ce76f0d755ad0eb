"""Entering cards on the keypad. Every method returns a new entry."""

from enum import IntEnum
from typing import NamedTuple

from scout.analysis.board import MOST_CARDS, UNKNOWN, Board
from scout.rules.cards import Card, Cards
from scout.rules.moves import End, Scout


class CardRow(IntEnum):
    HAND = 0
    TABLE = 1
    SHOWN = 2  # what another player has just shown


class Entry(NamedTuple):
    board: Board
    row: CardRow | None = None  # that the keypad writes in, if it is up
    at: int = -1  # the card that the cursor follows, or whose second number is asked for
    second: bool = False
    scouted: End | None = None  # with `shown`, the move of another player
    shown: Cards = ()

    @staticmethod
    def of(board: Board) -> "Entry":
        """The keypad is up if the board waits for a hand, or for another player's move."""
        if board.public().ending and board.table + board.hand:
            return Entry(board)
        if not board.hand:
            return Entry(board, CardRow.HAND)
        return Entry(board, CardRow.SHOWN if board.turn and not board.as_dealt else None)

    def cards(self, row: CardRow) -> Cards:
        return (self.board.hand, self.board.table, self.shown)[row]

    def pointed(self, row: CardRow, at: int) -> "Entry":
        last = len(self.cards(row)) - 1
        second = self.second and row is self.row and last >= 0
        return self._replace(row=row, at=max(min(at, last), second - 1), second=second)

    def at_missing_second(self, row: CardRow) -> "Entry":
        cards = self.cards(row)
        at = next((at for at, card in enumerate(cards) if not card.other), max(self.at, 0))
        return self._replace(row=row, at=min(at, len(cards) - 1), second=bool(cards))

    def switched(self) -> "Entry":
        """Switch between adding cards and giving their second numbers."""
        if self.row is None or self.second:
            return self._replace(second=False)
        if self.at < len(self.cards(self.row)) - 1:  # the player has chosen a card
            return self._replace(at=max(self.at, 0), second=True)
        return self.at_missing_second(self.row)

    def typed(self, number: int) -> "Entry":
        if self.row is None:
            return self
        cards, at = self.cards(self.row), self.at
        if self.second:
            more = at + 1 < len(cards)
            return self._with_second(number)._replace(at=at + more, second=more)
        if len(cards) == MOST_CARDS:
            return self
        longer = (*cards[: at + 1], Card(number, UNKNOWN), *cards[at + 1 :])
        return self._holding(longer)._replace(at=at + 1)

    def erased(self) -> "Entry":
        if self.row is None or self.at < 0:
            return self
        cards, at = self.cards(self.row), self.at
        if self.second:
            back = self if cards[at].other else self._replace(at=max(at - 1, 0))
            return back._with_second(UNKNOWN)
        return self._holding(cards[:at] + cards[at + 1 :])._replace(at=at - 1)

    def replied(self) -> Board:
        """After the other player's move. Raises `IllegalMoveError`."""
        return self.board.after_other(self.scouted and Scout(self.scouted, False, 0), self.shown)

    def _with_second(self, number: int) -> "Entry":
        assert self.row is not None
        cards, at = self.cards(self.row), self.at
        return self._holding((*cards[:at], Card(cards[at].showing, number), *cards[at + 1 :]))

    def _holding(self, cards: Cards) -> "Entry":
        board = self.board
        if self.row is CardRow.SHOWN:
            return self._replace(shown=cards)
        if self.row is CardRow.HAND:
            return self._replace(board=board._replace(hand=cards))
        # A new set is taken to be that of the player before.
        owner = board.owner if board.table else (board.turn - 1) % board.players
        changed = board._replace(table=cards, owner=owner if cards else None)
        return self._replace(board=changed, scouted=None)
