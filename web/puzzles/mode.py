"""One puzzle, at the table screen."""

from datetime import date
from typing import assert_never

from htpy import Node

from scout.analysis import text
from scout.analysis.board import Board
from scout.notation import format_move
from scout.puzzles import collection
from scout.puzzles.table import PuzzleTable
from scout.rules.moves import Decision
from scout.table.snapshot import Snapshot
from web.puzzles import actions as do
from web.puzzles import choice, progress, view, words
from web.share import sending
from web.table.mode import TableMode
from web.table.pace import Pace
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Leaflet
from web.words import advice
from web.words.contrast import why_better
from web.words.names import listed
from web.words.text import _

DAILY = "daily"  # in a link, in place of an id
NAMED_THEMES = 2  # what the smallest screen has room for


def find(context: Context, key: str) -> str | None:
    """The id of the puzzle that a place's key stands for. If there is none, the player is told."""
    storage, today = context.saves.storage, context.today
    if not key:
        solved = today.isoformat() in progress.read(storage).days
        return _following(context, collection.daily(today)) if solved else collection.daily(today)
    name = key.lower()
    if name == DAILY:
        return collection.daily(today)
    if name in collection.labels():
        return name
    context.tell(_("There is no such puzzle. The link may be cut short, or from another version."))
    return None


def _following(context: Context, current: str) -> str:
    """The id of the next puzzle. If it is not what the player chose, they are told."""
    storage = context.saves.storage
    chosen, results = choice.read(storage), progress.read(storage)
    name = choice.following(chosen, results, current)
    level = collection.labels()[name].difficulty
    if chosen.difficulty not in (None, level):
        context.tell(words.other_difficulty(level))
    elif name in results.tries:
        context.tell(_("You have tried this puzzle before, so it does not count again."))
    return name


class Solving(TableMode[do.PuzzleAction]):
    table: PuzzleTable
    unwarned = True  # a warning would often be the answer
    scored = False

    def __init__(self, context: Context, name: str, solution: str) -> None:
        self._puzzle = puzzle = collection.get(name)
        self._id, self._storage = name, context.saves.storage
        self._progress = progress.read(self._storage)
        self._opened = context.today  # a daily puzzle counts for the day on which it was opened
        found = next((move for move in puzzle.answers if format_move(move) == solution), None)
        super().__init__(context, PuzzleTable(puzzle, self._missed, found), Pace(context))

    def place(self) -> Place:
        solution = self.table.solution
        return Place(Route.PUZZLE, self._id, format_move(solution) if solution else "")

    def phase(self, snapshot: Snapshot) -> str:
        return "puzzle"

    def title(self, snapshot: Snapshot) -> str:
        return _("Daily puzzle") if self._is_daily(self.context.today) else _("Puzzle")

    def tools(self, snapshot: Snapshot) -> Node:
        return view.tools()

    def lesson(self, snapshot: Snapshot) -> str:
        if solution := self.table.solution:
            return _("Solved! {reason}").format(reason=advice.reason(self._puzzle.view, solution))
        level = words.difficulty_name(self._puzzle.label.difficulty)
        return _("Find the best move. Difficulty: {level}.").format(level=level)

    def objection(self) -> str:
        assert self.table.wrong
        why = why_better(self._puzzle.view, self._puzzle.answers[0], self.table.wrong)
        return _("Try again. {reason}").format(reason=why)

    def controls(self, snapshot: Snapshot) -> Node:
        return self._result() if self.table.solution else None

    async def advice(self, snapshot: Snapshot) -> Decision:
        return self._puzzle.answers[0]

    def changed(self, snapshot: Snapshot) -> None:
        progress.note_solved(self._storage, self._id, self._opened)
        self.storage_changed()
        self.context.sound("end")

    def storage_changed(self) -> None:
        self._progress = progress.read(self._storage)

    def apply(self, action: do.PuzzleAction) -> None:
        context = self.context
        match action:
            case do.NextPuzzle():
                self._go_on()
            case do.Choose(fields):
                choice.write(self._storage, choice.Choice.of(fields))
                self._go_on()
            case do.DailyPuzzle():
                context.go.instead(Place(Route.PUZZLE, collection.daily(context.today)))
            case do.ShowPuzzles():
                self._open_sheet()
            case do.CopyLink():
                sending.copy(context, self._link())
            case do.Analyse():
                self._missed()  # the board gives the answer away, as a hint does
                context.go.to(Place(Route.ANALYSIS, text.write(Board.of(self._puzzle.view))))
            case _:
                assert_never(action)

    def _is_daily(self, day: date) -> bool:
        return self._id == collection.daily(day)

    def _result(self) -> Node:
        streaks = [words.in_a_row(self._progress.streak)]
        if self._is_daily(self._opened):
            streaks.append(words.days_in_a_row(self._progress.days_in_a_row(self.context.today)))
        themes = listed(map(words.theme_name, self._puzzle.label.themes[:NAMED_THEMES]))
        return view.solved(themes, " · ".join(streaks), self._progress.tries.get(self._id, False))

    def _missed(self) -> None:
        progress.note_miss(self._storage, self._id)
        self.storage_changed()

    def _go_on(self) -> None:
        self.context.go.instead(Place(Route.PUZZLE, _following(self.context, self._id)))

    def _link(self) -> str:
        return f"{self.context.browser.address}#puzzle={self._id}"

    def _open_sheet(self) -> None:
        def draw() -> Node:
            chosen, today = choice.read(self._storage), self.context.today
            return view.sheet(chosen, self._progress, today, self._link())

        self.context.go.sheet = Leaflet(_("Puzzles"), draw)
