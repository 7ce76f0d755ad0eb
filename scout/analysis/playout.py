"""The rest of a position's round, played against bots. What it leaves out is dealt at random."""

import asyncio
from collections.abc import Callable, Iterable
from random import Random

from scout.analysis.board import Board
from scout.analysis.filling import either_way, filled, shuffled
from scout.errors import Reason
from scout.rules.moves import Event, Move
from scout.rules.position import Position
from scout.rules.turn import why_no_scout
from scout.rules.view import View
from scout.session import Player
from scout.table.bots import Bots, Question
from scout.table.commands import Act, Signal
from scout.table.snapshot import Phase, Seating, Snapshot
from scout.table.table import CommandTaker


def can_play_out(board: Board) -> bool:
    """Not if the other of two players is to move with no chip: the round may be over already."""
    public = board.public()
    return not public.ending and not (board.turn and why_no_scout(public) is Reason.NO_CHIP)


def dealt(board: Board, seed: int) -> Position:
    random = Random(seed)
    view = filled(board, random)
    cards = (either_way(card, random) for card in shuffled(view.unseen(), random))
    hands = (view.hand, *(tuple([next(cards) for _ in range(n)]) for n in board.sizes()[1:]))
    return Position(view.public, hands)


class PlayOutTable(CommandTaker):
    """A game of one round, whose log begins at the position."""

    def __init__(self, board: Board, seed: int, bots: Bots, moves: Iterable[Move] = ()) -> None:
        self._positions, self._bots = [dealt(board, seed)], bots
        self.log: list[Event] = []
        self._number = 0
        self._closed = False  # gone on from the scores to the result
        self._woken = asyncio.Event()
        for move in moves:
            self._play(move)

    def snapshot(self) -> Snapshot:
        public, hands = self._positions[-1]
        players = (Player(""), *[Player("", "master")] * (public.players - 1))
        phase = self._phase()
        return Snapshot(
            phase=phase,
            number=self._number,
            seating=Seating(players, 0),
            view=self._view(0),
            oriented=True,
            awaited=() if public.ending else (public.turn,),
            scores=(public.scores(),) if public.ending else (),
            rounds=1,
            open_hands=hands if public.ending else (),
            can_undo=self._can_undo(),
            can_hint=phase is Phase.TURN,
        )

    def _carry_out(self, act: Act, now: Snapshot) -> None:
        if isinstance(act, tuple):
            self._play(act)
        elif act is Signal.GO_ON and now.phase is Phase.ROUND_OVER:
            self._closed = True
            self._changed()
        elif act is Signal.UNDO and self._can_undo():
            kept = max(at for at, event in enumerate(self.log) if event.seat == 0)
            del self.log[kept:], self._positions[kept + 1 :]
            self._changed()

    async def run(self, changed: Callable[[], None]) -> None:
        while True:
            self._woken.clear()
            if self._phase() is not Phase.WAITING:
                await self._woken.wait()
                continue
            number, view = self._number, self._view(self._positions[-1].public.turn)
            move = await self._bots(Question("master", view, seed=0, flip=False))
            if number == self._number and not isinstance(move, bool):
                self._play(move)
                changed()

    def _play(self, move: Move) -> None:
        position, event = self._positions[-1].play(move)
        self._positions.append(position)
        self.log.append(event)
        self._changed()

    def _changed(self) -> None:
        self._number += 1
        self._woken.set()

    def _can_undo(self) -> bool:
        return not self._closed and any(event.seat == 0 for event in self.log)

    def _view(self, seat: int) -> View:
        (public, hands), first = self._positions[-1], self._positions[0].public.turn
        return View(seat, hands[seat], public, tuple(self.log), first, 0, (0,) * public.players)

    def _phase(self) -> Phase:
        public = self._positions[-1].public
        if public.ending:
            return Phase.GAME_OVER if self._closed else Phase.ROUND_OVER
        return Phase.WAITING if public.turn else Phase.TURN
