"""Verdicts in words."""

from scout.coach.decisions import Verdict
from scout.rules.moves import Decision
from scout.rules.view import View
from web.words import events
from web.words.contrast import why_better
from web.words.text import _, isolate


def flip(flipped: bool) -> str:
    return _("flipped the hand") if flipped else _("kept the hand")


def decision(view: View, made: Decision) -> str:
    return flip(made) if isinstance(made, bool) else events.deed(view.after(made).log[-1])


def verdict(view: View, played: Decision, found: Verdict) -> str:
    if found.mistake:
        cost = _("It costs about {points} points.").format(points=isolate(f"{found.loss:.1f}"))
        return f"{cost} {why_better(view, found.best, played)}"
    return _("Too close to the best to call.") if found.loss else _("The best move.")


def percent(chance: float) -> str:
    return isolate(f"{chance:.0%}")


def round_number(number: int) -> str:
    return _("Round {number}").format(number=number + 1)
