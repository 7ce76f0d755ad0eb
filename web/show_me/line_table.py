"""A table that steps through a line of moves. Nobody plays at it."""

import asyncio
from collections.abc import Callable

from scout.coach.explanation import TypicalLine
from scout.rules.cards import turn_over
from scout.rules.position import Position
from scout.table.commands import Command
from scout.table.snapshot import Phase, Snapshot
from web.show_me.place import Mistake


class LineTable:
    """Until it is given a line, it stands at the position before the mistake."""

    def __init__(self, mistake: Mistake) -> None:
        view = mistake.view
        self._mistake = mistake
        self._views = [view._replace(hand=turn_over(view.hand)) if mistake.worse is True else view]
        self._changed: Callable[[], None] = lambda: None  # until a screen runs it
        self.step = 0  # how many of the line's moves have been made

    @property
    def steps(self) -> int:
        return len(self._views) - 1

    def lay_out(self, line: TypicalLine) -> None:
        view = self._views[0]
        position, self._views = Position(view.public, line.hands), [view]
        for move in line.moves:
            position, event = position.play(move)
            hand, log = position.hands[view.seat], (*view.log, event)
            view = view._replace(hand=hand, public=position.public, log=log)
            self._views.append(view)

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), self.steps)
        self._changed()

    def snapshot(self) -> Snapshot:
        view = self._views[self.step]
        return Snapshot(
            phase=Phase.WAITING,
            number=self.step,
            seating=self._mistake.seating,
            view=view,
            oriented=True,
            awaited=() if view.public.ending else (view.public.turn,),
            scores=(),
            rounds=1 if self._mistake.one_round else view.public.players,
        )

    def send(self, command: Command) -> None:
        """No command applies."""

    async def run(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        await asyncio.Event().wait()
