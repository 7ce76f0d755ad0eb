"""All that one seat may know. Bots and screens are given this and nothing else."""

from typing import NamedTuple

from scout.rules import turn
from scout.rules.cards import Cards, deck
from scout.rules.moves import Event, Move
from scout.rules.public import Public


class View(NamedTuple):
    seat: int
    hand: Cards
    public: Public
    log: tuple[Event, ...]  # this round's moves
    first: int  # who starts this round
    round: int  # from 0
    totals: tuple[int, ...]  # each seat's points before this round

    def legal_moves(self) -> list[Move]:
        return turn.legal_moves(self.public, self.hand) if self.public.turn == self.seat else []

    def after(self, move: Move) -> "View":
        """The view after this seat's own move.

        It cannot foresee that a show leaves the other of two players stuck: that is their secret.
        """
        public, hand, event = turn.take_turn(self.public, self.hand, move)
        if public.turn == self.seat:
            public = turn.end_if_stuck(public, hand)
        return self._replace(hand=hand, public=public, log=(*self.log, event))

    def unseen(self) -> Cards:
        """The upright cards that this seat has not seen in this round."""
        seen = self.public.seen() | {card.upright() for card in self.hand}
        return tuple(card for card in deck(self.public.players) if card not in seen)
