"""The middle of the table: the set to beat, whose end cards can be scouted."""

import htpy as h
from htpy import Node

from scout.rules.cards import Card, Cards
from scout.rules.moves import End, Scout
from scout.rules.public import Public
from scout.rules.turn import scoutable_ends
from scout.table.snapshot import Seating
from web.table.gestures import TakeLeft, TakeRight
from web.ui import scores
from web.ui.cards import colours, face, identity
from web.ui.icons import icon
from web.ui.parts import button, remembered, variables
from web.words import position
from web.words.names import about, card_name
from web.words.text import _

BIG_SHOW = 4  # cards


@remembered
def shown_set(seating: Seating, public: Public, my_turn: bool, taken: Scout | None) -> Node:
    table = public.table
    ends = scoutable_ends(public) if my_turn else ()
    end_at: dict[int, End] = {0 if end == "left" else len(table) - 1: end for end in ends}
    cards = [_card(table, at, end_at.get(at), taken) for at in range(len(table))]
    return h.div(
        class_=["shown", {"big": len(table) >= BIG_SHOW}],
        data_zone="table",
        data_arrows=True,
        data_repeats=True,
        data_vars=variables(columns=max(len(table), 1)),
        role="group",
        aria_label=position.table(seating, public),
    )[cards]


@remembered
def billing(seating: Seating, public: Public, alerts: tuple[str, ...]) -> Node:
    """Under the set: whose it is, and how the round may be about to end."""
    owner = public.owner
    caption: Node = _("The table is empty.")
    if public.table and owner is not None:
        words = about(seating, owner, _("Your set"), _("Shown by {name}"))
        caption = [scores.face(seating, owner), h.span[words]]
    return h.div(".billing")[
        h.p(".caption", aria_hidden="true")[caption],
        [h.p(".ending")[icon("warning"), alert] for alert in alerts],
    ]


def _card(table: Cards, at: int, end: End | None, taken: Scout | None) -> Node:
    card = table[at]
    lifted = taken is not None and taken.card(table).upright() == card.upright()
    element = h.div(
        class_=[colours(card), {"end": at in (0, len(table) - 1), "taken": lifted}],
        data_card=str(card),
        data_fly=None if lifted else identity(card),
        role="group" if end else "img",
        aria_label=card_name(card),
    )
    if not end:
        return element[face(card)]
    chosen = taken.flip if taken and lifted else None
    return element[face(card), [_target(card, end, flip, flip == chosen) for flip in (False, True)]]


def _target(card: Card, end: End, flip: bool, chosen: bool) -> Node:
    label = _("Scout the left card as {number}")
    if end == "right":
        label = _("Scout the right card as {number}")
    return button(
        None,
        TakeLeft(int(flip)) if end == "left" else TakeRight(int(flip)),
        "target",
        data_pick="scout",
        aria_label=label.format(number=card[flip]),
        aria_pressed="true" if chosen else "false",
    )
