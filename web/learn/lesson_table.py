"""The tutorial's table: the real engine, with scripted bots. It takes only the lesson's answer."""

from collections.abc import Callable

from scout.rules.game import Game
from scout.rules.moves import Decision
from scout.session import Player, Session
from scout.table.bots import Bots, Question
from scout.table.commands import Act, Signal
from scout.table.local import LocalTable
from scout.table.snapshot import Snapshot
from web.learn.lessons import DEAL, LESSONS

_PLAYERS = (Player(""), Player("", "easy"), Player("", "easy"))
_SCRIPT = [decision for lesson in LESSONS for decision in (lesson.answer, *lesson.replies)]


class LessonTable(LocalTable):
    def __init__(self, slowed: Callable[[Bots], Bots], steps: int = 0) -> None:
        super().__init__(Session(Game.start(DEAL), _PLAYERS, seed=0), slowed(self._reply))
        self.steps = 0  # decisions, and taps to go on: all that a reload needs
        while self.steps < steps and not self.closed:
            if self.session.game.round.over:
                self.send(self.snapshot().command(Signal.GO_ON))
            else:
                self._commit(self.session.decide(self.scripted()))

    @property
    def lessons_done(self) -> int:
        rounds = self.session.game.rounds
        return rounds[0].oriented + sum(event.seat == 0 for each in rounds for event in each.log)

    def scripted(self) -> Decision:
        rounds = self.session.game.rounds
        return _SCRIPT[rounds[0].oriented + sum(len(each.log) for each in rounds)]

    def _carry_out(self, act: Act, now: Snapshot) -> None:
        if act is Signal.GO_ON or (now.deciding and act == self.scripted()):
            super()._carry_out(act, now)

    async def _reply(self, question: Question) -> Decision:
        return self.scripted()

    def _commit(self, session: Session, closed: bool = False) -> None:
        # Only the first hand teaches the flip; every other is kept as it was dealt.
        while not session.game.round.oriented:
            session = session.decide(False)
        self.steps += 1
        super()._commit(session, closed)

    def _can_undo(self) -> bool:
        return False
