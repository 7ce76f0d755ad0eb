"""The row of opponents, with one of them introduced."""

from typing import assert_never

from htpy import Node

from scout.levels import OPPONENTS, Opponent
from web.tour import progress, view
from web.tour.view import Challenge, Meet
from web.ui.begin import begin
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.text import _


class Tour(Screen[Meet | Challenge]):
    def __init__(self, context: Context, place: Place) -> None:
        self._context, self._chosen = context, place.state
        self.storage_changed()

    @property
    def phase(self) -> str:
        return "tour"

    def place(self) -> Place:
        return Place(Route.TOUR, state=self._chosen)

    def title(self) -> str:
        return _("The tour")

    def situation(self) -> str:
        return view.spoken(self._opponent())

    def storage_changed(self) -> None:
        self._progress = progress.read(self._context.saves)

    def draw(self) -> Node:
        return view.screen(self._opponent(), self._progress)

    def apply(self, action: Meet | Challenge) -> None:
        match action:
            case Meet(opponent):
                self._chosen = opponent
                self._context.browser.announce(self.situation())
            case Challenge():
                begin(self._context, progress.game_against(self._opponent()))
            case _:
                assert_never(action)

    def _opponent(self) -> Opponent:
        """The one that was chosen, or else whoever is next."""
        known = self._progress
        chosen = (each for each in OPPONENTS if each == self._chosen and known.is_open(each))
        return next(chosen, known.next or OPPONENTS[-1])
