"""An online game, at the table screen."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from htpy import Node

from scout.online.status import Role, Status
from scout.table.commands import Command
from scout.table.snapshot import Phase, Snapshot
from web.online import avoiding, game_view, news, parts, sheets, words
from web.online import game_actions as do
from web.online.followed import FollowedTable
from web.online.parts import Remind, ShowTable
from web.online.places import make_current, place_of, show_anew
from web.online.seat_sheet import AskSheet
from web.online.tables import MAX_TABLES, OnlineTables, TooManyTablesError
from web.share.sheet import ShareSheet
from web.table.mode import TableMode
from web.table.scene import Presence
from web.ui.places import HOME, Place, Route
from web.ui.skill import SkillNote

AT_GAME = (Role.PLAYING, Role.REPLACED, Role.WATCHING)


class _ScreensTable:
    """A `Table` for the screen, which also sees to what the game's other news brings."""

    def __init__(self, table: FollowedTable, follow: Callable[[], None]) -> None:
        self._table, self._follow = table, follow

    def snapshot(self) -> Snapshot:
        return self._table.table.snapshot()

    def send(self, command: Command) -> None:
        self._table.table.send(command)

    async def run(self, changed: Callable[[], None]) -> None:
        table = self._table

        def follow() -> None:
            if table.closed or table.status.role not in AT_GAME:
                show_anew(table)
                table.context.redraw()
            else:
                self._follow()
                changed()

        await table.show(follow)


class OnlineGame(TableMode[do.GameAction]):
    def __init__(self, tables: OnlineTables, table: FollowedTable) -> None:
        super().__init__(table.context, _ScreensTable(table, self._follow), table.pace)
        self._tables, self._table = tables, table
        self._told, self._nudges = table.status, table.reactions.nudges
        self._skill: SkillNote | None = None
        self._phase = self.table.snapshot().phase

    @property
    def _status(self) -> Status:
        return self._table.status

    def place(self) -> Place:
        return place_of(self._table)

    def phase(self, snapshot: Snapshot) -> str:
        watching = self._status.role is Role.WATCHING and snapshot.phase is not Phase.GAME_OVER
        return "watching" if watching else snapshot.phase

    def review(self, snapshot: Snapshot) -> Place | None:
        """Only afterwards: there is no help during the game."""
        filed = self._status.game.over and self.context.saves.text(self._table.id)
        return Place(Route.REVIEW, self._table.id, str(snapshot.rounds - 1)) if filed else None

    def header(self) -> Node:
        return parts.table_button(self._status)

    def lesson(self, snapshot: Snapshot) -> str:
        return game_view.explanation(self._status, snapshot)

    def presence(self) -> dict[int, Presence]:
        return game_view.presence(self._status)

    def tools(self, snapshot: Snapshot) -> Node:
        return game_view.tools(self._status, self._table.connection, snapshot)

    def controls(self, snapshot: Snapshot) -> Node:
        return game_view.controls(self._status, self._table.connection, snapshot)

    def extras(self, snapshot: Snapshot) -> Node:
        table = self._table
        return game_view.extras(self._status, table.connection, snapshot, table.reactions.shown)

    def notices(self) -> Node:
        return game_view.notices(self._status)

    def remarks(self, snapshot: Snapshot) -> Node:
        skill = self._skill.draw(snapshot.seating, [snapshot.view.seat]) if self._skill else None
        return [game_view.remarks(self._status, skill), avoiding.offer(self._table, "tool")]

    def offers(self, snapshot: Snapshot) -> Node:
        return game_view.offers(self._status, can_share=bool(self.review(snapshot)))

    def start(self) -> None:
        make_current(self._table)
        self.changed(self.table.snapshot())
        if self._phase is Phase.ORIENT:
            self.context.sound("turn")

    def changed(self, snapshot: Snapshot) -> None:
        if snapshot.phase is Phase.ORIENT and self._phase is Phase.WAITING:
            self.context.sound("turn")
        self._phase = snapshot.phase
        if snapshot.phase is Phase.GAME_OVER:
            self._table.table.see_result()
        self._follow()
        self._rate()

    def apply(self, action: do.GameAction) -> None:
        context, table, choose = self.context, self._table, self._table.choose
        match action:
            case ShowTable():
                context.go.sheet = sheets.TableSheet(self._tables, table)
            case do.ShowReactions():
                context.go.sheet = sheets.ReactionSheet(table)
            case do.ShowSeats():
                context.go.sheet = AskSheet(self._tables, table)
            case Remind(seat):
                sheets.remind(table, seat)
            case do.Replace():
                choose.replace()
            case do.TakeWin():
                choose.take_win()
            case do.TakeSeatBack():
                choose.take_seat_back()
            case do.DealAgain():
                choose.deal_again()
            case do.Admit() | do.Refuse():
                self._answer(action.key, admit=isinstance(action, do.Admit))
            case do.Rematch():
                return self._rematch()
            case do.Decline():
                context.go.instead(HOME)
                return self._tables.decline_rematch(table)
            case do.Avoid():
                avoiding.toggle(table)
            case do.Share():
                if save := context.load(table.id):
                    context.go.sheet = ShareSheet(context, save.session)
            case _:
                assert_never(action)
        return table.changed()

    def _follow(self) -> None:
        before, now = self._told, self._status
        self._told = now
        if told := news.told(before, now):
            self.context.tell(told)
        hurry = news.time_to_hurry(before, now)
        if hurry:
            self.context.browser.announce(words.seconds_to_move(parts.HURRY_SECONDS))
        if hurry or self._nudges != self._table.reactions.nudges:
            self._nudges = self._table.reactions.nudges
            self.context.sound("turn")

    def _answer(self, key: str, admit: bool) -> None:
        for request in self._status.to_answer:
            if request.key == key and admit:
                self._table.choose.admit(key, request.seat)
            elif request.key == key:
                self._table.choose.refuse(key)

    def _rematch(self) -> None:
        context, table = self.context, self._table
        if self._status.you is None and not self._status.name:
            context.go.sheet = AskSheet(self._tables, table)
            return
        try:
            context.go.instead(place_of(self._tables.rematch(table, self._status.name)))
        except TooManyTablesError:
            context.tell(words.too_many_tables(MAX_TABLES))

    def _rate(self) -> None:
        save = self._status.game.over and self.context.saves.readable(self._table.id)
        if save and save.you is not None:
            skill = self._skill = SkillNote(self.context, save.session)
            self.context.spawn(partial(skill.rate, [save.you]))
