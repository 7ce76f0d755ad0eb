"""The stored games, and the player's statistics."""

from htpy import Node

from web.games import view
from web.games.stats import statistics
from web.games.trend import Trend
from web.games.view import TurnPage
from web.saves import pads, profile
from web.saves.format import Summary
from web.saves.games import FINISHED, UNFINISHED
from web.saves.pads import Pad
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.text import _


class Games(Screen[TurnPage]):
    def __init__(self, context: Context, place: Place) -> None:
        self._context = context
        self._trend = Trend(context)
        self._page = int(place.state or 0)

    @property
    def phase(self) -> str:
        return "games"

    def place(self) -> Place:
        return Place(Route.GAMES, state=str(self._page))

    def title(self) -> str:
        return _("Your games")

    def start(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        unfinished, finished = map(self._context.saves.listing, (UNFINISHED, FINISHED))
        played = unfinished.games + finished.games
        self._games = _in_order(played, pads.listing(self._context.saves.storage))
        self._set_aside = unfinished.set_aside + finished.set_aside
        self._statistics = statistics(played)
        self._trend.follow(finished.games)

    def draw(self) -> Node:
        name = profile.read(self._context.saves.storage).name
        return view.screen(
            name, self._games, self._set_aside, self._statistics, self._trend, self._page
        )

    def apply(self, action: TurnPage) -> None:
        self._page = action.page


def _in_order(played: list[Summary], scored: list[Pad]) -> list[Summary | Pad]:
    """The unfinished ones first, and then the latest."""

    def rank(game: Summary | Pad) -> tuple[bool, int]:
        return game.over, -game.time

    return sorted([*played, *scored], key=rank)
