"""Decisions from a game, set again at the table screen. Each try is judged, and none is played."""

import asyncio
from collections.abc import Callable
from typing import Never, assert_never

import htpy as h
from htpy import Node

from scout import link
from scout.coach.cost import fall
from scout.coach.decisions import Verdict
from scout.rules.moves import Decision
from scout.session import Session
from scout.table.commands import Act, Signal
from scout.table.snapshot import Phase, Seating, Snapshot
from scout.table.table import CommandTaker
from web.platform import thinker
from web.review import drawing, words
from web.review.analysis import FLIP, round_analysis
from web.table.mode import TableMode
from web.table.pace import Pace
from web.ui.actions import Action
from web.ui.anywhere import Back
from web.ui.context import Context
from web.ui.parts import button
from web.ui.places import Place, Route
from web.ui.screen import Sheet
from web.words.names import lead
from web.words.text import _

MOST_QUESTIONS = 30


class Reveal(Action, hook="reveal"): ...


class Onward(Action, hook="next"): ...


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
    table: QuizTable

    def __init__(self, context: Context, place: Place, session: Session) -> None:
        self._place = place
        self.learning, seat, at, *numbers = map(int, place.state.split())
        asked = list(zip(numbers[::2], numbers[1::2], strict=True))
        super().__init__(context, QuizTable(session, seat, asked, self._tried), Pace(context))
        self.table.turn_to(at)

    @property
    def last(self) -> bool:
        return self.table.at + 1 == len(self.table.asked)

    def place(self) -> Place:
        numbers = self._place.state.split()
        numbers[2] = str(self.table.at)
        return self._place._replace(state=" ".join(numbers))

    def title(self, snapshot: Snapshot) -> str:
        if not self.learning:
            return _("Try other moves")
        table = self.table
        return _("Mistake {number}/{n}").format(number=table.at + 1, n=len(table.asked))

    def lesson(self, snapshot: Snapshot) -> str:
        if not self.learning:
            return _("Play any move to see what it is worth.")
        made = words.decision(snapshot.view, self.table.played)
        return _("In the game: {move}. Find something better.").format(move=made)

    def go_on(self) -> None:
        self.context.go.sheet = None
        if self.last:
            self.context.go.back()
        else:
            self.table.turn_to(self.table.at + 1)

    def _tried(self, decision: Decision) -> None:
        answer = self.context.go.sheet = Answer(self, decision)
        self.context.spawn(answer.judge)


class Answer(Sheet[Reveal | Onward]):
    def __init__(self, quiz: Quiz, tried: Decision) -> None:
        self._quiz, self._tried, self._view = quiz, tried, quiz.table.snapshot().view
        self._verdict: Verdict | None = None
        self._revealed = not quiz.learning

    async def judge(self) -> None:
        context = self._quiz.context
        self._verdict = await thinker.judge(context.browser, self._view, self._tried)
        context.browser.announce(f"{self.title()}. {self._words(self._verdict)}")
        context.redraw()

    def title(self) -> str:
        if not self._verdict:
            return _("Thinking…")
        return _("There is a better move") if self._verdict.mistake else _("A good move")

    def draw(self) -> Node:
        view, verdict = self._view, self._verdict
        if not verdict:
            return h.div(".answer")[drawing.diagram(view, self._tried, _("Tried"))]
        good, learning = not verdict.mistake, self._quiz.learning
        onward = _("Back to the review") if self._quiz.last else _("Next mistake")
        settled = learning and (good or self._revealed)
        return h.div(".answer")[
            drawing.diagram(
                view, self._tried, _("Tried"), "better" if good else "played", drawing.lost(verdict)
            ),
            h.p[self._words(verdict)],
            self._revealed
            and verdict.loss > 0
            and drawing.diagram(view, verdict.best, _("Best"), "better"),
            h.div(".actions")[
                button(onward, Onward(), "main" if settled else "")
                if good or self._revealed
                else button(_("Show the answer"), Reveal()),
                button(_("Try again"), Back(), "" if settled else "main"),
            ],
        ]

    def apply(self, action: Reveal | Onward) -> None:
        match action:
            case Reveal():
                self._revealed = True
                if self._verdict:
                    best = words.decision(self._view, self._verdict.best)
                    self._quiz.context.browser.announce(_("Best") + ": " + best)
            case Onward():
                self._quiz.go_on()
            case _:
                assert_never(action)

    def _words(self, verdict: Verdict) -> str:
        told = [words.verdict(self._view, self._tried, verdict)]
        if not (verdict.mistake and fall(verdict)):  # which the verdict itself spells out
            told.append(words.prospects(verdict) + ".")
        value = _("Expected lead: {points}").format(points=lead(verdict.played_points))
        return " ".join([*told, value + "."])
