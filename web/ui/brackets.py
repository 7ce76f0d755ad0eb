"""What the brackets under a hand mean. The rules say it, and so does a tap on one's own seat."""

import htpy as h
from htpy import Node

from scout.notation import parse_cards
from web.ui.cards import strip
from web.words.text import _


def explained() -> Node:
    """For inside `.rules`."""
    meaning = _(
        "A bracket under your hand marks a set. On your turn, only sets that beat the table have "
        "one: tap it to pick those cards."
    )
    shared = _("Where brackets meet under a card, it fits either set: 4, 5, 6 or 6, 6")
    picture = h.span(".bracketed")[strip(parse_cards("4/1 5/9 6/2 6/8")), h.i, h.i]
    return [h.p[meaning], h.figure[h.div(dir="ltr")[picture], h.figcaption[shared]]]
