"""The analysis board."""

import asyncio
import json
from contextlib import suppress
from random import getrandbits
from typing import assert_never

import htpy as h
from htpy import Node

from scout.analysis import text
from scout.analysis.board import Board, card_text
from scout.analysis.check import check
from scout.analysis.faults import BoardError, Fault
from scout.errors import ScoutError
from scout.rules.moves import End
from web.analysis import actions as do
from web.analysis import advice_view, position_view, words
from web.analysis.asking import Advice, advise
from web.analysis.entry import CardRow, Entry
from web.analysis.sheets import PlayersSheet, TextSheet
from web.platform.browser import BrowserError
from web.ui.anywhere import Back
from web.ui.context import Context
from web.ui.parts import button, icon_button, remembered
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words import advice
from web.words.names import lead, listed
from web.words.text import _

PAUSE_SECONDS = 0.3  # after a tap on the keypad, before the worker is asked
MOST_UNDONE = 30


class AnalysisBoard(Screen[do.BoardAction]):
    """Its place's state is the cursor, and the text of each position that Undo can reach."""

    def __init__(self, context: Context, place: Place) -> None:
        self._context, self._place = context, place
        self._refusal: ScoutError | None = None  # of the text that led here
        self._known: tuple[Board, Advice] | None = None
        self._everything = False
        self._changed = asyncio.Event()
        row, at, second, written = json.loads(place.state) if place.state else (None, 0, False, [])
        try:
            *self._earlier, board = map(text.parse, written or [place.key])
        except ScoutError as error:
            self._refusal, self._earlier, board = error, [], Board.empty(text.USUAL_PLAYERS)
        self._entry = Entry.of(board)
        if row in (CardRow.HAND, CardRow.TABLE):
            self._entry = Entry(board, CardRow(row), at, second)

    @property
    def phase(self) -> str:
        return "analysis"

    @property
    def moment(self) -> str:
        return f"analysis {len(self._earlier)}"

    def place(self) -> Place:
        board, row, at, second, *_reply = self._entry
        written = [text.write(each) for each in (*self._earlier, board)]
        return self._place._replace(state=json.dumps([row, at, second, written]))

    def title(self) -> str:
        return _("Analysis board")

    def header(self) -> Node:
        return _share()

    def start(self) -> None:
        context = self._context
        if self._refusal:
            context.go.sheet = TextSheet(context, self._entry.board, self._go_on, self._place.key)
            context.tell(words.refusal(self._refusal))
            self._refusal = None
        context.spawn(self._keep_advising)

    def draw(self) -> Node:
        entry, fault = self._entry, self._fault()
        board, entering = entry.board, entry.row in (CardRow.HAND, CardRow.TABLE)
        replying = not (entering or fault or board.public().ending) and bool(board.turn)
        below = [
            self._advice(fault, entering),
            advice_view.ways_on(None if fault else board, bool(self._earlier)),
        ]
        return h.div(class_=["analysis-board", {"entering": entering}], id="analysis")[
            h.div(".position", id="position-entered")[
                replying and advice_view.reply(entry),
                position_view.felt(entry, fault.at if fault else None),
                self._message(fault),
            ],
            h.div(".findings")[below],
            (entering or (replying and entry.row is not None))
            and h.div(".card-keys")[position_view.keypad(entry.second), self._finish(fault)],
        ]

    def apply(self, action: do.BoardAction) -> None:
        context, entry, board = self._context, self._entry, self._entry.board
        match action:
            case do.Number(number):
                self._edit(entry.typed(number))
            case do.Erase():
                self._edit(entry.erased())
            case do.SwitchNumber():
                self._edit(entry.switched())
            case do.Nudge(step):
                self._edit(entry.pointed(entry.row or CardRow.HAND, entry.at + step))
            case do.Point(row, at):
                self._edit(entry.pointed(CardRow(row), at))
            case do.AskSecond(row):
                self._edit(entry.at_missing_second(CardRow(row)))
            case do.Done():
                self._enter(Entry.of(board))
            case do.Play(rank):
                if (found := self._found()) and rank < len(found.moves):
                    self._go_on(board.after(found.moves[rank][0]))
            case do.Flip():
                if board.can_weigh_flip:
                    self._go_on(board.after(True))
            case do.ShowAll():
                self._everything = True
            case do.Scouted(right):
                end: End = "right" if right else "left"
                self._entry = entry._replace(scouted=None if entry.scouted == end else end)
            case do.Confirm():
                with suppress(ScoutError):  # which its button says
                    self._go_on(check(entry.replied()))
            case do.Undo():
                if self._earlier:
                    self._enter(Entry.of(self._earlier.pop()))
            case do.Clear():
                self._go_on(Board.empty(board.players))
            case do.PlayOut():
                context.go.to(Place(Route.PLAY_OUT, text.write(board), str(getrandbits(30))))
            case do.ShowPlayers():
                context.go.sheet = PlayersSheet(board, self._reseat)
            case do.ShowText():
                context.go.sheet = TextSheet(context, board, self._go_on)
            case _:
                assert_never(action)

    def _fault(self) -> BoardError | None:
        try:
            check(self._entry.board)
        except BoardError as error:
            return error
        return None

    def _found(self) -> Advice | None:
        return self._known[1] if self._known and self._known[0] == self._entry.board else None

    def _has_advice(self) -> bool:
        board = self._entry.board
        if self._fault() or board.public().ending:
            return False
        return not board.turn or board.can_weigh_flip

    def _status(self, fault: BoardError | None) -> str:
        entry = self._entry
        if fault:
            return words.refusal(fault)
        if entry.second:
            return _("Tap the small number of the marked card.")
        return advice_view.ending(entry.board) if entry.board.public().ending else ""

    def _message(self, fault: BoardError | None) -> Node:
        wrong = fault is not None and fault.fault is not Fault.NO_HAND
        status = self._status(fault)
        return bool(status) and h.p(class_=["message advice", {"wrong": wrong}])[status]

    def _advice(self, fault: BoardError | None, entering: bool) -> Node:
        board = self._entry.board
        if found := self._found():
            return advice_view.ranking(board, found, self._everything)
        if self._has_advice():
            return not entering and h.p(".quiet", id="thinking")[_("Thinking…")]
        return not fault and board.as_dealt and advice_view.ranking(board, Advice((), ()), False)

    def _finish(self, fault: BoardError | None) -> Node:
        """The keypad's big button. If another player's move is illegal, its label says why."""
        entry = self._entry
        if entry.row is not CardRow.SHOWN:
            return button(_("Done"), do.Done(), "main", disabled=bool(fault), data_key="d")
        label, ready = _("Enter their move"), False
        if entry.scouted or entry.shown:
            try:
                check(entry.replied())
                label, ready = _("Done"), True
            except ScoutError as error:
                label = words.refusal(error)
        return button(label, do.Confirm(), "main", disabled=not ready, data_key="d")

    def _edit(self, entry: Entry) -> None:
        """A screen reader hears the card at the cursor, and whatever is wrong."""
        self._enter(entry, quietly=True)
        cards = () if entry.row is None else entry.cards(entry.row)
        card = card_text(cards[entry.at]) if cards and entry.at >= 0 else ""
        self._context.browser.announce(f"{card} {self._status(self._fault())}".strip())

    def _reseat(self, board: Board) -> None:
        entry = self._entry
        entering = entry.row in (CardRow.HAND, CardRow.TABLE)
        self._enter(entry._replace(board=board, scouted=None) if entering else Entry.of(board))

    def _go_on(self, board: Board) -> None:
        if board != self._entry.board:
            self._earlier = [*self._earlier, self._entry.board][-MOST_UNDONE:]
        self._enter(Entry.of(board))

    def _enter(self, entry: Entry, quietly: bool = False) -> None:
        self._entry, self._everything = entry, False
        self._changed.set()
        if not quietly:
            self._announce()

    def _announce(self) -> None:
        board, found = self._entry.board, self._found()
        said = [self._status(self._fault())]
        if found and found.flips:
            said.append(advice.reason(board.view(), found.flips[0][0]))
        if found and found.moves:
            move, value = found.moves[0]
            said.append(_("Best") + ": " + listed([advice_view.deed(board, move), lead(value)]))
        self._context.browser.announce(" ".join(filter(None, said)))

    async def _keep_advising(self) -> None:
        """One question at a time, so that quick taps leave no queue in the worker."""
        browser = self._context.browser
        if not self._has_advice():
            with suppress(BrowserError):  # the worker starts while the hand is being entered
                await advise(browser, text.read(words.EXAMPLE))
        while True:
            self._changed.clear()
            board, row = self._entry[:2]
            if self._found() or not self._has_advice():
                await self._changed.wait()
            elif row is None or await self._left_alone():
                self._known = board, await advise(browser, board)
                if self._entry.row is None:
                    self._announce()
                self._context.redraw()

    async def _left_alone(self) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._changed.wait(), PAUSE_SECONDS)
        return not self._changed.is_set()


@remembered
def _share() -> Node:
    escape = button(None, Back(), hidden=True, data_key="Escape")
    return [icon_button("share", _("The position as text"), do.ShowText()), escape]
