"""What the sheets over a table hold."""

import htpy as h
from htpy import Node

from scout.rules.cards import deck
from scout.rules.view import View
from scout.table.snapshot import Snapshot
from web.table import actions as do
from web.table.scene import Scene
from web.ui import scores
from web.ui.cards import picture
from web.ui.parts import button, labelled
from web.words.names import card_name
from web.words.text import _


def score_sheet(scene: Scene) -> Node:
    snapshot = scene.snapshot
    review = button(labelled("chart", _("Review")), do.Review())
    sheet = scores.sheet(snapshot.seating, snapshot.scores, snapshot.rounds)
    return [sheet, scene.reviewable and review]


def log(snapshot: Snapshot, most: int) -> Node:
    moves = snapshot.view.log
    more = len(moves) > most and button(_("Earlier moves"), do.ShowEarlier(2 * most))
    return [scores.log(snapshot.seating, moves, most), more]


def tracker(view: View) -> Node:
    out = sorted(card.upright() for card in view.public.out)
    left_out = sorted(set(deck(5)) - set(deck(view.public.players)))
    groups = {_("Captured"): out, _("Not used with this many players"): left_out}
    content = [
        [
            h.h3[heading],
            h.ul(".pile")[
                [h.li[h.span(role="img", aria_label=card_name(c))[picture(c)]] for c in cards]
            ],
        ]
        for heading, cards in groups.items()
        if cards
    ]
    return content or h.p[_("No card is out of play yet.")]
