"""The first screen."""

from typing import assert_never

from htpy import Node

from web.home import progress, view
from web.home.lineup import ChangeLineup, Lineup, Start
from web.saves import daily, profile, tables
from web.saves.games import UNFINISHED, Listing
from web.saves.starting import new_game
from web.ui.anywhere import Invite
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
        self._played = self._knows_rules = False

    @property
    def phase(self) -> str:
        return "setup"

    def place(self) -> Place:
        return HOME

    def title(self) -> str:
        return ""

    def start(self) -> None:
        saves = self._context.saves
        if saves.current and not saves.in_progress():
            saves.make_current(None)  # the next visit has no result to come back to
        self.storage_changed()

    def storage_changed(self) -> None:
        if self._name != (name := profile.read(self._context.saves.storage).name):
            self._name = self._fields["name0"] = name
        self._unfinished = self._context.saves.listing(UNFINISHED)
        self._dailies = daily.DailyGames(self._context.saves)
        self._played = progress.has_played(self._context)
        self._knows_rules = self._played and progress.knows_the_rules(self._context)

    def draw(self) -> Node:
        lineup, so_far = Lineup.from_form(self._fields), progress.read(self._context, self._dailies)
        if not self._played:
            return view.welcome(lineup, so_far)
        seats = tables.seats(self._context.saves.storage)
        return view.welcome_back(lineup, so_far, self._unfinished, seats, self._knows_rules)

    def apply(self, action: ChangeLineup | Start | Invite) -> None:
        match action:
            case ChangeLineup(fields):
                self._fields = fields
            case Start(fields):
                self._context.change_settings({"lineup": fields})
                lineup = Lineup.from_form(fields)
                begin(self._context, new_game(lineup.players(), lineup.one_round))
            case Invite():  # as from the menu, but with any name that has been typed
                self._context.go.to(Place(Route.NEW_TABLE, self._fields.get("name0", "")))
            case _:
                assert_never(action)
