"""What the coach makes of a position: the value of each move, and the gap between two."""

from math import fsum
from random import Random
from typing import NamedTuple

from scout.bots.evaluator import Evaluator, Value
from scout.bots.lookahead import Turn, look_ahead
from scout.bots.master import whole_turns
from scout.bots.sure_results import Prospect, prospect
from scout.bots.win_chance import per_point
from scout.rules.moves import Decision, Move
from scout.rules.view import View

BEAM = (3, 1, 1)  # narrower than master's, so that a hint is quick
LEAST_SPREAD = 2.0  # a round that is over has none, which would make a point worth all or nothing
BUDGET = 48_000  # of `effort`, for a second look
GUESSES = 32  # at the hidden hands, at most


class Choice(NamedTuple):
    decision: Decision
    value: Value
    prospect: Prospect = Prospect.OPEN


def best_move(view: View, evaluator: Evaluator) -> Move:
    """It never passes up a sure win, nor ends the game as a loss while another move would not."""
    turns, _ = whole_turns(view, evaluator, BEAM)

    def appeal(turn: Turn) -> tuple[bool, float]:
        value = turns[turn]
        wins_at_once = len(turn) == 1 and value.win == 1 and not value.spread
        return wins_at_once, value.worth

    return max(turns, key=appeal)[0]


def best_choice(view: View, like: Decision, evaluator: Evaluator) -> Choice:
    """The best move, or the better way up if `like` is a choice of that."""
    if not isinstance(like, bool):
        return weigh(view, best_move(view, evaluator), evaluator)
    values = evaluator.flips(view)
    flip = values[True].lead > values[False].lead
    return Choice(flip, values[flip])


def weigh(view: View, decision: Decision, evaluator: Evaluator) -> Choice:
    if isinstance(decision, bool):
        return Choice(decision, evaluator.flips(view)[decision])
    (_, value), sure = whole_turn(view, decision, evaluator), prospect(view, decision)
    if sure != Prospect.OPEN:
        value = value._replace(win=float(sure == Prospect.WON))
    return Choice(decision, value, sure)


def gap(view: View, better: Choice, worse: Choice) -> float:
    """How much likelier one is to win the game, as the points of lead that would do as much."""
    if isinstance(better.decision, bool):
        return better.value.lead - worse.value.lead
    if worse.prospect == Prospect.WON:
        return 0.0
    return (better.value.worth - worse.value.worth) / _point(view, better, worse)


def second_look(view: View, better: Choice, worse: Choice, evaluator: Evaluator) -> float:
    """The gap once the others have replied: its mean over guesses at their hands."""
    turns: list[Turn] = [(m,) for m in (better.decision, worse.decision) if isinstance(m, tuple)]
    gaps: list[float] = []
    random, work = Random(0), 0
    while len(gaps) < GUESSES and work <= BUDGET:
        looks, spent = look_ahead(evaluator, view, turns, random, guesses=2)
        gaps += [look[turns[0]].worth - look[turns[1]].worth for look in looks]
        work += spent
    return fsum(gaps) / len(gaps) / _point(view, better, worse)


def spread(one: Choice, other: Choice) -> float:
    return max(one.value.spread, other.value.spread, LEAST_SPREAD)


def whole_turn(view: View, move: Move, evaluator: Evaluator) -> tuple[Turn, Value]:
    """With two players a scouter moves again, so a scout is worth the best turn that it begins."""
    after = view.after(move)
    if after.public.ending or after.public.turn != view.seat:
        return (move,), evaluator.rate(view, [move])[move]
    turns, _ = whole_turns(after, evaluator, BEAM[1:])
    rest = max(turns, key=lambda turn: turns[turn].worth)
    return (move, *rest), turns[rest]


def _point(view: View, one: Choice, other: Choice) -> float:
    """What a point is worth, where it counts for most between the two."""
    nearest_even = sorted((one.value.win, 0.5, other.value.win))[1]
    return per_point(view, nearest_even, spread(one, other))
