"""A decision, drawn on the cards."""

import htpy as h
from htpy import Node

from scout.coach.cost import fall
from scout.coach.decisions import Verdict
from scout.rules.cards import Cards, numbers, turn_over
from scout.rules.moves import Decision, Move, parts
from scout.rules.view import View
from web.review import words
from web.ui.cards import picture
from web.ui.parts import variables
from web.words.names import row
from web.words.text import _, isolate

LEAST_LOSS = 0.05  # points; any less would be written as 0.0


def hand(held: Cards, table: Cards, move: Move | None = None) -> Node:
    """With the scouted card in its place, and the shown ones raised."""
    scout, show = parts(move) if move else (None, None)
    cards = scout.insert(held, scout.card(table)) if scout else held
    looks = [
        ["raised"] if show and 0 <= at - show.start < show.count else [] for at in range(len(cards))
    ]
    if scout:
        looks[scout.to].append("scouted")
    return _strip(cards, looks)


def table(cards: Cards, move: Move | None = None) -> Node:
    scout = parts(move)[0] if move else None
    looks: list[list[str]] = [[] for _card in cards]
    if scout:
        looks[0 if scout.end == "left" else -1].append("leaving")
    return _strip(cards, looks)


def diagram(view: View, made: Decision, label: str, look: str = "", note: Node = None) -> Node:
    """`label` names it, such as "Better"."""
    cards = view.public.table
    if isinstance(made, bool):
        rows = [hand(turn_over(view.hand) if made else view.hand, cards)]
    else:
        rows = [bool(cards) and _on_table(cards, made), hand(view.hand, cards, made)]
    caption = h.span(".deed")[h.b[label], " ", h.span[_deed(view, made)], " ", note]
    return h.span(class_=["diagram", look])[caption, rows]


def lost(verdict: Verdict) -> Node:
    """The fall in the chance of winning. Where there is none to see, the points, if any."""
    label = words.cost(verdict)
    if chances := fall(verdict):
        text = "{}% → {}%".format(*chances)
    elif verdict.loss >= LEAST_LOSS:
        # Translators: Points lost, in a narrow column. Keep it short.
        text = _("{points} pts").format(points=isolate(f"−{verdict.loss:.1f}"))
    else:
        text, label = "✓", words.no_mistake(verdict)
    look = "loss mistake" if verdict.mistake else "loss"
    return h.span(class_=look, role="img", aria_label=label, dir="ltr")[text]


def _deed(view: View, made: Decision) -> Node:
    """What the eye takes from the cards, a screen reader gets as the hand that is left."""
    if isinstance(made, bool):
        return words.decision(view, made)
    left = row(numbers(view.after(made).hand))
    spoken = _("Hand afterwards: {cards}.").format(cards=left)
    return [words.decision(view, made), bool(left) and h.span(".sr-only")[". ", spoken]]


def _on_table(cards: Cards, move: Move) -> Node:
    return h.span(".from-table")[h.small[_("Table")], table(cards, move)]


def _strip(cards: Cards, looks: list[list[str]]) -> Node:
    marked = zip(map(picture, cards), looks, strict=True)
    return h.span(
        ".strip",
        role="img" if cards else None,
        aria_label=row(numbers(cards)) if cards else None,
        data_vars=variables(columns=len(cards) or 1),
    )[[h.mark(class_=" ".join(look))[card] if look else card for card, look in marked]]
