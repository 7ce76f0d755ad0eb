"""What the sheets over a table hold."""

import htpy as h
from htpy import Node

from scout.rules.cards import deck
from scout.rules.view import View
from scout.table.snapshot import Snapshot
from web.table import actions as do
from web.table.scene import Scene
from web.ui import brackets, scores
from web.ui.cards import picture
from web.ui.parts import button, labelled
from web.words import position
from web.words.names import card_name, points, signed
from web.words.text import _, ngettext


def score_sheet(scene: Scene) -> Node:
    snapshot = scene.snapshot
    review = button(labelled("chart", _("Review")), do.Review())
    sheet = scores.sheet(snapshot.seating, snapshot.scores, snapshot.rounds)
    # The keyboard's way to what a tap on a seat opens.
    explain = button(_("What do the numbers on a seat mean?"), do.ShowSeat(scene.view.seat), "link")
    return [sheet, scene.reviewable and review, explain]


def seat(snapshot: Snapshot, number: int) -> Node:
    """Its numbers, as the sum that they are."""
    public = snapshot.view.public
    held, standing = public.seats[number], public.scores()[number]
    hand, penalty = len(held.hand), public.penalty(number)
    in_hand = ngettext("{n} card in hand", "{n} cards in hand", hand).format(n=hand)
    parts = [
        ("captured", position.captured(held.captured), held.captured),
        ("chip", position.chips(held.chips), held.chips),
        ("hand", in_hand, -penalty),
    ]
    pill = h.b(class_=["standing", {"up": standing > 0}])[signed(standing)]
    earlier = h.b[points(snapshot.view.totals[number])]
    rows = [
        *[_line(labelled(name, words), signed(worth)) for name, words, worth in parts],
        _line(h.b[_("This round so far")], pill),
        _line(h.b[_("From earlier rounds")], earlier),
    ]
    unused = _("Scout & Show: not used yet this round")
    used = _("Scout & Show: already used this round")
    marks = [
        public.players > 2 and h.li[labelled("bolt", unused if held.scout_and_show else used)],
        bool(public.table and public.owner == number)
        and h.li[labelled("tent", _("Owns the set on the table"))],
    ]
    return [
        h.table(".reckoning")[h.tbody[rows]],
        any(marks) and h.ul(".legend")[marks],
        number == snapshot.view.seat and h.div(".rules")[brackets.explained()],
    ]


def _line(label: Node, figure: Node) -> Node:
    return h.tr[h.th(scope="row")[h.div[label]], h.td[figure]]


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
