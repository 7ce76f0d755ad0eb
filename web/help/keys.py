"""The list of keys."""

import htpy as h
from htpy import Node

from web.words.text import _


def keys() -> Node:
    meanings = {
        "← →": _("Move along the cards, sets or gaps; move a scouted card; step through a review"),
        "↑ ↓": _("Move between the table, the hand, the sets and the buttons"),
        "Shift ← →": _("Select a range of cards"),
        "Space": _("Pick a card, a set, a number to scout, or a gap"),
        "Enter": _("Play what is selected"),
        "Esc": _("Cancel"),
        "N": _("Go on to the next player or the next round"),
        "T": _("Turn it"),
        "H": _("Hint"),
        "U": _("Undo"),
        "P": _("Read out the position"),
        "L": _("Moves"),
        "S": _("Scores"),
        "R": _("Review"),
        "M": _("Menu"),
        "?": _("Keyboard"),
    }
    rows = [[h.dt[h.kbd(dir="ltr")[key]], h.dd[meaning]] for key, meaning in meanings.items()]
    return h.dl(".keys")[rows]
