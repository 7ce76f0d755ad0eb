"""The true state of a round at one moment. Only the referee holds one."""

from typing import NamedTuple

from scout.rules import turn
from scout.rules.cards import Hands
from scout.rules.moves import Event, Move
from scout.rules.public import Public


class Position(NamedTuple):
    public: Public
    hands: Hands

    @staticmethod
    def start(hands: Hands, first: int) -> "Position":
        return Position(Public.start(tuple(map(len, hands)), first), hands)

    def legal_moves(self) -> list[Move]:
        return turn.legal_moves(self.public, self.hands[self.public.turn])

    def play(self, move: Move) -> tuple["Position", Event]:
        mover = self.public.turn
        public, hand, event = turn.take_turn(self.public, self.hands[mover], move)
        hands = (*self.hands[:mover], hand, *self.hands[mover + 1 :])
        return Position(turn.end_if_stuck(public, hands[public.turn]), hands), event
