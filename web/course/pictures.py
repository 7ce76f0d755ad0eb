"""Each chapter's rule, drawn on a few cards."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from scout.course.chapters import Chapter
from scout.notation import parse_cards
from scout.rules.cards import turn_over
from web.ui.cards import strip
from web.words.text import _


class Picture(NamedTuple):
    table: str
    hand: str
    marked: range  # the cards of the hand that the caption speaks of


PICTURES = {
    Chapter.FLIP: Picture("", "2/7 9/7 4/8 1/3 6/4 10/5", range(0)),
    Chapter.BUILD: Picture("8/1 9/5", "2/7 4/1 6/3 7/4 10/2", range(1, 4)),
    Chapter.JOIN: Picture("3/1", "7/2 7/4 5/9 7/1 10/3", range(2, 3)),
    Chapter.HOLD: Picture("4/2", "8/1 8/3 8/6 2/9 6/1", range(4, 5)),
    Chapter.SCOUT_OR_SHOW: Picture("5/2", "3/8 4/1 6/9 7/2 1/5 9/3", range(4)),
    Chapter.SPEND: Picture("6/2 7/3", "6/1 6/4 6/9 2/5 9/1 4/8", range(4, 5)),
    Chapter.FEED: Picture("3/6", "5/1 9/2 9/4 2/7", range(1, 3)),
    Chapter.ENDING: Picture("8/2 8/5", "3/1 9/4 5/2 1/7", range(1, 2)),
    Chapter.LAST_ROUND: Picture("4/1", "6/2 7/3", range(2)),
    Chapter.TWO_PLAYERS: Picture("4/7 5/8", "2/3 8/1 8/2 6/1", range(1, 3)),
}


def picture(chapter: Chapter, caption: str) -> Node:
    table, cards, marked = PICTURES[chapter]
    hand = parse_cards(cards)
    rows = (
        [(_("Table"), strip(parse_cards(table))), (_("Your hand"), strip(hand, marked))]
        if table
        else [(_("Keep"), strip(hand)), (_("Flip"), strip(turn_over(hand)))]
    )
    return h.figure[h.div[[[h.small[label], row] for label, row in rows]], h.figcaption[caption]]
