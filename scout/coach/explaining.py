"""From a comparison to its explanation: the best idea of the largest part, and a line."""

from scout.bots.evaluator import Evaluator
from scout.bots.lookahead import Turn
from scout.coach.comparison import Comparison
from scout.coach.contrast import Cause, between_flips, between_turns
from scout.coach.explanation import Explanation, Idea
from scout.coach.lines import typical_line
from scout.coach.reasons import effects
from scout.rules.cards import Numbers
from scout.rules.view import View


def explanation(comparison: Comparison, evaluator: Evaluator) -> Explanation:
    _, found = main_idea(comparison)
    line = typical_line(comparison, found, evaluator)
    return found._replace(line=line, sequel=_sequel(comparison.view, *comparison.turns))


def main_idea(comparison: Comparison) -> tuple[Cause | None, Explanation]:
    """A part that has no true idea gives way to the next largest."""
    view, chances = comparison.view, comparison.chances()
    if isinstance(comparison.better, bool):
        ideas = {Cause.HAND: between_flips(view, comparison.better, chances)}
    else:
        ideas = between_turns(view, *comparison.turns, chances)
    told = [(cause, ideas[cause][0]) for cause in comparison.parts() if ideas.get(cause)]
    return told[0] if told else (None, Explanation(Idea.NOTHING))


def _sequel(view: View, better: Turn, worse: Turn) -> Numbers:
    shown = effects(view, *worse).shown if len(worse) > 1 else ()
    return shown if shown and shown != effects(view, *better).shown else ()
