"""Hints, and what a decision cost. Both play for the game, on what the player could know."""

from scout.bots import choose_flip, choose_move
from scout.bots.evaluator import Evaluator, Value, trained
from scout.bots.guard import Prospect, prospect
from scout.coach.decisions import Verdict
from scout.coach.weighing import gap, options, value_of
from scout.errors import boolean, expect
from scout.rules.moves import Decision, Move
from scout.rules.view import View

# In points. `python -m tools.coach.calibrate` checks both against play-outs.
NOISE = 1.0  # a smaller loss is within the coach's own error
TRUST = 0.85  # the share of a gap that is real: the best of many forecasts is apt to be too high


def hint(view: View, evaluator: Evaluator | None = None) -> Move:
    """The coach's move. It never passes up a sure win, nor ends the game as a loss needlessly."""
    expect(view, View, "a view").check_turn()
    return next(iter(options(view, evaluator or trained())))


def flip_hint(view: View, evaluator: Evaluator | None = None) -> bool:
    """Whether the coach would turn the hand over."""
    return judge(view, False, evaluator).best is True


def judge(view: View, played: Decision, evaluator: Evaluator | None = None) -> Verdict:
    """Compares a move, or the choice to flip, with the hint. Following the hint loses nothing."""
    expect(view, View, "a view")
    if isinstance(played, tuple):
        return _judge_move(view, played, evaluator or trained())
    return _judge_flip(view, boolean(played, "a decision that is no move"), evaluator or trained())


def _judge_flip(view: View, played: bool, evaluator: Evaluator) -> Verdict:
    values = evaluator.flips(view)
    best = max((played, not played), key=lambda flip: values[flip].lead)
    loss = TRUST * (values[best].lead - values[played].lead)
    edge = TRUST * (values[played].lead - values[choose_flip("medium", view, 0)].lead)
    return _verdict(best, values[best], values[played], loss, loss > NOISE, edge)


def _judge_move(view: View, played: Move, evaluator: Evaluator) -> Verdict:
    view.after(played)  # refuses an illegal move
    best, most = next(iter(options(view, evaluator).items()))
    value = value_of(view, played, evaluator)
    sure, could_be = prospect(view, played), prospect(view, best)
    most, value = _settled(most, could_be), _settled(value, sure)
    loss = TRUST * gap(view, most, value)
    if sure < could_be:
        return _verdict(best, most, value, max(loss, NOISE), mistake=True)
    if loss > 0 and sure != Prospect.WON:
        return _verdict(best, most, value, loss, loss > NOISE)
    plain = choose_move("medium", view, 0)
    by_rote = _settled(value_of(view, plain, evaluator), prospect(view, plain))
    return _verdict(played, value, value, 0.0, False, TRUST * gap(view, value, by_rote))


def _settled(value: Value, sure: Prospect) -> Value:
    """A forecast gives way to what is certain."""
    return value if sure == Prospect.OPEN else value._replace(win=float(sure == Prospect.WON))


def _verdict(
    best: Decision, most: Value, value: Value, loss: float, mistake: bool, edge: float = 0.0
) -> Verdict:
    points = most.lead - loss
    return Verdict(
        best, most.lead, points, most.lead - points, mistake, most.win, value.win, max(edge, 0.0)
    )
