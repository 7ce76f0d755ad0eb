"""The table, while a round is played."""

import htpy as h
from htpy import Node

from web.table.actions import ShowTracker, Skip
from web.table.prompts import Prompt, prompt
from web.table.scene import Scene
from web.table.views import controls, felt, hand, seats
from web.ui import scores
from web.ui.icons import icon
from web.ui.parts import button
from web.words import events
from web.words.text import _

SIDEBAR_MOVES = 14


def screen(scene: Scene) -> Node:
    view, selection = scene.view, scene.selection
    says = prompt(view, selection) if scene.my_turn else Prompt(events.awaited(scene.snapshot))
    table = h.div(
        id="table",
        class_=[
            "table",
            {"my-turn": scene.my_turn, "tracking": scene.tracker, "spending": says.spends},
        ],
        data_mover=f"seat-{view.log[-1].seat}" if view.log else None,
        data_lesson=bool(scene.lesson),
        data_action=None if scene.my_turn else Skip.hook,
    )[
        seats.opponents(scene),
        h.div(".felt")[
            h.div(".says")[_message(scene, says)],
            felt.shown_set(scene.seating, view.public, scene.my_turn, selection.scout),
            felt.billing(scene.seating, view.public, scene.warnings),
            scene.tracker and _tracker(len(view.public.out)),
        ],
        h.div(".curb")[seats.seat(scene, view.seat)],
        h.div(".dock")[hand.playable(scene)],
        h.div(".controls")[scene.controls or _controls(scene, says)],
    ]
    return [table, scene.room.sidebar and _sidebar(scene)]


def _message(scene: Scene, says: Prompt) -> Node:
    if says.spends and scene.hint is None:
        return h.p(".message.advice.spends")[says.tip]
    if scene.note:
        return h.p(".message.advice")[scene.note]
    if scene.lesson:
        return h.p(".message.advice")[scene.lesson]
    return h.p(".message")[says.tip]


def _tracker(out: int) -> Node:
    label = _("Out of play: {n}").format(n=out)
    return button([icon("eye"), out], ShowTracker(), "out-of-play", aria_label=label, title=label)


def _controls(scene: Scene, says: Prompt) -> Node:
    if scene.paused is not None:
        return controls.spectator(scene.paused)
    scout, placed, show = scene.selection
    return [
        controls.tools(controls.aids(scene), bool(scout), placed, bool(scout or show)),
        controls.confirm(says, scene.hint is not None),
    ]


def _sidebar(scene: Scene) -> Node:
    sheet = scores.sheet(scene.seating, scene.snapshot.scores, scene.snapshot.rounds)
    return h.div(".sidebar")[
        scene.scored and [h.h2[_("Scores")], sheet],
        h.h2[_("Moves")],
        scores.log(scene.seating, scene.view.log, SIDEBAR_MOVES),
    ]
