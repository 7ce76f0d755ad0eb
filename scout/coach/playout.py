"""A round played on from guessed hands, by the network in every seat. Each sees only its own."""

from collections.abc import Iterator
from typing import NamedTuple

from scout.bots.evaluator import Evaluator
from scout.bots.hand import best_set
from scout.bots.lookahead import Turn, effort
from scout.bots.play import advance, unbeaten
from scout.bots.player import holding
from scout.bots.shortlist import QUICK, shortlist
from scout.bots.situation import Situation, situation
from scout.bots.step import Step, to_move, to_step
from scout.bots.win_chance import settled, value
from scout.rules.cards import Hands
from scout.rules.moves import Move
from scout.rules.view import View

LONGEST = 40  # moves; no rule makes a round end


class Lap(NamedTuple):
    """As far as the player's next turn, or the end of the round if that comes first."""

    hands: Hands  # before it
    moves: tuple[Move, ...]
    now: Situation  # after it, counted from the player's seat unless the round is over
    over: bool
    worth: float


class Playouts:
    """For one seat's view. `work` counts the `effort` so far."""

    def __init__(self, view: View, evaluator: Evaluator) -> None:
        self._view, self._evaluator = view, evaluator
        self.work = 0

    def lap(self, hands: Hands, turn: Turn) -> Lap:
        """The player makes `turn`, which is empty if the round has yet to begin."""
        seat, replied = self._view.seat, False
        moves: list[Move] = []
        for move, now, mover, over in self._play(hands, turn):
            moves.append(move)
            replied = replied or mover != seat
            if over:
                worth = settled(now.table, (seat - mover) % len(hands)).worth
                return Lap(hands, tuple(moves), now, True, worth)
            if replied and mover == seat:
                return Lap(hands, tuple(moves), now, False, self.worth(now))
        raise AssertionError("a lap is shorter than the longest play-out")

    def round(self, hands: Hands, begun: Turn) -> Iterator[Move]:
        """These moves, and then those that follow."""
        return (move for move, *_ in self._play(hands, begun))

    def worth(self, now: Situation) -> float:
        """Of the position, to the one who is to move."""
        mover, facts = now.players[0], now.table
        if not unbeaten(facts, mover.spare, best_set(mover.hand)[2]):
            return self._best(now)[1]
        points = facts.points.copy()
        points[facts.owner] += len(now.players[facts.owner].hand)
        return settled(facts._replace(points=points), 0).worth

    def _play(self, hands: Hands, begun: Turn) -> Iterator[tuple[Move, Situation, int, bool]]:
        """Each move, with what the next to move then sees, their seat, and whether it is over."""
        mover, now = self._view.public.turn, self._start(hands)
        for number in range(LONGEST):
            step = to_step(begun[number]) if number < len(begun) else self._best(now)[0]
            now, over = advance(now, step)
            if len(hands) > 2 or step.cards:
                mover = (mover + 1) % len(hands)
            yield to_move(step), now, mover, over
            if over:
                return

    def _start(self, hands: Hands) -> Situation:
        mover = self._view.public.turn
        now = situation(self._view._replace(seat=mover, hand=hands[mover]))
        players = [
            holding(who, [card.showing for card in hand], [card.other for card in hand])
            for who, hand in zip(now.players, hands[mover:] + hands[:mover], strict=True)
        ]
        return now._replace(players=players)

    def _best(self, now: Situation) -> tuple[Step, float]:
        steps, found = shortlist(now, self._evaluator.forecasts, QUICK)
        self.work += effort(len(steps), len(now.players[0].hand))
        worths = [value(now.table, each).worth for each in found]
        return max(zip(steps, worths, strict=True), key=lambda pair: pair[1])
