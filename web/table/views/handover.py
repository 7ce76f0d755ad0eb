"""Between two people's turns: no hand, and what the next of them has missed."""

from itertools import takewhile

import htpy as h
from htpy import Node

from web.table.scene import Scene
from web.table.views import controls
from web.ui import scores
from web.ui.cards import strip
from web.words import events, position
from web.words.names import name
from web.words.text import _, isolate


def screen(scene: Scene) -> Node:
    seating, view, seat = scene.seating, scene.view, scene.view.seat
    missed = [*takewhile(lambda event: event.seat != seat, reversed(view.log))][::-1]
    label = _("I am {name}: show my hand").format(name=isolate(name(seating, seat)))
    order = [
        h.li(aria_current="true" if each == seat else None)[scores.player(seating, each)]
        for each in range(view.public.players)
    ]
    return h.div(".page.handover", id="handover")[
        h.div(".body")[
            h.div(".stage")[
                scores.face(seating, seat),
                controls.heading(events.pass_to(seating, seat), f"handover-{seat}", "headline"),
                bool(view.public.table)
                and [
                    h.p(".sr-only")[position.table(seating, view.public)],
                    strip(view.public.table, look="large"),
                ],
            ],
            h.ol(".order", aria_label=_("Players"))[order],
            bool(missed)
            and h.section(".panel")[
                h.h3[_("Since you last looked")],
                h.ul(".log")[[scores.entry(seating, event) for event in missed]],
            ],
        ],
        controls.way_on(label, scene),
    ]
