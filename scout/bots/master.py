"""The strongest player: a fully trained network that plays for the game, and looks ahead."""

from functools import partial
from math import fsum
from random import Random

from scout.bots.evaluator import Evaluator, Value, trained
from scout.bots.lookahead import LookAhead, Turn, effort, look_ahead
from scout.bots.win_chance import per_point
from scout.rules.cards import numbers
from scout.rules.moves import Move, Scout
from scout.rules.view import View

BEAM = (6, 3, 1)  # with two players, how many first, second and third scouts are followed up
CLOSE = 0.8  # points; a turn that is further behind the best is not worth a second look
RIVALS = 4  # turns that get one
BUDGET = 85_000  # of `effort`
GUESSES = 64  # at the hidden hands, at most
AT_ONCE = 4  # guesses between two looks at the standings

# `tools.train.fit_search` fits these. The variances are in points squared.
DOUBT = 0.66  # the variance of the network's error on the gap between two turns
SCATTER = 4.3  # the usual variance of that gap from one guess to the next
TRUST = 0.75  # the share of a correction that holds on the true hands


def flip(view: View, random: Random, evaluator: Evaluator | None = None) -> bool:
    values = (evaluator or trained()).flips(view)
    return values[True].lead > values[False].lead


def move(view: View, random: Random, evaluator: Evaluator | None = None) -> Move:
    evaluator = evaluator or trained()
    turns, work = whole_turns(view, evaluator)
    return best_turn(view, rivals(view, turns), partial(look_ahead, evaluator), random, work)[0]


def whole_turns(
    view: View, evaluator: Evaluator, beam: tuple[int, ...] = BEAM, work: int = 0
) -> tuple[dict[Turn, Value], int]:
    """With two players a scouter moves again, so its best scouts are followed up."""
    rated = evaluator.sound_candidates(view)
    work += effort(len(rated), len(view.hand))
    if view.public.players > 2:
        return {(move,): value for move, value in rated.items()}, work
    turns: dict[Turn, Value] = {(m,): v for m, v in rated.items() if not isinstance(m, Scout)}
    scouts = [move for move in rated if isinstance(move, Scout)]
    scouts.sort(key=lambda scout: -rated[scout].worth)
    for scout in scouts[: beam[0] if beam and work < BUDGET / 2 else 1]:
        after = view.after(scout)
        if after.public.ending:
            turns[scout,] = rated[scout]
        else:
            later, work = whole_turns(after, evaluator, beam[1:], work)
            turns |= {(scout, *rest): value for rest, value in later.items()}
    return turns, work


def rivals(view: View, turns: dict[Turn, Value]) -> dict[Turn, Value]:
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


def best_turn(
    view: View, rivals: dict[Turn, Value], look_ahead: LookAhead, random: Random, work: int
) -> Turn:
    """Tries the rivals on the same guesses. Those that can hardly catch up drop out."""
    favourite, value = next(iter(rivals.items()))
    point = per_point(view, value.win, value.spread)
    values = expected = {turn: each.worth / point for turn, each in rivals.items()}
    gains: dict[Turn, list[float]] = {turn: [] for turn in rivals}  # over the favourite, unforeseen
    made = 0
    cost = effort(RIVALS * 10, len(view.hand)) * len(rivals)  # of a guess, until one is made
    while len({turn[0] for turn in values}) > 1 and made < GUESSES:
        guesses = min(AT_ONCE, (BUDGET - work) // cost, made + 1)
        if guesses < 1:
            break
        tried = [turn for turn in rivals if turn in values or turn == favourite]
        looks, spent = look_ahead(view, tried, random, guesses)
        for look in looks:
            surprises = {turn: look[turn].worth / point - expected[turn] for turn in look}
            for turn in values:
                gains[turn].append(surprises[turn] - surprises[favourite])
        made, work, cost = made + guesses, work + spent, spent // guesses
        values = {turn: expected[turn] + believed(gains[turn]) for turn in values}
        bar = max(values.values()) - CLOSE * 8 / (8 + made)
        values = {turn: value for turn, value in values.items() if value >= bar}
    return max(values, key=values.__getitem__)


def believed(gains: list[float]) -> float:
    """How far to correct the network: the more guesses, and the more they agree, the further."""
    count = len(gains)
    mean = fsum(gains) / count
    scatter = (fsum([(gain - mean) * (gain - mean) for gain in gains]) + SCATTER) / (count + 1)
    return TRUST * mean * DOUBT / (DOUBT + scatter / count)
