"""The choices on the new-game form."""

from typing import NamedTuple

from scout.levels import LEVELS, Level
from scout.rules.cards import PLAYER_COUNTS
from scout.session import Player, clean_name
from web.ui.actions import Action, Form

PERSON = "person"
_LEVEL_OF: dict[str, Level | None] = {PERSON: None} | {level: level for level in LEVELS}


class ChangeLineup(Action, hook="lineup"):
    fields: Form


class Start(Action, hook="start"):
    fields: Form


class Lineup(NamedTuple):
    size: int = 4
    # All five seats, so that a choice survives a change of size. Names are still as typed.
    seats: tuple[Player, ...] = (Player(""), *[Player("", "medium")] * 4)
    one_round: bool = False

    @staticmethod
    def from_form(fields: Form) -> "Lineup":
        default = Lineup()
        sizes = {str(size): size for size in PLAYER_COUNTS}
        seats = tuple(
            Player(
                fields.get(f"name{i}", ""), _LEVEL_OF.get(fields.get(f"seat{i}", ""), seat.level)
            )
            for i, seat in enumerate(default.seats)
        )
        size = sizes.get(fields.get("players", ""), default.size)
        return Lineup(size, seats, one_round=fields.get("length") == "one")

    def players(self) -> tuple[Player, ...]:
        return tuple(
            Player("" if level else clean_name(name), level)
            for name, level in self.seats[: self.size]
        )
