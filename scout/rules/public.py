"""The part of a round that everyone can see. No secret ever enters it."""

from typing import Literal, NamedTuple

from scout.rules.cards import Card, Cards
from scout.rules.moves import Event, Move, parts

Ending = Literal["emptied", "unbeaten"]
TWO_PLAYER_CHIPS = 3


class Seat(NamedTuple):
    hand: tuple[Card | None, ...]  # scouted cards where they sit; None for a card never seen
    captured: int
    chips: int
    scout_and_show: bool  # still to be used


class Public(NamedTuple):
    seats: tuple[Seat, ...]
    turn: int
    table: Cards = ()
    owner: int | None = None  # who showed last, even once the table is scouted empty
    out: Cards = ()  # captured, so out of play
    ending: Ending | None = None

    @staticmethod
    def start(hand_sizes: tuple[int, ...], first: int) -> "Public":
        two_players = len(hand_sizes) == 2
        chips = TWO_PLAYER_CHIPS if two_players else 0
        return Public(
            tuple(Seat((None,) * size, 0, chips, not two_players) for size in hand_sizes), first
        )

    @property
    def players(self) -> int:
        return len(self.seats)

    def seen(self) -> set[Card]:
        """Every card that has lain on the table, upright."""
        scouted = [card for seat in self.seats for card in seat.hand if card]
        return {card.upright() for card in (*self.table, *self.out, *scouted)}

    def penalty(self, seat: int) -> int:
        """What the seat's hand costs it: a point a card, unless its set went unbeaten."""
        exempt = self.ending == "unbeaten" and seat == self.owner
        return 0 if exempt else len(self.seats[seat].hand)

    def scores(self) -> tuple[int, ...]:
        return tuple([s.captured + s.chips - self.penalty(i) for i, s in enumerate(self.seats)])

    def after(self, move: Move, shown: Cards) -> tuple["Public", Event]:
        """What follows a legal move that laid down `shown`. Nothing is checked here."""
        mover, table, owner, out = self.turn, self.table, self.owner, self.out
        seats = list(self.seats)
        hand, captured, chips, scout_and_show = seats[mover]
        turn = (mover + 1) % len(seats)
        scout, show = parts(move)
        scouted = None
        beaten: Cards = ()
        ending: Ending | None = None
        if scout:
            assert owner is not None
            scouted = scout.card(table)
            hand, table = scout.insert(hand, scouted), scout.rest(table)
            if len(seats) == 2:
                chips, turn = chips - 1, mover
            else:
                paid = seats[owner]
                seats[owner] = Seat(paid.hand, paid.captured, paid.chips + 1, paid.scout_and_show)
        if show:
            hand, beaten, table, owner = show.rest(hand), table, shown, mover
            captured, out = captured + len(beaten), out + beaten
            scout_and_show = scout_and_show and not scout
            ending = None if hand else "emptied"
        elif turn == owner:
            ending = "unbeaten"
        seats[mover] = Seat(hand, captured, chips, scout_and_show)
        event = Event(mover, move, scouted, shown, beaten)
        return Public(tuple(seats), turn, table, owner, out, ending), event
