"""A table on one device. It holds every hand, and gives out only what may be looked at."""

import asyncio
from collections.abc import Callable

from scout.session import Session
from scout.table.bots import Bots, Question
from scout.table.commands import Act, Signal
from scout.table.snapshot import Phase, Seating, Snapshot
from scout.table.table import CommandTaker


class LocalTable(CommandTaker):
    def __init__(self, session: Session, bots: Bots, closed: bool = False) -> None:
        self.session = session
        self.closed = closed  # gone on from the last round's scores to the result
        self._bots = bots
        self._number = 0
        self._viewer = session.people[0] if session.people else 0
        self._handed_over = False  # the viewer has said that they hold the device
        self._woken = asyncio.Event()

    def snapshot(self) -> Snapshot:
        session, game, phase = self.session, self.session.game, self._phase()
        awaited = session.to_act()
        view = game.view(self._seat())
        if len(session.people) > 1 and phase not in (Phase.ORIENT, Phase.TURN):
            view = view._replace(hand=())
        return Snapshot(
            phase=phase,
            number=self._number,
            seating=Seating.at_home(session.players),
            view=view,
            oriented=game.round.oriented,
            awaited=() if awaited is None else (awaited,),
            scores=game.scores(),
            rounds=len(game.deal.rounds),
            open_hands=game.round.position.hands if game.round.over else (),
            can_undo=self._can_undo(),
            can_hint=phase in (Phase.ORIENT, Phase.TURN),
            assisted=session.assisted,
        )

    def _carry_out(self, act: Act, now: Snapshot) -> None:
        session, game, phase = self.session, self.session.game, now.phase
        if not isinstance(act, Signal):
            self._commit(session.decide(act))
        elif act is Signal.GO_ON and phase is Phase.HANDOVER:
            self._viewer, self._handed_over = now.view.seat, True
            self._number += 1
        elif act is Signal.GO_ON and phase is Phase.ROUND_OVER:
            self._commit(
                session if game.over else session._replace(game=game.next_round()), game.over
            )
        elif act is Signal.UNDO and now.can_undo:
            self._handed_over = False
            self._commit(session.undo())
        elif act is Signal.HINT_SEEN and not session.assisted:
            self._commit(session._replace(assisted=True))

    async def run(self, changed: Callable[[], None]) -> None:
        while True:
            self._woken.clear()
            number, question = self._number, Question.of(self.session)
            if question is None:
                await self._woken.wait()
                continue
            decision = await self._bots(question)
            if number == self._number:  # else the game has been taken back meanwhile
                self._commit(self.session.decide(decision))
                changed()

    def _commit(self, session: Session, closed: bool = False) -> None:
        """Every change to the game comes through here."""
        self.session, self.closed = session, closed
        # A hand stays up only while its owner's decisions follow one another.
        self._handed_over = self._handed_over and session.to_act() == self._viewer
        self._number += 1
        self._woken.set()

    def _can_undo(self) -> bool:
        return self.session.can_undo() and not self.closed

    def _seat(self) -> int:
        """Whose side of the table is shown."""
        awaited = self.session.to_act()
        return awaited if awaited is not None and awaited in self.session.people else self._viewer

    def _phase(self) -> Phase:
        session, awaited = self.session, self.session.to_act()
        if awaited is None:
            return Phase.GAME_OVER if self.closed else Phase.ROUND_OVER
        if awaited not in session.people:
            return Phase.WAITING
        if len(session.people) > 1 and not self._handed_over:
            return Phase.HANDOVER
        return Phase.TURN if session.game.round.oriented else Phase.ORIENT
