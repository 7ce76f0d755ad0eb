"""This page's searches, one for each pace at most. They go on whichever screen is up."""

import asyncio
import time
from collections.abc import Callable

from scout.online import marks, strangers
from scout.online.clock import GamePace
from scout.online.status import Role
from scout.strangers.allowance import Allowance
from scout.strangers.meeting import Stand, is_deserted
from web.online import avoiding
from web.online.followed import FollowedTable
from web.online.places import place_of
from web.online.relays.socket import within
from web.online.tables import OnlineTables
from web.strangers.board import StrangerList
from web.strangers.search import Search, open_table
from web.ui.context import Context
from web.words.text import _

TICK, SLOW_TICK = 0.5, 30.0  # seconds
REST = 0.1  # between two steps, while much is heard
STALE_SECONDS = 30 * 60  # a live search that was left for longer is not taken up again
LINGER_SECONDS = 5.0  # for a withdrawal to get out


class Finder:
    """A `web.online.tables.Watcher`."""

    @staticmethod
    def of(context: Context) -> "Finder":
        online = OnlineTables.of(context)
        return online.watcher(Finder) or Finder(context, online)

    def __init__(self, context: Context, online: OnlineTables) -> None:
        self._context, self.online = context, online
        self.searches: dict[GamePace, Search] = {}
        self._board: StrangerList | None = None
        self._screens: dict[asyncio.Task[object], Callable[[], None]] = {}
        self._woken = asyncio.Event()
        self._news: dict[FollowedTable, None] = dict.fromkeys(online.followed())
        online.watchers.append(self)
        online.network.on_return(lambda _afresh: self.wake())
        self._work = asyncio.ensure_future(self._run())
        self._work.add_done_callback(lambda work: work.cancelled() or work.result())  # report it

    @property
    def board(self) -> StrangerList:
        """The list of strangers. No relay is contacted until this is first used."""
        self._board = self._board or StrangerList(self.online.relays, self._woken.set)
        return self._board

    @property
    def _screen(self) -> Callable[[], None] | None:
        # A screen that has been left goes on watching until its task next runs.
        return next((each for task, each in self._screens.items() if not task.cancelling()), None)

    def begin(self, pace: GamePace) -> Search:
        """Raises `TooManyTablesError`."""
        self.see_to_news()
        if pace not in self.searches:
            table = open_table(self.online, pace)
            self.searches[pace] = Search(self.online, self.board, table, new=True)
        return self.searches[pace]

    def stop(self, search: Search) -> None:
        search.leave()
        self._drop(search)

    def wake(self) -> None:
        if self._board:
            self._board.wake()
        self._woken.set()

    async def show(self, changed: Callable[[], None]) -> None:
        """Keep a screen up to date with the search, until this is cancelled."""
        task = asyncio.current_task()
        assert task
        self._screens[task] = changed
        self._woken.set()
        try:
            await asyncio.Event().wait()
        finally:
            del self._screens[task]

    def see_to_news(self) -> None:
        news, self._news = self._news, {}
        for table in news:
            if table.invitation.among_strangers and table.stored.seat and not table.closed:
                self._see_to(table)

    # As a watcher of the tables

    def table_changed(self, table: FollowedTable) -> None:
        if table.invitation.among_strangers:
            self._news[table] = None
            self._woken.set()

    def close(self) -> None:
        self._work.cancel()
        self._close_board()

    async def _run(self) -> None:
        needed_at, steps = time.monotonic(), Allowance(10, REST)
        while True:
            self._woken.clear()
            self._step()
            if self.searches or self._screen:
                needed_at = time.monotonic()
            elif time.monotonic() - needed_at >= LINGER_SECONDS:
                self._close_board()
            if not self._board:
                await self._woken.wait()
                continue
            resting = list(self.searches) == ["slow"] and not self._screen
            if not steps.take(
                time.monotonic()
            ):  # only then: a hidden tab's timer may take a minute
                await asyncio.sleep(REST)
            await within(SLOW_TICK if resting else TICK, self._woken)

    def _step(self) -> None:
        self.see_to_news()
        for search in list(self.searches.values()):
            left_elsewhere = search.table.closed or search.table.status.role is Role.LEFT
            if left_elsewhere or search.step() is Stand.MATCHED:
                search.end()
                self._drop(search)
            elif search.stand is Stand.MISSED:
                self.stop(search)
                self._context.tell(
                    _(
                        "Somebody came and waited a minute, but you missed them. The search has "
                        "stopped."
                    )
                )
                self._context.redraw()
        if self._screen or self._board:
            self.board.speak(calling=bool(self._screen) or "live" in self.searches)
        if self._screen:
            self._screen()

    def _see_to(self, table: FollowedTable) -> None:
        status, device = table.status, table.table.device
        seated = status.role in (Role.SEATED, Role.PLAYING)
        if seated and (said := marks.due(device, avoiding.my_mark(self._context))):
            table.table.say(*said)
        taken_up = any(search.table is table for search in self.searches.values())
        if taken_up or not strangers.is_open(table.invitation) or not status.name:
            return
        if status.role in (Role.SEATED, Role.REMOVED, Role.CLOSED, Role.WATCHING):
            self._take_up(table)
        elif is_deserted(status, device.stage):
            self._look_again(table)

    def _take_up(self, table: FollowedTable) -> None:
        """Resume a search from an earlier visit, or from another tab."""
        search = Search(self.online, self.board, table)
        if search.pace == "live" and table.stored.seat and table.stored.seat.age > STALE_SECONDS:
            search.leave()
            return
        # Two tabs or devices may each have begun one. Every page keeps the same one.
        rivals = filter(None, [search, self.searches.get(search.pace)])
        kept, *others = sorted(rivals, key=lambda s: (len(s.table.status.keys) < 2, s.table.id))
        for each in others:
            each.leave()
        self.searches[kept.pace] = kept

    def _look_again(self, table: FollowedTable) -> None:
        context, pace, shown = self._context, table.status.game.pace, table.shown
        if shown:  # before its screen sees it go
            context.cancel_work()
        self.online.leave(table)
        search = self.begin(pace)
        if shown:
            context.go.instead(place_of(search.table))
        context.tell(_("Your opponent has left."))
        context.redraw()

    def _drop(self, search: Search) -> None:
        del self.searches[search.pace]
        if search.pace == "live":
            self.board.change_voice()

    def _close_board(self) -> None:
        if self._board:
            self._board.close()
        self._board = None
