"""A position with no log, from the side of one player, who has seat 0."""

from typing import NamedTuple

from scout.rules import turn
from scout.rules.cards import HAND_SIZE, Card, Cards, turn_over
from scout.rules.moves import Decision, Move, Scout, Show, combine, parts
from scout.rules.public import TWO_PLAYER_CHIPS, Public, Seat
from scout.rules.view import View

UNKNOWN = 0  # stands for a card's second number, where it was left out
MOST_CARDS = 45
MOST_CHIPS = 99


class Counts(NamedTuple):
    """What everyone can see of one player."""

    size: int | None  # of the hand. None if it was left out, and for seat 0, whose hand is given.
    captured: int
    chips: int
    scout_and_show: bool  # still to be used

    @staticmethod
    def at_start(players: int) -> "Counts":
        return Counts(None, 0, TWO_PLAYER_CHIPS if players == 2 else 0, players > 2)


class Board(NamedTuple):
    """It may be impossible, as while it is being entered: see `scout.analysis.check`."""

    hand: Cards
    table: Cards
    owner: int | None  # who showed last
    seats: tuple[Counts, ...]  # in turn order
    turn: int = 0

    @staticmethod
    def empty(players: int) -> "Board":
        return Board((), (), None, (Counts.at_start(players),) * players)

    @staticmethod
    def of(view: View) -> "Board":
        """What is left of a view without its log, and without the cards that it remembers."""
        public, players = view.public, view.public.players
        seats = public.seats[view.seat :] + public.seats[: view.seat]
        counts = [
            Counts(len(seat.hand) if at else None, *seat[1:]) for at, seat in enumerate(seats)
        ]
        mover = (public.turn - view.seat) % players
        owner = None if public.owner is None else (public.owner - view.seat) % players
        # An empty table's owner matters only if the turn has come round, which ends the round.
        matters = public.table or owner == mover
        return Board(view.hand, public.table, owner if matters else None, tuple(counts), mover)

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def cards_dealt(self) -> int:
        return self.players * HAND_SIZE[self.players]

    @property
    def as_dealt(self) -> bool:
        """Nothing has been played, so the hand may still be flipped."""
        start = Counts.at_start(self.players)
        untouched = all(seat._replace(size=None) == start for seat in self.seats)
        return untouched and not self.table and set(self.sizes()) == {HAND_SIZE[self.players]}

    @property
    def can_weigh_flip(self) -> bool:
        return self.as_dealt and all(card.other for card in self.hand)

    def cards_counted(self) -> int:
        """In the hands whose size is given, on the table, and captured."""
        counted = sum((seat.size or 0) + seat.captured for seat in self.seats)
        return len(self.hand) + len(self.table) + counted

    def sizes(self) -> tuple[int, ...]:
        """A hand whose size was left out is taken to be as long as ours, if the deck allows."""
        given = [seat.size for seat in self.seats[1:]]
        share = (self.cards_dealt - self.cards_counted()) // (given.count(None) or 1)
        assumed = max(min(len(self.hand), share), 1)
        return len(self.hand), *(assumed if size is None else size for size in given)

    def public(self) -> Public:
        """For the rules, which never look at a second number unless the card is turned."""
        sizes = self.sizes()
        seats = [Seat((None,) * n, *seat[1:]) for n, seat in zip(sizes, self.seats, strict=True)]
        public = Public(tuple(seats), self.turn, self.table, self.owner)
        if self.owner is not None and not sizes[self.owner]:
            return public._replace(ending="emptied")
        if self.owner == self.turn:
            return public._replace(ending="unbeaten")
        return public if self.turn else turn.end_if_stuck(public, self.hand)

    def view(self) -> View:
        """As the first round of a game, so that nothing is said of who wins it."""
        return View(0, self.hand, self.public(), (), self.turn, 0, (0,) * self.players)

    def legal_moves(self) -> list[Move]:
        """Our legal moves, except those that turn a card whose second number was left out."""
        return [move for move in self.view().legal_moves() if not self._turns_unknown(move)]

    def after(self, decision: Decision) -> "Board":
        """Our own move, or keeping or flipping the hand."""
        if isinstance(decision, bool):
            return self._replace(hand=turn_over(self.hand)) if decision else self
        return self._following(self.view().after(decision))

    def after_other(self, scout: Scout | None, shown: Cards) -> "Board":
        """Another player's move. Its places do not matter. Raises `IllegalMoveError`."""
        public, table = self.public(), self.table
        held = self.seats[self.turn].size or MOST_CARDS
        show = Show(0, len(shown)) if shown or not scout else None
        if scout:
            turn.check_scout(public, scout, with_show=show is not None)
            held, table = held + 1, scout.rest(table)
        if show:
            turn.check_show(show, held, shown, table)
        move = combine(scout, show)
        assert move
        return self._following(self.view()._replace(public=public.after(move, shown)[0]))

    def _following(self, view: View) -> "Board":
        """The board after a move. A hand size that was left out stays left out."""
        board = Board.of(view)
        pairs = zip(self.seats, board.seats, strict=True)
        seats = [now._replace(size=None) if was.size is None else now for was, now in pairs]
        return board._replace(seats=tuple(seats))

    def _turns_unknown(self, move: Move) -> bool:
        scout, _ = parts(move)
        return bool(scout and scout.card(self.table).showing == UNKNOWN)


def card_text(card: Card) -> str:
    return str(card if card.other else card.showing)
