"""A decision with its caption, and what it lost."""

import htpy as h
from htpy import Node

from scout.coach.cost import fall
from scout.coach.decisions import Verdict
from scout.rules.cards import numbers, turn_over
from scout.rules.moves import Decision
from scout.rules.view import View
from web.review import words
from web.ui.diagram import hand, on_table
from web.words.names import row
from web.words.text import _, isolate

LEAST_LOSS = 0.05  # points; any less would be written as 0.0


def diagram(view: View, made: Decision, label: str, look: str = "", note: Node = None) -> Node:
    """`label` names it, such as "Better"."""
    cards = view.public.table
    if isinstance(made, bool):
        rows = [hand(turn_over(view.hand) if made else view.hand, cards)]
    else:
        rows = [bool(cards) and on_table(cards, made), hand(view.hand, cards, made)]
    caption = h.span(".deed")[h.b[label], " ", h.span[_deed(view, made)], " ", note]
    return h.span(class_=["diagram", look])[caption, rows]


def lost(verdict: Verdict, named: bool = True) -> Node:
    """The fall in the chance of winning. Where there is none to see, the points, if any.

    The chance is `named`, unless a legend does that.
    """
    label, name = words.cost(verdict), None
    if chances := fall(verdict):
        text = "{}% → {}%".format(*chances)
        name = named and h.small(aria_hidden="true")[_("Chance of winning")]
    elif verdict.loss >= LEAST_LOSS:
        text = words.in_points(isolate(f"−{verdict.loss:.1f}"))
    else:
        text, label = "✓", words.no_mistake(verdict)
    look = "loss mistake" if verdict.mistake else "loss"
    figure = h.span(class_=look, role="img", aria_label=label, dir="ltr")[text]
    return h.span(".named")[name, " ", figure] if name else figure


def _deed(view: View, made: Decision) -> Node:
    """What the eye takes from the cards, a screen reader gets as the hand that is left."""
    if isinstance(made, bool):
        return words.decision(view, made)
    left = row(numbers(view.after(made).hand))
    spoken = _("Hand afterwards: {cards}.").format(cards=left)
    return [words.decision(view, made), bool(left) and h.span(".sr-only")[". ", spoken]]
