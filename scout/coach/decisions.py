"""The choices that one seat made in a round, each with what it knew at the time."""

from collections.abc import Sequence
from typing import NamedTuple, overload

from scout.rules.game import Game
from scout.rules.moves import Decision, Event, parts
from scout.rules.public import Public
from scout.rules.round import Round
from scout.rules.view import View

Decided = tuple[View, Decision]


class Verdict(NamedTuple):
    """Points are the lead over the others' mean that the seat can expect when the round ends."""

    best: Decision
    best_points: float
    played_points: float  # those, less the loss
    loss: float  # the points that would change the chance of winning the game by as much
    mistake: bool  # the loss is beyond the coach's own error
    best_chance: float  # of winning the game
    played_chance: float
    edge: float  # for a best move, the points that it gains over playing by rule of thumb


def decisions(game: Game, seat: int) -> Sequence[Decided]:
    """For the game's current round: whether the seat flipped its hand, then each of its moves."""
    played = game.round
    flip = played.flips[seat]
    if flip is None:
        return []
    dealt = game.with_round(Round.start(played.dealt, played.first)).view(seat)
    made: list[tuple[int, Decided]] = [(0, (dealt, flip))]
    for number, (event, position) in enumerate(zip(played.log, played.positions(), strict=False)):
        if event.seat == seat:
            view = dealt._replace(hand=position.hands[seat], public=position.public)
            made.append((number, (view, event.move)))
    return _Decisions(played.log, made)


def moves_since(view: View, since: int) -> Sequence[Decided]:
    """The seat's own moves from this place in the log on, worked back from its view alone."""
    hand, hands = view.hand, {}
    for number in range(len(view.log) - 1, -1, -1):
        event = view.log[number]
        if event.seat == view.seat:
            scout, show = parts(event.move)
            if show:
                hand = hand[: show.start] + event.shown + hand[show.start :]
            if scout:
                hand = hand[: scout.to] + hand[scout.to + 1 :]
            hands[number] = hand
    public = Public.start((len(hand),) * view.public.players, view.first)
    made: list[tuple[int, Decided]] = []
    for number, event in enumerate(view.log):
        if number >= since and number in hands:
            made.append((number, (view._replace(hand=hands[number], public=public), event.move)))
        public, _ = public.after(event.move, event.shown)
    return _Decisions(view.log, made)


class _Decisions(Sequence[Decided]):
    """Gives a view its log only when asked: all those copies would grow with the round squared."""

    def __init__(self, log: tuple[Event, ...], made: list[tuple[int, Decided]]) -> None:
        self._log, self._made = log, made

    def __len__(self) -> int:
        return len(self._made)

    @overload
    def __getitem__(self, index: int) -> Decided: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Decided]: ...

    def __getitem__(self, index: int | slice) -> Decided | Sequence[Decided]:
        if isinstance(index, slice):
            return _Decisions(self._log, self._made[index])
        moves, (view, played) = self._made[index]
        return view._replace(log=self._log[:moves]), played
