"""All that one seat may know. Bots and screens are given this and nothing else."""

from typing import NamedTuple

from scout.errors import IllegalMoveError, MalformedError, Reason
from scout.rules import describe, turn
from scout.rules.cards import Cards, deck
from scout.rules.moves import Event, Move
from scout.rules.public import Public


def round_number(before: int, players: int, one_round: bool) -> int:
    """A view's `round`, after so many others.

    A game of one round is played as a full game's last, with nobody ahead. So every bot, ours or
    not, knows that this round decides the game.
    """
    return players - 1 if one_round else before


class View(NamedTuple):
    seat: int
    hand: Cards
    public: Public
    log: tuple[Event, ...]  # this round's moves
    first: int  # who starts this round
    round: int  # from 0, by `round_number`
    totals: tuple[int, ...]  # each seat's points before this round

    def legal_moves(self) -> list[Move]:
        return turn.legal_moves(self.public, self.hand) if self.public.turn == self.seat else []

    def check_turn(self) -> None:
        """Refuses unless this seat is to move."""
        if self.public.ending:
            raise IllegalMoveError(Reason.ROUND_OVER)
        if self.public.turn != self.seat:
            raise MalformedError(f"it is seat {self.public.turn}'s turn, not seat {self.seat}'s")

    def after(self, move: Move) -> "View":
        """The view after this seat's own move.

        It cannot foresee that a show leaves the other of two players stuck: that is their secret.
        """
        self.check_turn()
        public, hand, event = turn.take_turn(self.public, self.hand, move)
        if public.turn == self.seat:
            public = turn.end_if_stuck(public, hand)
        return self._replace(hand=hand, public=public, log=(*self.log, event))

    def unseen(self) -> Cards:
        """The upright cards that this seat has not seen in this round."""
        seen = self.public.seen() | {card.upright() for card in self.hand}
        return tuple(card for card in deck(self.public.players) if card not in seen)

    def __repr__(self) -> str:
        hand, table = describe.cards(self.hand), describe.cards(self.public.table)
        moment = describe.moment(self.public, self.round)
        return f"<View of seat {self.seat}: {moment}, hand {hand}, table {table}>"

    def __str__(self) -> str:
        hands = [seat.hand for seat in self.public.seats]
        hands[self.seat] = self.hand
        heading = f"Seat {self.seat}'s view: {describe.moment(self.public, self.round)}"
        return f"{heading}\n{describe.board(self.public, hands, self.totals)}"
