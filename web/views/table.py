"""The table, while a round is played."""

import htpy as h
from htpy import Node

from web.text import _
from web.views import controls, felt, hand, scores, seats
from web.views.parts import button, labelled
from web.views.scene import Scene, Standings
from web.words import events
from web.words.prompts import Prompt, prompt

SIDEBAR_MOVES = 14


def screen(scene: Scene, standings: Standings) -> Node:
    view, selection = scene.view, scene.selection
    if scene.my_turn:
        says = prompt(view, selection)
    else:
        says = Prompt(events.to_move(scene.players, view.public.turn))
    table = h.div(
        id="table",
        class_=["table", {"my-turn": scene.my_turn, "tracking": scene.tracker}],
        data_mover=f"seat-{view.log[-1].seat}" if view.log else None,
        data_lesson=bool(scene.lesson),
        data_action=None if scene.my_turn else "skip",
    )[
        seats.opponents(scene),
        h.div(".felt")[
            felt.shown_set(scene.players, view.public, scene.my_turn, selection.scout),
            h.div(".says")[_message(scene, says)],
            scene.tracker and _tracker(len(view.public.out)),
        ],
        h.div(".dock")[seats.seat(scene, view.seat), hand.playable(scene)],
        h.div(".controls")[_controls(scene, says)],
    ]
    return [table, scene.room.sidebar and _sidebar(scene, standings)]


def _message(scene: Scene, says: Prompt) -> Node:
    if scene.note:
        return h.p(".message.advice")[scene.note]
    if scene.lesson:
        return h.p(".message.advice")[scene.lesson]
    return h.p(".message")[says.tip]


def _tracker(out: int) -> Node:
    label = _("Out of play: {n}").format(n=out)
    return button(labelled("eye", label), "sheet", "tracker", "out-of-play")


def _controls(scene: Scene, says: Prompt) -> Node:
    if scene.paused is not None:
        return controls.spectator(scene.paused)
    scout, placed, show = scene.selection
    return [
        controls.tools(scene.can_undo, scene.my_turn, bool(scout), placed, bool(scout or show)),
        controls.confirm(says, scene.hint is not None),
    ]


def _sidebar(scene: Scene, standings: Standings) -> Node:
    return h.div(".sidebar")[
        h.h2[_("Scores")],
        scores.sheet(standings),
        h.h2[_("Moves")],
        scores.log(scene.players, scene.view.log, SIDEBAR_MOVES),
    ]
