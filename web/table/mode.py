"""What a table is for: a saved game, a lesson, a puzzle. It dresses the one table screen."""

from htpy import Node

from scout.rules.moves import Decision
from scout.table.snapshot import Phase, Snapshot
from scout.table.table import Table
from web.platform import thinker
from web.table.pace import Pace
from web.table.scene import Presence
from web.ui.actions import Part, Taken
from web.ui.context import Context
from web.ui.places import Place
from web.words.names import round_of
from web.words.text import _


class TableMode(Part[Taken]):
    """Its actions are those that its own markup offers."""

    unwarned = False  # the table does not say how the round may be about to end
    scored = True  # it has a score sheet

    def __init__(self, context: Context, table: Table, pace: Pace) -> None:
        self.context, self.table, self.pace = context, table, pace

    def place(self) -> Place:
        raise NotImplementedError

    def review(self, snapshot: Snapshot) -> Place | None:
        """Where its finished rounds can be reviewed."""
        return None

    def phase(self, snapshot: Snapshot) -> str:
        return snapshot.phase

    def title(self, snapshot: Snapshot) -> str:
        if snapshot.phase is Phase.GAME_OVER:
            return _("Game over")
        return round_of(snapshot.view.round + 1, snapshot.rounds)

    def lesson(self, snapshot: Snapshot) -> str:
        """Words that stand with the position."""
        return ""

    def objection(self) -> str:
        """Why the table did not take the last legal decision."""
        return ""

    def header(self) -> Node:
        """Its own buttons at the top of the page."""
        return None

    def notices(self) -> Node:
        """Its own, which stay until they are answered."""
        return None

    def presence(self) -> dict[int, Presence]:
        return {}

    def tools(self, snapshot: Snapshot) -> Node:
        """What stands in the place of Undo and Hint, at a table that has neither."""
        return None

    def controls(self, snapshot: Snapshot) -> Node:
        """What stands in the place of all the tools and the button."""
        return None

    def extras(self, snapshot: Snapshot) -> Node:
        """Drawn beside the table in every phase."""
        return None

    def remarks(self, snapshot: Snapshot) -> Node:
        """Drawn under the game's result."""
        return None

    def offers(self, snapshot: Snapshot) -> Node:
        """The buttons of the game's result."""
        raise NotImplementedError

    async def advice(self, snapshot: Snapshot) -> Decision:
        return await thinker.advise(self.context.browser, snapshot.view, not snapshot.oriented)

    def start(self) -> None:
        """Its screen has come up, or is trying again after a failure."""

    def changed(self, snapshot: Snapshot) -> None:
        """The table has moved on."""

    def storage_changed(self) -> None:
        """Another tab has written something."""
