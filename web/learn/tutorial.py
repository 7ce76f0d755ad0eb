"""The tutorial, at the table screen. Only that it was finished is saved."""

from typing import Never

import htpy as h
from htpy import Node

from scout.rules.moves import Decision
from scout.table.snapshot import Phase, Snapshot
from web.help import rules
from web.learn.lesson_table import LessonTable
from web.learn.lessons import LESSONS, ROUND_ENDS
from web.saves import ledgers
from web.table.mode import TableMode
from web.table.pace import Pace
from web.ui.anywhere import Back, GoHome, GoToCourse
from web.ui.context import Context
from web.ui.parts import button
from web.ui.places import HOME, Place, Route
from web.words.text import _


class Tutorial(TableMode[Never]):
    table: LessonTable

    def __init__(self, context: Context, place: Place) -> None:
        pace = Pace(context)
        super().__init__(context, LessonTable(pace.slowed, int(place.state or 0)), pace)

    def place(self) -> Place:
        return Place(Route.TUTORIAL, state=str(self.table.steps))

    def title(self, snapshot: Snapshot) -> str:
        number = self.table.lessons_done + snapshot.deciding
        return _("Lesson {number} of {lessons}").format(number=number, lessons=len(LESSONS))

    def lesson(self, snapshot: Snapshot) -> str:
        if snapshot.deciding:
            return _(LESSONS[self.table.lessons_done].text)
        return _(ROUND_ENDS[snapshot.view.round]) if snapshot.phase is Phase.ROUND_OVER else ""

    def objection(self) -> str:
        return _("That is allowed, but follow the lesson for now. Hint shows you how.")

    def remarks(self, snapshot: Snapshot) -> Node:
        return [
            h.p(".message.advice")[_("One last thing: what changes with the number of players.")],
            h.div(".panel.rules")[rules.by_players()],
        ]

    def offers(self, snapshot: Snapshot) -> Node:
        course = button(_("Now learn to win"), GoToCourse(""))
        if self.context.go.behind in (None, HOME):
            return [course, button(_("New game"), GoHome(), "main")]
        return [course, button(_("Back to where you were"), Back(), "main")]

    def changed(self, snapshot: Snapshot) -> None:
        if snapshot.phase is Phase.GAME_OVER:
            ledgers.enter(self.context.saves.storage, "learned", {"tutorial": 1})

    async def advice(self, snapshot: Snapshot) -> Decision:
        # Asked ahead, the answer may come after the last lesson.
        return LESSONS[min(self.table.lessons_done, len(LESSONS) - 1)].answer
