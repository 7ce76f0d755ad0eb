"""The buttons under the hand. They keep their places, whatever can be done."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from web.table import actions as do
from web.table.gestures import Cancel, Nudge, TurnCard
from web.table.prompts import Prompt
from web.table.scene import Scene
from web.ui.icons import icon
from web.ui.parts import button, icon_button, labelled, remembered, rendered
from web.words.text import _


@remembered
def header(scored: bool) -> Node:
    return [
        button(
            _("Read out the position"), do.ReadOut(), "on-focus", data_key="p", data_repeats=True
        ),
        icon_button("log", _("Moves"), do.ShowLog(), data_key="l"),
        scored and icon_button("scores", _("Scores"), do.ShowScores(), data_key="s"),
    ]


def review() -> Node:
    return button(labelled("chart", _("Review")), do.Review(), "tool", data_key="r")


def way_on(label: str, scene: Scene, *others: Node) -> Node:
    """The bar that leads on from a handover or the scores, clear of the tap that led here."""
    ready = not scene.settling
    return h.div(".actions", data_arrows=True, data_clear=True)[
        scene.snapshot.can_undo and undo(ready),
        others,
        button(label, do.Next(), "main", disabled=not ready, data_key="n"),
    ]


def heading(words: str, key: str, look: str = "") -> Node:
    """It takes the focus, so that a second Enter finds no button."""
    return h.h2(class_=look or None, id=f"heading-{key}", tabindex="-1", data_focus="now")[words]


def undo(enabled: bool) -> Node:
    return button(
        labelled("undo", _("Undo")), do.Undo(), "tool", disabled=not enabled, data_key="u"
    )


def hint(enabled: bool) -> Node:
    label = labelled("hint", _("Hint"))
    return button(label, do.Hint(), "tool", disabled=not enabled, data_key="h", data_repeats=True)


def aids(scene: Scene) -> Markup:
    if scene.tools:
        return rendered(scene.tools)
    return _aids(scene.snapshot.can_undo, scene.snapshot.can_hint)


@remembered
def _aids(can_undo: bool, can_hint: bool) -> Node:
    return [undo(can_undo), hint(can_hint)]


@remembered
def tools(aids: Markup, scouting: bool, placed: bool, selected: bool) -> Node:
    return h.div(".tools", data_arrows=True)[
        aids,
        h.div(class_=["nudges", {"idle": not scouting}], dir="ltr", data_repeats=True)[
            icon_button("left", _("Move it left"), Nudge(-1), disabled=not placed),
            icon_button("turn", _("Turn it"), TurnCard(), disabled=not scouting, data_key="t"),
            icon_button("right", _("Move it right"), Nudge(1), disabled=not placed),
        ],
        icon_button("close", _("Cancel"), Cancel(), disabled=not selected, data_key="Escape"),
    ]


@remembered
def confirm(prompt: Prompt, hinted: bool) -> Node:
    return button(
        [prompt.spends and icon("bolt"), prompt.button],
        do.Confirm(),
        look="main" + " final" * prompt.ends_round + " spends" * prompt.spends,
        id="confirm",
        disabled=not prompt.legal,
        data_focus="now" if hinted else None,
        data_arrows=True,
    )


@remembered
def spectator(paused: bool) -> Node:
    label = labelled("play", _("Resume")) if paused else labelled("pause", _("Pause"))
    return h.div(".actions", data_arrows=True)[
        button(label, do.Pause(), look="main", id="pause"),
        button(labelled("last", _("Step")), do.Step(), id="step", data_repeats=True),
    ]
