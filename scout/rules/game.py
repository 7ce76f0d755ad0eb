"""A whole game: a deal, and the rounds played from it. Every method returns a new game."""

from typing import NamedTuple

from scout.errors import IllegalMoveError, MalformedError, Reason, expect, integer
from scout.rules import describe, standings
from scout.rules.deal import Deal, deal
from scout.rules.moves import Move
from scout.rules.round import Round
from scout.rules.view import View, round_number


class Game(NamedTuple):
    deal: Deal
    rounds: tuple[Round, ...]  # those begun so far

    @staticmethod
    def new(players: int, seed: int, one_round: bool = False) -> "Game":
        return Game.start(deal(players, seed, one_round))

    @staticmethod
    def start(deal: Deal) -> "Game":
        expect(deal, Deal, "a deal")
        return Game(deal, (Round.start(deal.rounds[0], deal.first),))

    @property
    def players(self) -> int:
        return len(self.deal.rounds[0])

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def turn(self) -> int:
        return self.round.position.public.turn

    @property
    def over(self) -> bool:
        return self.round.over and len(self.rounds) == len(self.deal.rounds)

    def orient(self, seat: int, flip: bool) -> "Game":
        return self.with_round(self.round.orient(seat, flip))

    def play(self, move: Move) -> "Game":
        return self.with_round(self.round.play([move]))

    def with_round(self, current: Round) -> "Game":
        return Game(self.deal, (*self.rounds[:-1], current))

    def next_round(self) -> "Game":
        if not self.round.over:
            raise IllegalMoveError(Reason.ROUND_NOT_OVER)
        if self.over:
            raise IllegalMoveError(Reason.GAME_OVER)
        first = (self.round.first + 1) % self.players
        following = Round.start(self.deal.rounds[len(self.rounds)], first)
        return Game(self.deal, (*self.rounds, following))

    def through(self, number: int) -> "Game":
        """The game without the rounds after this one (from 0)."""
        if integer(number, "a round") < 0:
            raise MalformedError(f"rounds count from 0, so there is no round {number}")
        return Game(self.deal, self.rounds[: number + 1])

    def scores(self) -> tuple[tuple[int, ...], ...]:
        """Each finished round's scores."""
        return tuple(played.position.public.scores() for played in self.rounds if played.over)

    def totals(self) -> tuple[int, ...]:
        return standings.totals(self.scores(), self.players)

    def winners(self) -> tuple[int, ...]:
        return standings.winners(self.totals())

    def view(self, seat: int) -> View:
        self.round.check_seat(seat)
        before = len(self.rounds) - 1
        number = round_number(before, self.players, self.deal.one_round)
        public, hands = self.round.position
        totals = standings.totals(self.scores()[:before], self.players)
        return View(seat, hands[seat], public, self.round.log, self.round.first, number, totals)

    def __repr__(self) -> str:
        return f"<Game: {self._moment()}, totals {self.totals()}>"

    def __str__(self) -> str:
        """Shows every hand. `view` gives what one seat may see."""
        return f"{self._moment()}\n{describe.board(*self.round.position, self.totals())}"

    def _moment(self) -> str:
        awaited = "game over" if self.over else "" if self.round.oriented else "keeping or flipping"
        return describe.moment(self.round.position.public, len(self.rounds) - 1, awaited)
