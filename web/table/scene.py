"""What the table's views are given: the snapshot, and what only this screen knows."""

from typing import NamedTuple

from htpy import Node

from scout.rules.moves import Decision
from scout.rules.view import View
from scout.table.snapshot import Phase, Seating, Snapshot
from web.platform.browser import Room
from web.table.selection import Selection


class Presence(NamedTuple):
    """Of a person who plays from elsewhere."""

    here: bool
    words: str


class Scene(NamedTuple):
    snapshot: Snapshot
    selection: Selection
    hint: Decision | None
    note: str  # about the last tap
    lesson: str  # about the position
    tools: Node  # in the place of Undo and Hint
    controls: Node  # in the place of all the tools and the button
    warnings: tuple[str, ...]  # of how the round may be about to end
    presence: dict[int, Presence]  # by seat
    scored: bool
    settling: bool  # it came up by itself just now, so a tap may have been meant for the table
    reviewable: bool
    paused: bool | None  # None unless only bots play
    tracker: bool
    room: Room

    @property
    def view(self) -> View:
        return self.snapshot.view

    @property
    def seating(self) -> Seating:
        return self.snapshot.seating

    @property
    def my_turn(self) -> bool:
        return self.snapshot.phase is Phase.TURN
