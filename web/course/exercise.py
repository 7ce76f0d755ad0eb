"""One of a chapter's positions, at the table screen."""

import htpy as h
from htpy import Node

from scout.course.chapters import EXERCISES, Chapter
from scout.puzzles.puzzle import decision_text, options
from scout.puzzles.table import PuzzleTable
from scout.rules.moves import Decision
from scout.table.snapshot import Snapshot
from web.course import data, reading, ways
from web.course.applied import applied
from web.saves import course
from web.table.mode import TableMode
from web.table.pace import Pace
from web.table.views import controls
from web.ui.actions import Action
from web.ui.context import Context
from web.ui.parts import button, icon_button
from web.ui.places import Place, Route
from web.ui.screen import Leaflet
from web.words.chapters import chapter_name
from web.words.text import _, isolate


class ShowLesson(Action, hook="lesson"): ...


class Exercise(TableMode[ways.Way | ShowLesson]):
    """`tried` is the last decision here, as text. A miss or a hint costs nothing."""

    table: PuzzleTable
    unwarned = True  # a warning would often be the answer
    scored = False

    def __init__(self, context: Context, chapter: Chapter, number: int, tried: str) -> None:
        self._chapter, self._number = chapter, number
        self._puzzle = puzzle = data.exercises(chapter)[number]
        last = next((each for each in options(puzzle.view) if decision_text(each) == tried), None)
        table = PuzzleTable(puzzle, last, hinted=lambda: None, refused=lambda _wrong: None)
        super().__init__(context, table, Pace(context))

    def place(self) -> Place:
        tried = "" if self.table.tried is None else decision_text(self.table.tried)
        return Place(Route.EXERCISE, self._chapter, f"{self._number}|{tried}")

    def phase(self, snapshot: Snapshot) -> str:
        return "puzzle"

    def title(self, snapshot: Snapshot) -> str:
        return f"{chapter_name(self._chapter)} {isolate(f'{self._number + 1}/{EXERCISES}')}"

    def tools(self, snapshot: Snapshot) -> Node:
        return [controls.hint(True), icon_button("learn", _("The rule"), ShowLesson())]

    def lesson(self, snapshot: Snapshot) -> str:
        if self.table.solution is None:
            return _("What does this chapter’s rule say here?")
        return _("Solved! {reason}").format(reason=self._applied(self.table.solution))

    def objection(self) -> str:
        return _("Try again. {reason}").format(reason=self._applied(self._puzzle.answers[0]))

    def controls(self, snapshot: Snapshot) -> Node:
        if self.table.solution is None:
            return None
        following = self._following()
        done = following is None
        return [
            h.div(".tools.exercise-result")[
                # It takes the focus, so that a second Enter finds no button.
                h.p(id="exercise-result", tabindex="-1", data_focus="now", data_cheer=done)[
                    _("Chapter done!") if done else _("Well played!")
                ],
                done and ways.puzzles(self._chapter, "tool"),
            ],
            ways.onward(self._chapter)
            if following is None
            else button(_("Next position"), ways.Solve(following), "main", data_key="n"),
        ]

    async def advice(self, snapshot: Snapshot) -> Decision:
        return self._puzzle.answers[0]

    def changed(self, snapshot: Snapshot) -> None:
        course.note_solved(self.context.saves.storage, self._chapter, self._number)
        self.context.sound("end")

    def apply(self, action: ways.Way | ShowLesson) -> None:
        chapter = self._chapter
        if isinstance(action, ShowLesson):
            self.context.go.sheet = Leaflet(chapter_name(chapter), lambda: reading.lesson(chapter))
        else:
            ways.take(self.context, chapter, action)

    def _following(self) -> int | None:
        """The next in order. After the last, any that is still unsolved."""
        if self._number + 1 < EXERCISES:
            return self._number + 1
        return min(course.read(self.context.saves.storage).unsolved(self._chapter), default=None)

    def _applied(self, answer: Decision) -> str:
        return applied(self._chapter, self._puzzle.view, answer)
