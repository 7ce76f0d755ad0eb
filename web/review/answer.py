"""What the coach makes of a decision that was tried in the quiz."""

import json
from collections.abc import Callable
from typing import NamedTuple, assert_never

import htpy as h
from htpy import Node

from scout.coach.chapters import chapter_of
from scout.coach.cost import fall
from scout.coach.decisions import Verdict
from scout.coach.explanation import Explanation
from scout.rules.moves import Decision
from scout.rules.view import View
from scout.table.snapshot import Seating
from scout.wire import decision_from_json, decision_to_json
from web.platform import thinker
from web.review import drawing, study, words
from web.review.actions import PlayOn, ShowMe
from web.show_me.place import show_me
from web.ui.actions import Action
from web.ui.anywhere import Back
from web.ui.context import Context
from web.ui.parts import button, labelled
from web.ui.screen import Sheet
from web.words.names import lead
from web.words.text import _


class Reveal(Action, hook="reveal"): ...


class Onward(Action, hook="next"): ...


AnswerAction = Reveal | Onward | PlayOn | ShowMe


class Question(NamedTuple):
    seating: Seating
    view: View
    mistake: Decision | None  # what is to be bettered, unless moves are only being tried
    last: bool
    one_round: bool
    go_on: Callable[[], None]
    play_on: Callable[[Decision], None]


class Answer(Sheet[AnswerAction]):
    def __init__(
        self, context: Context, question: Question, tried: Decision, revealed: bool
    ) -> None:
        self._context, self._question, self._tried = context, question, tried
        self._revealed = revealed or question.mistake is None
        self._verdict: Verdict | None = None
        self._why: Explanation | None = None

    def state(self) -> str:
        return json.dumps([decision_to_json(self._tried), self._revealed])

    @staticmethod
    def read(state: str) -> tuple[Decision, bool]:
        """What was tried, and whether the best has been revealed."""
        tried, revealed = json.loads(state)
        return decision_from_json(tried), revealed

    async def judge(self) -> None:
        context, view = self._context, self._question.view
        self._verdict = verdict = await thinker.judge(context.browser, view, self._tried)
        self._tell(verdict)
        if (worse := self._worse(verdict)) is not None:
            self._why = await thinker.explain(context.browser, view, verdict.best, worse)
            if verdict.mistake:
                self._tell(verdict)
            else:
                context.redraw()

    def title(self) -> str:
        if not self._verdict:
            return _("Thinking…")
        return _("There is a better move") if self._verdict.mistake else _("A good move")

    def draw(self) -> Node:
        view, verdict = self._question.view, self._verdict
        if not verdict:
            return h.div(".answer")[drawing.diagram(view, self._tried, _("Tried"))]
        good, learning = not verdict.mistake, self._question.mistake is not None
        onward = _("Back to the review") if self._question.last else _("Next mistake")
        settled = good or self._revealed
        return h.div(".answer")[
            drawing.diagram(view, self._tried, _("Tried"), "better" if good else "played"),
            h.p[self._words(verdict)],
            not good and self._show_me(),
            self._revealed
            and verdict.loss > 0
            and drawing.diagram(view, verdict.best, _("Best"), "better"),
            settled and self._play_on(verdict),
            h.div(".actions")[
                button(onward, Onward(), "main" if learning else "")
                if settled
                else button(_("Show the answer"), Reveal()),
                button(_("Try again"), Back(), "" if learning and settled else "main"),
            ],
            # It comes a moment later, so it goes last, where it moves no button.
            self._why and study.links(chapter_of(self._why.idea)),
        ]

    def apply(self, action: AnswerAction) -> None:
        question, verdict = self._question, self._verdict
        if not verdict:
            return
        match action:
            case Reveal():
                self._revealed = True
                best = words.decision(question.view, verdict.best)
                self._context.browser.announce(_("Best") + ": " + best)
            case Onward():
                question.go_on()
            case PlayOn():
                question.play_on(verdict.best if verdict.mistake else self._tried)
            case ShowMe():
                seating, view, one_round = question.seating, question.view, question.one_round
                self._context.go.to(show_me(seating, view, verdict.best, self._tried, one_round))
            case _:
                assert_never(action)

    def _worse(self, verdict: Verdict) -> Decision | None:
        """The mistake to learn from: the one tried, or else the game's."""
        worse = self._tried if verdict.mistake else self._question.mistake
        return None if worse == verdict.best else worse

    def _tell(self, verdict: Verdict) -> None:
        if self._context.go.sheet is self:
            self._context.browser.announce(f"{self.title()}. {self._words(verdict)}")
            self._context.redraw()

    def _show_me(self) -> Node:
        no_line = self._why is not None and self._why.line is None
        return button(labelled("eye", _("Show me")), ShowMe(), disabled=no_line)

    def _play_on(self, verdict: Verdict) -> Node:
        label = _("Play on from the best move") if verdict.mistake else _("Play on from here")
        return button(labelled("play", label), PlayOn())

    def _words(self, verdict: Verdict) -> str:
        told = [words.verdict(self._question.seating, self._question.view, verdict, self._why)]
        if not (verdict.mistake and fall(verdict)):  # which the verdict itself spells out
            told.append(words.prospects(verdict) + ".")
        if self._question.mistake is None:  # moves are being compared
            value = _("Expected lead at the end of the round: {points} points.")
            told.append(value.format(points=lead(verdict.played_points)))
        return " ".join(told)
