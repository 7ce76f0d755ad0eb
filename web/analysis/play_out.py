"""A position's round, played to its end at the table screen."""

from random import getrandbits

import htpy as h
from htpy import Node

from scout.analysis import text
from scout.analysis.board import Board
from scout.analysis.playout import PlayOutTable
from scout.notation import format_move, parse_move
from scout.rules.moves import Decision
from scout.rules.view import View
from scout.table.bots import Question
from scout.table.snapshot import Snapshot
from web.analysis.asking import advise
from web.table.mode import TableMode
from web.table.pace import Pace
from web.ui.actions import Action
from web.ui.anywhere import Back
from web.ui.context import Context
from web.ui.parts import button
from web.ui.places import Place
from web.words.text import _


class DealAgain(Action, hook="deal-again"): ...


class PlayingOut(TableMode[DealAgain]):
    """Its place's state is the deal's seed, and then the moves, a line each."""

    table: PlayOutTable
    scored = False

    def __init__(self, context: Context, place: Place) -> None:
        self._place, pace = place, Pace(context)
        self._seed, *moves = place.state.splitlines()
        board, bots = text.read(place.key), pace.slowed(self._bot)
        table = PlayOutTable(board, int(self._seed), bots, map(parse_move, moves))
        super().__init__(context, table, pace)

    def place(self) -> Place:
        moves = [format_move(event.move) for event in self.table.log]
        return self._place._replace(state="\n".join([self._seed, *moves]))

    def title(self, snapshot: Snapshot) -> str:
        return _("Practice")

    def lesson(self, snapshot: Snapshot) -> str:
        if any(event.seat == 0 for event in snapshot.view.log):
            return ""
        return _("The cards and numbers that you did not enter were dealt at random.")

    def offers(self, snapshot: Snapshot) -> Node:
        return h.fragment[
            button(_("Deal again"), DealAgain()), button(_("Analysis board"), Back(), "main")
        ]

    async def advice(self, snapshot: Snapshot) -> Decision:
        return await self._best(snapshot.view)

    def apply(self, action: DealAgain) -> None:
        self.context.go.instead(self._place._replace(state=str(getrandbits(30))))

    async def _bot(self, question: Question) -> Decision:
        return await self._best(question.view)

    async def _best(self, view: View) -> Decision:
        """The levels need the log of a whole round, so the bots play the board's advice."""
        return (await advise(self.context.browser, Board.of(view))).moves[0][0]
