"""A typical way for a mistake to be punished, one move at a time, at the table screen."""

import htpy as h
from htpy import Node

from scout.coach.explanation import Explanation
from scout.table.snapshot import Snapshot
from web.platform import thinker
from web.show_me import words
from web.show_me.line_table import LineTable
from web.show_me.place import mistake_at
from web.table.mode import TableMode
from web.table.pace import Pace
from web.ui.actions import Action
from web.ui.anywhere import Back
from web.ui.context import Context
from web.ui.parts import button, icon_button
from web.ui.places import Place
from web.words.text import _


class GoToStep(Action, hook="go"):
    step: int


class ShowMe(TableMode[GoToStep]):
    """Its place's state is the step."""

    table: LineTable
    unwarned = True  # a warning might give a puzzle's answer away
    scored = False

    def __init__(self, context: Context, place: Place) -> None:
        self._place, self._mistake = place, mistake_at(place)
        self._found: Explanation | None = None
        super().__init__(context, LineTable(self._mistake), Pace(context))

    def place(self) -> Place:
        return self._place._replace(state=str(self.table.step)) if self._found else self._place

    def phase(self, snapshot: Snapshot) -> str:
        return "show-me"

    def title(self, snapshot: Snapshot) -> str:
        if not self.table.step:
            return _("Show me")
        return _("Move {number} of {moves}").format(number=self.table.step, moves=self.table.steps)

    def lesson(self, snapshot: Snapshot) -> str:
        if not self._found:
            return _("Thinking…")
        if not self._found.line:
            return _("The coach found no clear example of this going wrong.")
        return words.step(self._mistake, self._found.line, snapshot.view)

    def controls(self, snapshot: Snapshot) -> Node:
        step, last = self.table.step, self.table.steps
        return [_tools(step, last), _way_on(step, last, ready=bool(self._found))]

    def start(self) -> None:
        self.context.spawn(self._find_line)

    def apply(self, action: GoToStep) -> None:
        self.table.go_to(action.step)
        self.context.browser.announce(self.lesson(self.table.snapshot()))

    async def _find_line(self) -> None:
        _seating, view, better, worse, _one_round = self._mistake
        browser = self.context.browser
        self._found = await thinker.explain(browser, view, better, worse)
        if self._found.line:
            self.table.lay_out(self._found.line)
        self.table.go_to(int(self._place.state or 0))
        browser.announce(f"{self.lesson(self.table.snapshot())} {words.guess()}")


def _tools(step: int, last: int) -> Node:
    earlier = GoToStep(step - 1)
    return h.div(".tools.show-me", dir="ltr", data_repeats=True)[
        icon_button("left", _("Previous move"), earlier, disabled=not step, data_key="ArrowLeft"),
        h.p(dir="auto")[words.guess()],
        icon_button("last", _("End"), GoToStep(last), disabled=step == last, data_key="End"),
        button(None, GoToStep(0), hidden=True, data_key="Home"),
        button(None, Back(), hidden=True, data_key="Escape"),
    ]


def _way_on(step: int, last: int, ready: bool) -> Node:
    if ready and step == last:
        return button(_("Back"), Back(), "main", id="way-on", data_focus="now")
    return button(
        _("Next move"),
        GoToStep(step + 1),
        "main",
        id="way-on",
        disabled=not ready,
        data_key="ArrowRight",
        data_focus="now",
        data_repeats=step + 1 < last,  # the last one is guarded, as its repeat would press Back
    )
