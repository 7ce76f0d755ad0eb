"""The first screen."""

from typing import assert_never

from htpy import Node

from web.home import view
from web.home.lineup import ChangeLineup, Invite, Lineup, Start
from web.saves import clubs, copies, daily, profile, tables
from web.saves.games import UNFINISHED, Listing
from web.saves.starting import new_game
from web.ui.begin import begin
from web.ui.context import Context
from web.ui.places import HOME, Place, Route
from web.ui.screen import Screen


class Home(Screen[ChangeLineup | Start | Invite]):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._name = profile.read(context.saves.storage).name
        self._fields = {"name0": self._name} | dict(context.settings.lineup)
        self._unfinished = Listing([], [])
        self._dailies = daily.DailyGames(context.saves)

    @property
    def phase(self) -> str:
        return "setup"

    def place(self) -> Place:
        return HOME

    def title(self) -> str:
        return ""

    def start(self) -> None:
        saves = self._context.saves
        copies.drop_outgrown(saves)
        if saves.current and not saves.in_progress():
            saves.make_current(None)  # the next visit has no result to come back to
        self.storage_changed()

    def storage_changed(self) -> None:
        if self._name != (name := profile.read(self._context.saves.storage).name):
            self._name = self._fields["name0"] = name
        self._unfinished = self._context.saves.listing(UNFINISHED)
        self._dailies = daily.DailyGames(self._context.saves)

    def draw(self) -> Node:
        seats = tables.seats(self._context.saves.storage)
        mine = tuple(clubs.memberships(self._context.saves.storage))
        day = self._context.today
        today = view.Today(day, self._dailies.streak(day))
        return view.screen(Lineup.from_form(self._fields), self._unfinished, seats, today, mine)

    def apply(self, action: ChangeLineup | Start | Invite) -> None:
        match action:
            case ChangeLineup(fields):
                self._fields = fields
            case Start(fields):
                self._context.change_settings({"lineup": fields})
                begin(self._context, new_game(Lineup.from_form(fields).players()))
            case Invite():
                self._context.go.to(Place(Route.NEW_TABLE, self._fields.get("name0", "")))
            case _:
                assert_never(action)
