"""Looking for an opponent."""

import asyncio
from typing import assert_never

from htpy import Node

from scout.online.clock import GamePace
from scout.online.status import Role
from scout.session import Player
from scout.strangers.meeting import Stand
from web.online import avoiding, parts
from web.online.notifications.sheet import Notify, notify
from web.online.parts import Reconnect, ShowTable
from web.online.places import make_current, place_of
from web.online.sheets import TableSheet
from web.online.tables import MAX_TABLES, TooManyTablesError
from web.online.words import too_many_tables
from web.saves.starting import new_game
from web.strangers import view
from web.strangers.finder import Finder
from web.strangers.search import Search
from web.strangers.view import ChoosePace, Join, Meet, MoveOn, PlayBot, Stop
from web.ui.begin import stored
from web.ui.places import HOME, Place
from web.ui.screen import Screen
from web.words.text import _

FindAction = ChoosePace | Join | MoveOn | PlayBot | Stop | Meet | Notify | ShowTable | Reconnect


class FindScreen(Screen[FindAction]):
    def __init__(self, finder: Finder, search: Search) -> None:
        self._finder, self._search, self._context = finder, search, search.table.context
        self._scene = view.SearchScene.of(finder, search)
        self._at, self._moved = search.table, asyncio.Event()  # to another table

    @property
    def phase(self) -> str:
        return "lobby"

    @property
    def moment(self) -> str:
        return f"lobby {self._scene.company}"

    def place(self) -> Place:
        return place_of(self._search.table)

    def title(self) -> str:
        return _("Find an opponent")

    def situation(self) -> str:
        return self._scene.headline

    def header(self) -> Node:
        return parts.table_button(self._search.table.status)

    def start(self) -> None:
        self._context.spawn(lambda: self._finder.show(self._follow))
        self._context.spawn(self._be_seen)

    def draw(self) -> Node:
        return view.screen(self._scene)

    def apply(self, action: FindAction) -> None:
        context, finder, search = self._context, self._finder, self._search
        match action:
            case ChoosePace(fields):
                self._turn_to("slow" if fields.get("pace") == "slow" else "live")
            case Join(offered):
                pace, _space, creator = offered.partition(" ")
                self._turn_to("slow" if pace == "slow" else "live")
                if self._search.pace == pace and self._search.stand is Stand.ALONE:
                    self._search.look_at(creator)
            case MoveOn():
                search.move_on(for_good=True)
            case PlayBot():
                return context.go.instead(self._solo_game())
            case Stop():
                finder.stop(search)
                return context.go.instead(HOME)
            case Meet(mark):
                storage = context.saves.storage
                avoiding.set_avoided(storage, mark, avoiding.avoided(storage).get(mark, ""), False)
            case Notify():
                notify(finder.online.notifications, search.table)
            case ShowTable():
                context.go.sheet = TableSheet(finder.online, search.table)
            case Reconnect():
                search.table.relays.wake()
                finder.wake()
            case _:
                assert_never(action)
        return self._follow()

    def _turn_to(self, pace: GamePace) -> None:
        """Change the pace. A slow seat stays open during a live search, but not the reverse."""
        before = self._search
        try:
            self._search = self._finder.begin(pace)
        except TooManyTablesError:
            self._context.tell(too_many_tables(MAX_TABLES))
        if self._search is not before and before.pace == "live":
            self._finder.stop(before)

    def _solo_game(self) -> Place:
        """A game against a bot while waiting. It is for two, like the game that is waited for."""
        return stored(self._context, new_game((Player(""), Player("", "medium"))))

    async def _be_seen(self) -> None:
        """Tell the search's current table that we are here, since the game needs both present."""
        while True:
            self._moved.clear()
            make_current(self._at)
            showing = asyncio.ensure_future(self._at.show(lambda: None))
            moved = asyncio.ensure_future(self._moved.wait())
            try:
                await asyncio.wait([showing, moved], return_when=asyncio.FIRST_COMPLETED)
                if showing.done():
                    showing.result()  # it raises what stops the deal
                await moved
            finally:
                showing.cancel()
                moved.cancel()

    def _follow(self) -> None:
        context, before = self._context, self._scene
        search = self._search
        if search.table.closed or search.table.status.role is Role.LEFT:  # for another tab's search
            search = self._search = self._finder.searches.get(search.pace, search)
        if search not in self._finder.searches.values():
            context.go.instead(place_of(search.table) if search.table.stored.seat else HOME)
            context.redraw()
            return
        self._scene = view.SearchScene.of(self._finder, search)
        if self._scene.headline != before.headline:
            context.browser.announce(self._scene.headline)
        moved, self._at = self._at is not search.table, search.table
        if moved:
            self._moved.set()
        if moved or self._scene != before:
            context.redraw()
