"""What the screens of a game in progress are given. None of it is secret from the viewer."""

from typing import NamedTuple

from scout.rules.moves import Move
from scout.rules.view import View
from web.host import Room
from web.selection import Selection
from web.words.names import Players


class Scene(NamedTuple):
    view: View  # its hand is empty while nobody may look at it
    players: Players
    acting: int | None
    my_turn: bool
    selection: Selection
    hint: Move | bool | None
    note: str
    can_undo: bool
    paused: bool | None  # None unless only bots play
    tracker: bool
    room: Room
    lesson: str = ""


class Standings(NamedTuple):
    players: Players
    scores: tuple[tuple[int, ...], ...]  # of each finished round
    totals: tuple[int, ...]
    rounds: int
    assisted: bool


class Rival(NamedTuple):
    """Master, playing the same deal from the player's seat."""

    wanted: bool
    round: int = 1
    totals: tuple[int, ...] | None = None
