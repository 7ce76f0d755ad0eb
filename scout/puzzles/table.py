"""A puzzle as a table: it takes an answer and nothing else. It knows no hidden hand."""

from collections.abc import Callable

from scout.puzzles.puzzle import Puzzle, after, solves
from scout.rules.moves import Decision
from scout.session import Player
from scout.table.commands import Act, Signal
from scout.table.snapshot import Phase, Seating, Snapshot
from scout.table.table import CommandTaker


class PuzzleTable(CommandTaker):
    def __init__(
        self,
        puzzle: Puzzle,
        tried: Decision | None,
        hinted: Callable[[], None],
        refused: Callable[[Decision], None],
    ) -> None:
        self.puzzle, self._hinted, self._refused = puzzle, hinted, refused
        self.tried = tried  # the last decision that was made, right or wrong

    @property
    def solution(self) -> Decision | None:
        return self.tried if self.tried is not None and solves(self.puzzle, self.tried) else None

    @property
    def wrong(self) -> Decision | None:
        return self.tried if self.solution is None else None

    def snapshot(self) -> Snapshot:
        view, solution = self.puzzle.view, self.solution
        solved, seats = solution is not None, range(view.public.players)
        players = tuple(Player("", None if seat == view.seat else "master") for seat in seats)
        asking = Phase.TURN if view.log else Phase.ORIENT
        return Snapshot(
            phase=Phase.WAITING if solved else asking,
            number=int(solved),
            seating=Seating(players, view.seat),
            view=view if solution is None else after(view, solution),
            oriented=solved or asking is Phase.TURN,
            awaited=() if solved else (view.seat,),
            scores=(),
            rounds=len(players),
            can_hint=not solved,
        )

    def _carry_out(self, act: Act, now: Snapshot) -> None:
        if act is Signal.HINT_SEEN and now.can_hint:
            self._hinted()
        elif not isinstance(act, Signal):
            right = solves(self.puzzle, act)  # which refuses an illegal move
            self.tried = act
            if not right:
                self._refused(act)

    async def run(self, changed: Callable[[], None]) -> None:
        """Nobody else moves."""
