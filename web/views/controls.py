"""The buttons under the hand. They keep their places, whatever can be done."""

import htpy as h
from htpy import Node

from web.text import _
from web.views.parts import button, icon_button, labelled, remembered
from web.words.prompts import Prompt


def undo(enabled: bool) -> Node:
    return button(
        labelled("undo", _("Undo")), "undo", look="tool", disabled=not enabled, data_key="u"
    )


def hint(enabled: bool) -> Node:
    return button(
        labelled("hint", _("Hint")), "hint", look="tool", disabled=not enabled, data_key="h"
    )


@remembered
def tools(can_undo: bool, my_turn: bool, scouting: bool, placed: bool, selected: bool) -> Node:
    return h.div(".tools", data_arrows=True)[
        undo(can_undo),
        hint(my_turn),
        h.div(class_=["nudges", {"idle": not scouting}], dir="ltr")[
            icon_button("left", _("Move it left"), "select", "nudge -1", disabled=not placed),
            icon_button(
                "turn", _("Turn it"), "select", "turn", disabled=not scouting, data_key="t"
            ),
            icon_button("right", _("Move it right"), "select", "nudge 1", disabled=not placed),
        ],
        icon_button(
            "close", _("Cancel"), "select", "cancel", disabled=not selected, data_key="Escape"
        ),
    ]


@remembered
def confirm(prompt: Prompt, hinted: bool) -> Node:
    return button(
        prompt.button,
        "confirm",
        look="main final" if prompt.ends_round else "main",
        id="confirm",
        disabled=not prompt.legal,
        data_focus="now" if hinted else None,
        data_arrows=True,
    )


@remembered
def spectator(paused: bool) -> Node:
    label = labelled("play", _("Resume")) if paused else labelled("pause", _("Pause"))
    return h.div(".actions", data_arrows=True)[
        button(label, "pause", look="main", id="pause"),
        button(labelled("last", _("Step")), "step", id="step"),
    ]
