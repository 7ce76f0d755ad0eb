"""The stored games, and the player's statistics."""

from htpy import Node

from web.context import Context
from web.saves import FINISHED, UNFINISHED
from web.screens.screen import Screen
from web.stats import tallies
from web.text import _
from web.views import games


class Games(Screen):
    def __init__(self, context: Context, origin: Screen) -> None:
        super().__init__(context, origin)
        self.page = 0

    @property
    def phase(self) -> str:
        return "games"

    def title(self) -> str:
        return _("Your games")

    def start(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        unfinished, finished = map(self.context.saves.listing, (UNFINISHED, FINISHED))
        self.games = unfinished.games + finished.games
        self.set_aside = unfinished.set_aside + finished.set_aside
        self.tallies = (
            tallies(finished.games, assisted=False),
            tallies(finished.games, assisted=True),
        )

    def draw(self) -> Node:
        return games.screen(self.games, self.set_aside, *self.tallies, self.page)

    def on_page(self, page: str) -> None:
        self.page = int(page)
