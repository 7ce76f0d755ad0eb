"""Decisions from a game, set again at the table screen. Each try is judged, and none is played."""

import asyncio
from collections.abc import Callable
from typing import Never

from scout import link
from scout.rules.moves import Decision
from scout.session import Session
from scout.table.commands import Act, Signal
from scout.table.snapshot import Phase, Seating, Snapshot
from scout.table.table import CommandTaker
from web.review import practice, words
from web.review.analysis import FLIP, round_analysis
from web.review.answer import Answer, Question
from web.table.mode import TableMode
from web.table.pace import Pace
from web.ui.context import Context
from web.ui.places import Place, Route
from web.words.text import _

MOST_QUESTIONS = 30


def place(session: Session, seat: int, asked: list[tuple[int, int]], learning: bool) -> Place:
    """`asked` has the round and the step of each decision."""
    numbers = [learning, seat, 0, *(n for when in asked[:MOST_QUESTIONS] for n in when)]
    return Place(Route.QUIZ, link.pack(session), " ".join(f"{n:d}" for n in numbers))


class QuizTable(CommandTaker):
    def __init__(
        self,
        session: Session,
        seat: int,
        asked: list[tuple[int, int]],
        tried: Callable[[Decision], None],
    ) -> None:
        self._session, self._seat, self._tried = session, seat, tried
        self.asked = asked
        self._number = 0
        self._changed: Callable[[], None] = lambda: None  # until a screen runs it

    def turn_to(self, at: int) -> None:
        self.at, (number, step) = at, self.asked[at]
        game = self._session.game
        view, self.played = round_analysis(game.through(number), self._seat).decided(step)
        self._number += 1
        self._snapshot = Snapshot(
            phase=Phase.ORIENT if step == FLIP else Phase.TURN,
            number=self._number,
            seating=Seating(self._session.players, self._seat),
            view=view,
            oriented=step != FLIP,
            awaited=(self._seat,),
            scores=game.scores()[:number],
            rounds=len(game.deal.rounds),
            can_hint=True,
        )
        self._changed()

    def snapshot(self) -> Snapshot:
        return self._snapshot

    def _carry_out(self, act: Act, now: Snapshot) -> None:
        if not isinstance(act, Signal):
            self._tried(act)

    async def run(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        await asyncio.Event().wait()


class Quiz(TableMode[Never]):
    """Its place's state is a line of numbers, and then a line for the answer if that is open."""

    table: QuizTable

    def __init__(self, context: Context, place: Place, session: Session) -> None:
        self._place, self._session = place, session
        self._numbers, _newline, self._reopen = place.state.partition("\n")
        learning, self._seat, at, *numbers = map(int, self._numbers.split())
        self._learning = bool(learning)
        asked = list(zip(numbers[::2], numbers[1::2], strict=True))
        table = QuizTable(session, self._seat, asked, self._tried)
        super().__init__(context, table, Pace(context))
        table.turn_to(at)

    @property
    def last(self) -> bool:
        return self.table.at + 1 == len(self.table.asked)

    def place(self) -> Place:
        numbers, sheet = self._numbers.split(), self.context.go.sheet
        numbers[2] = str(self.table.at)
        answer = "\n" + sheet.state() if isinstance(sheet, Answer) else ""
        return self._place._replace(state=" ".join(numbers) + answer)

    def title(self, snapshot: Snapshot) -> str:
        if not self._learning:
            return _("Try other moves")
        table = self.table
        return _("Mistake {number}/{n}").format(number=table.at + 1, n=len(table.asked))

    def lesson(self, snapshot: Snapshot) -> str:
        if not self._learning:
            return _("Play any move to see what it is worth.")
        made = words.decision(snapshot.view, self.table.played)
        return _("In the game: {move}. Find something better.").format(move=made)

    def start(self) -> None:
        sheet = self.context.go.sheet
        if isinstance(sheet, Answer):  # the worker failed, and is asked again
            self.context.spawn(sheet.judge)
        elif self._reopen:
            self._tried(*Answer.read(self._reopen))
        self._reopen = ""

    def _tried(self, decision: Decision, revealed: bool = False) -> None:
        snapshot = self.table.snapshot()
        question = Question(
            seating=snapshot.seating,
            view=snapshot.view,
            mistake=self.table.played if self._learning else None,
            last=self.last,
            one_round=self._session.game.deal.one_round,
            go_on=self._go_on,
            play_on=self._play_on,
        )
        answer = self.context.go.sheet = Answer(self.context, question, decision, revealed)
        self.context.spawn(answer.judge)

    def _go_on(self) -> None:
        self.context.go.sheet = None
        if self.last:
            self.context.go.back()
        else:
            self.table.turn_to(self.table.at + 1)

    def _play_on(self, decision: Decision) -> None:
        alone = practice.against_bots(self._session, self._seat)
        practice.play_on(self.context, alone, *self.table.asked[self.table.at], decision)
