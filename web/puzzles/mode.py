"""One puzzle, at the table screen."""

from datetime import date
from typing import assert_never

from htpy import Node

from scout.analysis import text
from scout.analysis.board import Board
from scout.coach.explanation import Explanation
from scout.puzzles import collection, days
from scout.puzzles.puzzle import decision_text, options
from scout.puzzles.table import PuzzleTable
from scout.puzzles.themes import CHAPTERS, Theme
from scout.rules.moves import Decision
from scout.table.snapshot import Snapshot
from web.platform import thinker
from web.platform.browser import BrowserError
from web.puzzles import actions as do
from web.puzzles import choice, progress, view, words
from web.saves import tries
from web.share import sending
from web.show_me.place import show_me
from web.table.mode import TableMode
from web.table.pace import Pace
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Leaflet
from web.words.contrast import explained, why_better
from web.words.text import _

NEWCOMER = 3  # puzzles, after which the cost on the hint's button needs no explaining


class Solving(TableMode[do.PuzzleAction]):
    """`topic` is what the next puzzles keep to, and `tried` the last decision here, as text."""

    table: PuzzleTable
    unwarned = True  # a warning would often be the answer
    scored = False

    def __init__(self, context: Context, name: str, topic: str, tried: str) -> None:
        self._puzzle = puzzle = collection.get(name)
        self._label, self._topic, self._storage = puzzle.label, topic, context.saves.storage
        self._progress = progress.read(self._storage)
        self._opened = context.today  # a daily puzzle counts for the day on which it was opened
        self._reasons: dict[Decision, Explanation | None] = {}  # None if the worker failed
        made = options(puzzle.view) if tried else []
        last = next((each for each in made if decision_text(each) == tried), None)
        table = PuzzleTable(puzzle, last, hinted=self._missed, refused=self._refused)
        super().__init__(context, table, Pace(context))

    def place(self) -> Place:
        tried = "" if self.table.tried is None else decision_text(self.table.tried)
        return Place(Route.PUZZLE, self._label.id, f"{self._topic}|{tried}")

    def phase(self, snapshot: Snapshot) -> str:
        return "puzzle"

    def title(self, snapshot: Snapshot) -> str:
        return _("Daily puzzle") if self._is_daily(self.context.today) else _("Puzzle")

    def header(self) -> Node:
        return view.themes_button()

    def tools(self, snapshot: Snapshot) -> Node:
        return view.tools(self._progress.cost(self._label), self._can_show())

    def lesson(self, snapshot: Snapshot) -> str:
        position, solution = self._puzzle.view, self.table.solution
        if solution is not None:
            return words.solved(position, solution)
        elo = self._progress.elo
        said = [
            words.task(snapshot.seating, position),
            words.ratings(self._label.rating, elo.points),
        ]
        if elo.tries < NEWCOMER and self._progress.cost(self._label):
            said.append(_("A hint counts as a miss."))
        return " ".join(said)

    def objection(self) -> str:
        (label, position, answers), wrong = self._puzzle, self.table.wrong
        assert wrong is not None
        if label.retired:
            why = _("The coach now has doubts about this puzzle, so your move may be just as good.")
        elif wrong not in self._reasons:
            why = _("Thinking…")
        elif found := self._reasons[wrong]:
            why = explained(self.table.snapshot().seating, position, found)
        else:
            why = why_better(position, answers[0], wrong)
        return _("Try again. {reason}").format(reason=why)

    def controls(self, snapshot: Snapshot) -> Node:
        return None if self.table.solution is None else self._result()

    async def advice(self, snapshot: Snapshot) -> Decision:
        return self._puzzle.answers[0]

    def changed(self, snapshot: Snapshot) -> None:
        progress.note_solved(self._storage, self._label.id, self._opened)
        self.storage_changed()
        self.context.sound("end")

    def storage_changed(self) -> None:
        self._progress = progress.read(self._storage)

    def apply(self, action: do.PuzzleAction) -> None:
        context = self.context
        match action:
            case do.NextPuzzle():
                name = choice.pick(context, self._topic, self._label.id)
                context.go.instead(Place(Route.PUZZLE, name, f"{self._topic}|"))
            case do.ShowThemes():
                context.go.to(Place(Route.THEMES))
            case do.ShowMe():
                if (wrong := self.table.wrong) is not None:
                    (_label, position, answers), now = self._puzzle, self.table.snapshot()
                    context.go.to(show_me(now.seating, position, answers[0], wrong))
            case do.ShowMore():
                context.go.sheet = Leaflet(_("Puzzle"), self._sheet)
            case do.CopyLink():
                sending.copy(context, self._link())
            case do.Analyse():
                self._missed()  # the board gives the answer away, as a hint does
                context.go.to(Place(Route.ANALYSIS, text.write(Board.of(self._puzzle.view))))
            case _:
                assert_never(action)

    def _can_show(self) -> bool:
        return self.table.wrong is not None and not self._label.retired

    def _is_daily(self, day: date) -> bool:
        return self._label.id == days.daily(day)

    def _theme(self) -> Theme:
        """The one that the player asked for, or else the puzzle's main one."""
        asked = choice.asked(self._storage, self._topic)
        return next((each for each in self._label.themes if each in asked), self._label.themes[0])

    def _result(self) -> Node:
        results, name, theme = self._progress, self._label.id, self._theme()
        streaks = [words.in_a_row(results.streak)]
        if self._is_daily(self._opened):
            run = tries.days_in_a_row(self._storage, self.context.today)
            streaks.append(words.days_in_a_row(run))
        rating = words.rating(results.elo.points, results.change(name))
        so_far = f"{words.theme_name(theme)} {words.share(results.by_theme()[theme])}"
        lines = rating, " · ".join(streaks), so_far
        return view.solved(lines, CHAPTERS[theme], results.tries.get(name, False))

    def _missed(self) -> None:
        progress.note_miss(self._storage, self._label.id)
        self.storage_changed()

    def _refused(self, wrong: Decision) -> None:
        self._missed()
        if not (self._label.retired or self._reasons.get(wrong)):
            self.context.spawn(lambda: self._explain(wrong))

    async def _explain(self, wrong: Decision) -> None:
        (_label, position, answers), browser = self._puzzle, self.context.browser
        try:
            self._reasons[wrong] = await thinker.explain(browser, position, answers[0], wrong)
        except BrowserError:
            self._reasons[wrong] = None
        if wrong == self.table.wrong:
            browser.announce(self.objection())
            self.context.redraw()

    def _link(self) -> str:
        return f"{self.context.browser.address}#puzzle={self._label.id}"

    def _sheet(self) -> Node:
        return view.sheet(self._puzzle, self._link(), self._progress.cost(self._label))
