"""The games of a match, as one process plays them. A game depends on its number alone."""

from random import Random
from threading import Lock
from typing import NamedTuple

from scout import record
from scout.arena import children, habits
from scout.arena.contestant import Contestant, EntrantError
from scout.arena.entrants import Entrant
from scout.arena.program import Program
from scout.arena.referee import play_game, stopped_rounds
from scout.rules.game import Game
from scout.session import Player, Session

# Seconds that a program has to leave once its input ends: after the match, and if it is cut short.
PATIENCE = 5.0
HASTE = 0.3


class Match(NamedTuple):
    entrants: tuple[Entrant, ...]  # the last takes the seats that are left
    players: int
    games: int  # whole deals, each played from every seat
    seed: int
    timeout: float  # seconds that a program may take over an answer
    recorded: bool
    one_round: bool = False

    def deal_seed(self, number: int) -> int:
        return self.seed * 2**32 + number // self.players

    def seating(self, number: int) -> list[int]:
        """Each seat's entrant in this game. Who follows whom matters, so each deal draws it."""
        others = [min(place, len(self.entrants) - 1) for place in range(1, self.players)]
        random = Random(f"seating {self.deal_seed(number)}")
        order = [0, *sorted(others, key=lambda _: random.random())]
        return [order[(seat - number) % self.players] for seat in range(self.players)]


class Played(NamedTuple):
    totals: tuple[int, ...]
    stopped: int  # rounds that would not end
    record: str
    counts: tuple[habits.Counts, ...]  # by seat


class Lineup:
    """A match's bots. They outlive a game, since a program can take seconds to start."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._started: list[Contestant] = []
        self._programs: list[Program] = []
        self._lock = Lock()  # a worker closes from another thread
        self._closed = False

    def play(self, number: int) -> Played:
        match = self._match
        for entrant in match.entrants[len(self._started) :]:
            self._started.append(self._start(entrant))
        seed, seating = match.deal_seed(number), match.seating(number)
        seats = [self._started[entrant] for entrant in seating]
        random = Random(f"arena {seed} {number % match.players}")
        try:
            game = play_game(Game.new(match.players, seed, match.one_round), seats, random)
        except EntrantError as error:
            raise EntrantError(f"{error}\nThis was game {number + 1}.") from error.__cause__
        entrants = [match.entrants[entrant] for entrant in seating]
        text = _record(game, entrants, seed) if match.recorded else ""
        counts = tuple(habits.count(game, seat) for seat in range(match.players))
        return Played(game.totals(), len(stopped_rounds(game)), text, counts)

    def close(self, patience: float) -> None:
        with self._lock:
            self._closed = True
        for program in self._programs:
            program.ask_no_more()
        children.stop([program.child for program in self._programs], patience)

    def _start(self, entrant: Entrant) -> Contestant:
        if not entrant.command:
            return entrant.in_this_process()
        with self._lock:
            if self._closed:
                raise EntrantError("the match has been stopped")
            self._programs.append(Program(entrant.name, entrant.command, self._match.timeout))
        return self._programs[-1]


def _record(game: Game, entrants: list[Entrant], seed: int) -> str:
    """A bot that is not ours sits as a person, so that its moves are the ones reviewed."""
    players = tuple(Player("" if each.level else each.name, each.level) for each in entrants)
    if stopped := stopped_rounds(game):  # by the rules, the game got no further
        game = game.through(stopped[0])
    return record.write(Session(game, players, seed))
