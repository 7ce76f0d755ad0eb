"""Entering a round, or correcting it. Every tap is stored at once, so there is nothing to lose."""

from typing import assert_never

from htpy import Node

from scout.scoresheet.sheet import COUNTS, RoundScores
from web.pad import actions as do
from web.pad import entry_view
from web.pad.asking import Asked, Cell, next_asked
from web.pad.held import HeldPad
from web.saves.pads import Pad, field
from web.ui.context import Context
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.names import round_of


class RoundEntry(Screen[do.EntryAction]):
    def __init__(self, context: Context, pad: Pad, number: int) -> None:
        self._context, self._number = context, number
        self._held = HeldPad(context, pad)
        self._asked: Asked = next_asked(self._tally)

    @property
    def phase(self) -> str:
        return "pad"

    @property
    def moment(self) -> str:
        return "pad round"

    @property
    def _tally(self) -> RoundScores:
        return self._held.pad.sheet.tallies[self._number]

    def place(self) -> Place:
        return Place(Route.PAD_ROUND, self._held.pad.id, str(self._number))

    def title(self) -> str:
        return round_of(self._number + 1, len(self._tally.lines))

    def situation(self) -> str:
        return f"{self.title()}. {self._prompt()}"

    def storage_changed(self) -> None:
        before = self._tally
        if self._held.catch_up() and before != self._tally and self._asked == next_asked(before):
            self._asked = next_asked(self._tally)

    def draw(self) -> Node:
        return entry_view.screen(self._held.pad.seating, self._tally, self._asked)

    def apply(self, action: do.EntryAction) -> None:
        cell = self._asked if isinstance(self._asked, Cell) else None
        match action:
            case do.AskEnding():
                self._asked = "ending"
            case do.SetEnding(ending):
                self._held.change({field(self._number, "ending"): ending})
                self._asked = next_asked(self._tally) if ending == "unsaid" else "ender"
            case do.SetEnder(seat):
                self._held.change({field(self._number, "ender"): seat})
                self._asked = next_asked(self._tally)
            case do.PickCell(seat, column):
                self._asked = Cell(seat, entry_view.COLUMNS[column])
            case do.SetNumber(number):
                if cell:
                    self._enter(cell, number)
            case do.TurnKeys():
                self._asked = cell._replace(lowest=cell.next_lowest) if cell else self._asked
            case do.Negate():
                self._asked = cell._replace(minus=not cell.minus) if cell else self._asked
            case do.Done():
                self._context.go.instead(Place(Route.PAD, self._held.pad.id))
                return
            case _:
                assert_never(action)
        self._context.browser.announce(self._prompt())

    def _enter(self, cell: Cell, number: int) -> None:
        values: dict[str, int | str] = {field(self._number, cell.seat, cell.column): number}
        if cell.column in COUNTS:
            values[field(self._number, cell.seat, "score")] = ""
        self._held.change(values)
        self._asked = next_asked(self._tally, cell.seat)

    def _prompt(self) -> str:
        return entry_view.prompt(self._held.pad.seating, self._tally, self._asked)
