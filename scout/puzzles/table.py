"""A puzzle as a table: it takes an answer and no other move. It knows no hidden hand."""

from collections.abc import Callable

from scout.puzzles.puzzle import Puzzle, solves
from scout.rules.moves import Move
from scout.session import Player
from scout.table.commands import Act, Signal
from scout.table.snapshot import Phase, Seating, Snapshot
from scout.table.table import CommandTaker


class PuzzleTable(CommandTaker):
    """`missed` is called for each wrong move, and for a hint."""

    def __init__(self, puzzle: Puzzle, missed: Callable[[], None], solution: Move | None) -> None:
        self.puzzle, self._missed = puzzle, missed
        self.solution = solution
        self.wrong: Move | None = None  # the last move refused

    def snapshot(self) -> Snapshot:
        view, solved = self.puzzle.view, self.solution is not None
        seats = range(view.public.players)
        players = tuple(Player("", None if seat == view.seat else "master") for seat in seats)
        return Snapshot(
            phase=Phase.WAITING if solved else Phase.TURN,
            number=int(solved),
            seating=Seating(players, view.seat),
            view=view.after(self.solution) if self.solution else view,
            oriented=True,
            awaited=() if solved else (view.seat,),
            scores=(),
            rounds=len(players),
            can_hint=not solved,
        )

    def _carry_out(self, act: Act, now: Snapshot) -> None:
        if act is Signal.HINT_SEEN and now.can_hint:
            self._missed()
        elif isinstance(act, tuple):
            if solves(self.puzzle, act):
                self.solution = act
            else:
                self.wrong = act
                self._missed()

    async def run(self, changed: Callable[[], None]) -> None:
        """Nobody else moves."""
