"""Before a round: keep the hand, or flip it."""

import htpy as h
from htpy import Node

from scout.rules.cards import numbers, turn_over
from web.table.actions import Flip, Keep
from web.table.scene import Scene
from web.table.views import controls, hand
from web.ui.parts import button
from web.words import events, position
from web.words.names import about, row
from web.words.text import _


def screen(scene: Scene) -> Node:
    view = scene.view
    heading = about(scene.seating, view.seat, _("Which way up?"), _("{name}, which way up?"))
    tip = _("Tap the hand you want. Brackets mark its sets.")
    return h.div(".orient", id="orient")[
        h.div(".stage")[
            h.h2(".headline")[heading],
            h.p[events.starts(scene.seating, view.first), " ", tip],
            h.div(".ways")[_way(scene, flip=False), _way(scene, flip=True)],
        ],
        h.p(class_=["message", {"advice": bool(scene.note or scene.lesson)}])[
            scene.note or scene.lesson
        ],
        h.div(".tools", data_arrows=True)[controls.aids(scene)],
    ]


def _way(scene: Scene, flip: bool) -> Node:
    cards = turn_over(scene.view.hand) if flip else scene.view.hand
    label = _("Flip") if flip else _("Keep")
    hinted = scene.hint is flip
    return button(
        [
            h.strong[label],
            h.span(".sr-only")[f"{row(numbers(cards))}. {position.sets(cards)}"],
            hand.displayed(cards, scene.room.cards_in_row, is_held=not flip),
        ],
        Flip() if flip else Keep(),
        look="way hinted" if hinted else "way",
        data_focus="now" if hinted else not flip,
        data_arrows=True,
    )
