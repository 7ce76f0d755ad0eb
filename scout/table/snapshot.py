"""All that one seat may see of a table: enough to draw any phase."""

from enum import StrEnum
from typing import NamedTuple

from scout.rules import standings
from scout.rules.cards import Hands
from scout.rules.view import View
from scout.session import Player
from scout.table.commands import Act, Command


class Phase(StrEnum):
    ORIENT = "orient"
    TURN = "turn"
    WAITING = "waiting"  # for a bot, or for someone elsewhere
    HANDOVER = "handover"  # for the device to reach the next of several people
    ROUND_OVER = "round-over"
    GAME_OVER = "game-over"


class Seating(NamedTuple):
    players: tuple[Player, ...]
    you: int | None  # the seat that a screen may address as "you"
    faces: tuple[str, ...] = ()  # by seat, as people elsewhere have chosen them

    @staticmethod
    def at_home(players: tuple[Player, ...], you: int | None = None) -> "Seating":
        """Unless the seat is known, as from an online game, only someone alone is "you"."""
        people = [seat for seat, player in enumerate(players) if player.level is None]
        return Seating(players, people[0] if len(people) == 1 else you)


class Snapshot(NamedTuple):
    phase: Phase
    number: int  # changes whenever a command made before would be stale
    seating: Seating
    view: View  # its hand is empty while nobody may look at it
    oriented: bool  # everyone has kept or flipped
    awaited: tuple[int, ...]  # the seats that the table is waiting for
    scores: tuple[tuple[int, ...], ...]  # of each finished round
    rounds: int  # in the whole game
    open_hands: Hands = ()  # once the round is over; empty for a hand that is not yet opened
    can_undo: bool = False
    can_hint: bool = False
    assisted: bool = False
    dealt: bool = True  # an online table may have to wait for its cards
    claimed: int | None = None  # who took the win from someone whose time was up

    @property
    def deciding(self) -> bool:
        return self.phase in (Phase.ORIENT, Phase.TURN)

    @property
    def totals(self) -> tuple[int, ...]:
        return standings.totals(self.scores, len(self.seating.players))

    @property
    def winners(self) -> tuple[int, ...]:
        return standings.winners(self.totals) if self.claimed is None else (self.claimed,)

    def command(self, act: Act) -> Command:
        return Command(self.view.seat, self.number, act)
