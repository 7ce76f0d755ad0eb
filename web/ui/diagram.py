"""A move, drawn on the cards."""

import htpy as h
from htpy import Node

from scout.rules.cards import Cards, numbers
from scout.rules.moves import Move, parts
from web.ui.cards import picture
from web.ui.parts import variables
from web.words.names import row
from web.words.text import _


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


def on_table(cards: Cards, move: Move) -> Node:
    return h.span(".from-table")[h.small[_("Table")], table(cards, move)]


def _strip(cards: Cards, looks: list[list[str]]) -> Node:
    marked = zip(map(picture, cards), looks, strict=True)
    return h.span(
        ".strip",
        role="img" if cards else None,
        aria_label=row(numbers(cards)) if cards else None,
        data_vars=variables(columns=len(cards) or 1),
    )[[h.mark(class_=" ".join(look))[card] if look else card for card, look in marked]]
