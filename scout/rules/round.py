"""One round: its deal, each player's flip, and its moves."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scout.errors import IllegalMoveError, MalformedError, Reason, boolean, integer
from scout.rules.cards import Hands, turn_over
from scout.rules.moves import Event, Move
from scout.rules.position import Position


class Round(NamedTuple):
    dealt: Hands
    first: int
    flips: tuple[bool | None, ...]  # None until that seat has kept or flipped its hand
    log: tuple[Event, ...]
    position: Position

    @staticmethod
    def start(dealt: Hands, first: int, flips: tuple[bool | None, ...] | None = None) -> "Round":
        flips = flips or (None,) * len(dealt)
        hands = tuple(turn_over(h) if flip else h for h, flip in zip(dealt, flips, strict=True))
        return Round(dealt, first, flips, (), Position.start(hands, first))

    @property
    def oriented(self) -> bool:
        return None not in self.flips

    @property
    def over(self) -> bool:
        return self.position.public.ending is not None

    def check_seat(self, seat: int) -> None:
        # Seat -1 would otherwise be given the last player's hand.
        if not 0 <= integer(seat, "a seat") < len(self.dealt):
            raise MalformedError(f"there is no seat {seat} among {len(self.dealt)} players")

    def orient(self, seat: int, flip: bool) -> "Round":
        self.check_seat(seat)
        if self.flips[seat] is not None:
            raise IllegalMoveError(Reason.ALREADY_ORIENTED)
        flips = (*self.flips[:seat], boolean(flip, "flip"), *self.flips[seat + 1 :])
        return Round.start(self.dealt, self.first, flips)

    def play(self, moves: Iterable[Move]) -> "Round":
        """Takes many moves, so that loading a long round copies its log once."""
        position, log = self.position, list(self.log)
        for move in moves:
            if not self.oriented:
                raise IllegalMoveError(Reason.NOT_ORIENTED)
            position, event = position.play(move)
            log.append(event)
        return Round(self.dealt, self.first, self.flips, tuple(log), position)

    def rewind(self, moves: int) -> "Round":
        """The round as it stood after this many moves."""
        start = Round.start(self.dealt, self.first, self.flips)
        return start.play(event.move for event in self.log[:moves])

    def positions(self) -> Iterator[Position]:
        """The position before each move, and then the last one."""
        position = self.rewind(0).position
        yield position
        for event in self.log:
            position, _ = position.play(event.move)
            yield position
