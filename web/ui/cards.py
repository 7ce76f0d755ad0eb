"""Card faces."""

import htpy as h
from htpy import Element, Node

from scout.rules.cards import Card, Cards, numbers
from web.ui.parts import remembered, variables
from web.words.names import row


def colours(card: Card) -> str:
    return f"card n{card.showing} o{card.other}"


def identity(card: Card) -> str:
    """The same whichever way up the card lies, so that motion can follow it."""
    return "{}-{}".format(*card.upright())


@remembered
def face(card: Card) -> Node:
    """On the analysis board, the other number may have been left out."""
    return [h.b(aria_hidden="true")[card.showing], h.i(aria_hidden="true")[card.other or None]]


@remembered
def picture(card: Card) -> Node:
    return h.span(class_=colours(card))[face(card)]


def strip(cards: Cards, marked: range = range(0), look: str = "") -> Element:
    """A row of cards to look at."""
    return h.span(
        class_=["strip", look],
        role="img",
        aria_label=row(numbers(cards)),
        data_vars=variables(columns=len(cards)),
    )[[h.mark[picture(c)] if at in marked else picture(c) for at, c in enumerate(cards)]]
