"""Between two people's turns: no hand, and what the next of them has missed."""

from itertools import takewhile

import htpy as h
from htpy import Node

from web.text import _, isolate
from web.views import controls, scores
from web.views.cards import strip
from web.views.parts import button
from web.views.scene import Scene
from web.words import events
from web.words.names import name


def screen(scene: Scene) -> Node:
    seat, players, view = scene.acting, scene.players, scene.view
    assert seat is not None
    missed = [*takewhile(lambda event: event.seat != seat, reversed(view.log))][::-1]
    label = _("I am {name}: show my hand").format(name=isolate(name(players, seat)))
    return h.div(".page.handover", id="handover")[
        h.div(".body")[
            h.h2(".headline")[events.pass_to(players, seat)],
            bool(view.public.table) and strip(view.public.table, look="large"),
            bool(missed)
            and h.section(".panel")[
                h.h3[_("Since you last looked")],
                h.ul(".log")[[scores.entry(players, event) for event in missed]],
            ],
        ],
        h.div(".actions", data_arrows=True)[
            scene.can_undo and controls.undo(True),
            button(label, "next", look="main", data_focus="first"),
        ],
    ]
