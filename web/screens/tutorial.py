"""The tutorial: the real table and engine, with scripted bots. Nothing of it is saved."""

from htpy import Node

from scout.rules.game import Game
from scout.session import Player, Session
from web.context import Context
from web.screens.lessons import DEAL, LESSONS, ROUND_ENDS
from web.screens.play import Play
from web.screens.screen import Screen
from web.selection import Selection
from web.text import _
from web.thinker import Decision
from web.views import results
from web.views.scene import Scene

_PLAYERS = (Player(""), Player("", "easy"), Player("", "easy"))


class Tutorial(Play):
    def __init__(self, context: Context, origin: Screen) -> None:
        super().__init__(context, Session(Game.start(DEAL), _PLAYERS, seed=0))
        self.origin = origin
        self._lesson = 0
        self._replies: list[Decision] = []

    def title(self) -> str:
        step = min(self._lesson + (self.phase in ("turn", "orient")), len(LESSONS))
        return _("Lesson {number} of {lessons}").format(number=step, lessons=len(LESSONS))

    def scene(self) -> Scene:
        return super().scene()._replace(lesson=self._teaching(), tracker=False)

    def situation(self) -> str:
        return f"{super().situation()} {self._teaching()}"

    def can_undo(self) -> bool:
        return False

    def closing_offers(self) -> Node:
        return results.graduation()

    def decide(self, decision: Decision) -> None:
        lesson = LESSONS[self._lesson]
        if decision == lesson.answer:
            self._lesson += 1
            self._replies = list(lesson.replies)
            super().decide(decision)
        else:
            self.selection = Selection()
            self.reason = _("That is allowed, but follow the lesson for now. Hint shows you how.")
            self.context.host.announce(self.reason)

    def commit(self, session: Session) -> None:
        if self.phase == "waiting":
            self._replies.pop(0)
        # Only the first hand teaches the flip; every other is kept as it was dealt.
        while self._lesson and not session.game.round.oriented:
            session = session.decide(False)
        super().commit(session)

    async def bot_decision(self) -> Decision:
        return self._replies[0]

    async def advice(self) -> Decision:
        return LESSONS[self._lesson].answer

    def _teaching(self) -> str:
        if self.phase in ("turn", "orient"):
            return _(LESSONS[self._lesson].text)
        if self.phase == "round-over":
            return _(ROUND_ENDS[len(self.session.game.rounds) - 1])
        return ""
