"""The strongest player: a fully trained network that plays for the game, and looks ahead."""

from collections.abc import Iterator
from math import fsum
from random import Random

from scout.bots.evaluator import Evaluator, Value, trained
from scout.bots.guess import guesses
from scout.bots.lookahead import Turn, Work, after_replies
from scout.bots.stakes import per_point
from scout.rules.cards import Hands, numbers
from scout.rules.moves import Move, Scout
from scout.rules.view import View

BEAM = (4, 2, 1)  # with two players, how many first, second and third scouts are followed up
CLOSE = 0.8  # points; a turn that is further behind the best is not worth a second look
RIVALS = 3  # turns that get one
BUDGET = 64_000  # of `Work`
GUESSES = 32  # at the hidden hands, at most

# Fitted to how close turns really fared in self-play. The variances are in points squared.
DOUBT = 0.3  # the variance of the network's error on the gap between two turns
SCATTER = 4.0  # the usual variance of that gap from one guess to the next
TRUST = 0.7  # the share of a correction that holds on the true hands


def flip(view: View, random: Random, evaluator: Evaluator | None = None) -> bool:
    values = (evaluator or trained()).flips(view)
    return values[True].lead > values[False].lead


def move(view: View, random: Random, evaluator: Evaluator | None = None) -> Move:
    work = Work(evaluator or trained())
    rivals = _rivals(view, _turns(view, BEAM, work))
    return _best(view, rivals, guesses(view, random), work)[0]


def _turns(view: View, beam: tuple[int, ...], work: Work) -> dict[Turn, Value]:
    """Whole turns. With two players a scouter moves again, so its best scouts are followed up."""
    rated = work.candidates(view)
    if view.public.players > 2:
        return {(move,): forecast for move, forecast in rated.items()}
    turns: dict[Turn, Value] = {(m,): f for m, f in rated.items() if not isinstance(m, Scout)}
    scouts = [move for move in rated if isinstance(move, Scout)]
    scouts.sort(key=lambda scout: -rated[scout].worth)
    for scout in scouts[: beam[0] if beam and work.done < BUDGET else 1]:
        after = view.after(scout)
        if after.public.ending:
            turns[scout,] = rated[scout]
        else:
            turns |= {(scout, *rest): f for rest, f in _turns(after, beam[1:], work).items()}
    return turns


def _rivals(view: View, turns: dict[Turn, Value]) -> dict[Turn, Value]:
    """The best few turns. Looking ahead cannot tell apart two places for a scouted card."""
    ranked = sorted(turns, key=lambda turn: -turns[turn].worth)
    best = turns[ranked[0]]
    close = CLOSE * per_point(view, best.win, best.spread)
    kinds: dict[object, Turn] = {}
    for turn in ranked:
        if len(kinds) == RIVALS or turns[turn].worth + close < best.worth:
            break
        after = view
        for step in turn:
            after = after.after(step)
        kinds.setdefault((numbers(after.public.table), len(after.hand)), turn)
    return {turn: turns[turn] for turn in kinds.values()}


def _best(view: View, rivals: dict[Turn, Value], hidden: Iterator[Hands], work: Work) -> Turn:
    """Tries the rivals on the same guesses. Those that fall behind drop out, ever more readily."""
    favourite, value = next(iter(rivals.items()))
    point = per_point(view, value.win, value.spread)
    values = expected = {turn: forecast.worth / point for turn, forecast in rivals.items()}
    gains: dict[Turn, list[float]] = {turn: [] for turn in rivals}  # over the favourite, unforeseen
    cost = work.done * len(rivals)  # of a guess; an estimate, until one has been made
    for made in range(1, GUESSES + 1):
        before = work.done
        if len(values) == 1 or before + cost > BUDGET:
            break
        hands = next(hidden)
        surprises = {
            turn: after_replies(view, hands, turn, work).worth / point - expected[turn]
            for turn in rivals
            if turn in values or turn == favourite
        }
        for turn in values:
            gains[turn].append(surprises[turn] - surprises[favourite])
        values = {turn: expected[turn] + _believed(gains[turn]) for turn in values}
        bar = max(values.values()) - CLOSE * (1 - made / GUESSES)
        values = {turn: value for turn, value in values.items() if value >= bar}
        cost = work.done - before
    return max(values, key=values.__getitem__)


def _believed(gains: list[float]) -> float:
    """How far to correct the network: the more guesses, and the more they agree, the further."""
    count = len(gains)
    mean = fsum(gains) / count
    scatter = (fsum([(gain - mean) * (gain - mean) for gain in gains]) + SCATTER) / (count + 1)
    return TRUST * mean * DOUBT / (DOUBT + scatter / count)
