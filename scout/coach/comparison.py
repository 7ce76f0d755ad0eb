"""Two decisions played for a lap on the same guesses, and their difference split into parts."""

from collections.abc import Iterator
from math import fsum
from random import Random
from typing import NamedTuple

from scout.bots.evaluator import Evaluator
from scout.bots.guess import TRIES, guesses
from scout.bots.lookahead import Turn, effort
from scout.bots.player import Holding
from scout.bots.situation import Situation, arranged
from scout.coach.chances import Chances, Consequences
from scout.coach.consequences import consequences
from scout.coach.contrast import Cause
from scout.coach.explanation import Consequence
from scout.coach.playout import Lap, Playouts
from scout.coach.weighing import whole_turn
from scout.rules.cards import Hands, turn_over
from scout.rules.moves import Decision
from scout.rules.position import Position
from scout.rules.view import View

BUDGET = 130_000  # of `effort`
GUESSES = 60  # at the hidden hands, at most


class Trial(NamedTuple):
    """Both decisions on one guess."""

    better: Lap
    worse: Lap
    after_better: Consequences
    after_worse: Consequences
    parts: dict[Cause, float]  # they add up to `gap`

    @property
    def gap(self) -> float:
        return self.better.worth - self.worse.worth


class Comparison(NamedTuple):
    view: View
    better: Decision
    worse: Decision
    turns: tuple[Turn, Turn]  # that the two begin; empty for a flip
    trials: list[Trial]

    def parts(self) -> dict[Cause, float]:
        """The mean of each, in `worth`, the largest first."""
        means = {
            cause: fsum([trial.parts.get(cause, 0) for trial in self.trials]) / len(self.trials)
            for cause in Cause
        }
        return dict(sorted(means.items(), key=lambda pair: -pair[1]))

    def chances(self) -> Chances:
        return Chances([t.after_better for t in self.trials], [t.after_worse for t in self.trials])


def compare(
    view: View, better: Decision, worse: Decision, evaluator: Evaluator, seed: int = 0
) -> Comparison:
    one, other = (
        () if isinstance(made, bool) else whole_turn(view, made, evaluator)[0]
        for made in (better, worse)
    )
    playouts = Playouts(view, evaluator)
    trials: list[Trial] = []
    for hands in guesses(view, Random(seed)):
        playouts.work += sum([TRIES * effort(0, len(hand)) for hand in hands[1:]])
        laps = (
            playouts.lap(turned(hands, view.seat, better), one),
            playouts.lap(turned(hands, view.seat, worse), other),
        )
        trials.append(_trial(view, *laps, playouts))
        if len(trials) == GUESSES or playouts.work > BUDGET:
            break
    return Comparison(view, better, worse, (one, other), trials)


def turned(hands: Hands, seat: int, made: Decision) -> Hands:
    """The hands, with the seat's turned over if that is the decision."""
    return tuple([turn_over(h) if at == seat and made is True else h for at, h in enumerate(hands)])


def _trial(view: View, better: Lap, worse: Lap, playouts: Playouts) -> Trial:
    one, other = (
        consequences(view, Position(view.public, lap.hands), lap.moves) for lap in (better, worse)
    )
    if better.over or worse.over or (Consequence.GOES_OUT, view.seat) in one ^ other:
        return Trial(better, worse, one, other, {Cause.ENDING: better.worth - worse.worth})
    parts, before, worth = {}, worse.now, worse.worth
    captures = _captured(view, better) - _captured(view, worse)
    for cause, now in _step_by_step(worse.now, better.now, captures):
        if now != before:
            changed = playouts.worth(now)
            parts[cause], before, worth = changed - worth, now, changed
    return Trial(better, worse, one, other, parts | {Cause.TABLE: better.worth - worth})


def _captured(view: View, lap: Lap) -> int:
    position = Position(view.public, lap.hands)
    for move in lap.moves:
        position, _ = position.play(move)
    return position.public.seats[view.seat].captured


def _step_by_step(
    worse: Situation, better: Situation, captures: int
) -> Iterator[tuple[Cause, Situation]]:
    """The position after the worse decision, given one more thing each time from the better's."""
    held, goal = worse.players[0], better.players[0]
    spare = goal.spare - held.spare if len(worse.players) == 2 else 0  # a chip is also a point
    shed = len(held.hand) - len(goal.hand)
    yield Cause.SPARE, _with(worse, held._replace(spare=goal.spare), spare)
    yield Cause.HAND, _with(worse, goal, spare + shed)
    yield Cause.CAPTURES, _with(worse, goal, spare + shed + captures)


def _with(now: Situation, us: Holding, more_points: int) -> Situation:
    points = [now.table.points[0] + more_points, *now.table.points[1:]]
    return arranged(now.table._replace(points=points), [us, *now.players[1:]])
