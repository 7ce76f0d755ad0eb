"""Verdicts in words."""

from scout.coach.cost import fall
from scout.coach.decisions import Verdict
from scout.coach.explanation import Explanation
from scout.rules.moves import Decision
from scout.rules.view import View
from scout.table.snapshot import Seating
from web.review.analysis import FLIP
from web.words import events
from web.words.contrast import explained
from web.words.text import _, isolate


def flip(flipped: bool) -> str:
    return _("flipped the hand") if flipped else _("kept the hand")


def decision(view: View, made: Decision) -> str:
    return flip(made) if isinstance(made, bool) else events.deed(view.after(made).log[-1])


def verdict(seating: Seating, view: View, found: Verdict, why: Explanation | None) -> str:
    if not found.mistake:
        return no_mistake(found)
    return f"{cost(found)} {reason(seating, view, why)}"


def reason(seating: Seating, view: View, why: Explanation | None) -> str:
    return explained(seating, view, why) if why else _("Thinking…")


def no_mistake(found: Verdict) -> str:
    return _("Too close to the best to call.") if found.loss else _("The best move.")


def cost(found: Verdict) -> str:
    if fall(found):
        return _("It takes the chance of winning from {before} to {after}.").format(
            before=percent(found.best_chance), after=percent(found.played_chance)
        )
    return _("It costs about {points} points, but hardly changes the chance of winning.").format(
        points=isolate(f"{found.loss:.1f}")
    )


def prospects(found: Verdict) -> str:
    """After the move that was judged."""
    return _("Chance of winning: {chance}").format(chance=percent(found.played_chance))


def legend() -> str:
    return _(
        "Beside each decision: the chance of winning with the best move → with the one played."
        " Where that hardly changes, the points that it cost."
    )


def percent(chance: float) -> str:
    return isolate(f"{chance:.0%}")


def round_number(number: int) -> str:
    return _("Round {number}").format(number=number + 1)


def when(number: int, step: int) -> str:
    made = _("Flip") if step == FLIP else _("Move {number}").format(number=step + 1)
    return f"{round_number(number)} · {made}"


def in_points(figure: str) -> str:
    # Translators: A number of points, in a narrow column. Keep it short.
    return _("{points} pts").format(points=figure)
