"""The tour's own screen."""

import htpy as h
from htpy import Node

from scout.levels import OPPONENTS, Opponent
from web.tour.cast import CAST
from web.tour.progress import Progress, third_player
from web.ui.actions import Action
from web.ui.anywhere import OpenGame
from web.ui.parts import button
from web.ui.scores import opponent_face
from web.words.names import level_name
from web.words.text import _


class Meet(Action, hook="meet"):
    opponent: str


class Challenge(Action, hook="play-tour"): ...


def screen(opponent: Opponent, progress: Progress) -> Node:
    character, name = CAST[opponent], level_name(opponent)
    goal = _("Finish a game ahead of {name} to move on. {third} takes the third seat.")
    if opponent in progress.beaten:
        goal = _("You have beaten {name}. {third} takes the third seat.")
    return h.div(".page.tour", id="tour")[
        h.div(".body")[
            h.div(".stage")[
                h.div(".billed")[
                    opponent_face(opponent),
                    h.div[h.h2(".headline")[name], h.small[_step(opponent)]],
                ],
                h.p(".message.advice")[_(character.greeting)],
                h.p[_(character.style)],
            ],
            h.p(".terms")[
                goal.format(name=name, third=level_name(third_player(opponent))),
                " ",
                _("A win with hints or undo counts. A win without them earns a star."),
            ],
            h.section(".panel")[
                h.h3[_tally(progress)],
                h.div(".opponents", data_arrows=True)[
                    [_opponent(each, progress, each == opponent) for each in OPPONENTS]
                ],
            ],
        ],
        h.div(".actions", data_arrows=True)[_ways_on(name, progress.begun.get(opponent))],
    ]


def spoken(opponent: Opponent) -> str:
    character = CAST[opponent]
    return f"{level_name(opponent)}. {_step(opponent)}. {_(character.style)}"


def _step(opponent: Opponent) -> str:
    words = _("Step {number} of {steps}")
    return words.format(number=OPPONENTS.index(opponent) + 1, steps=len(OPPONENTS))


def _tally(progress: Progress) -> str:
    words = _("Beaten: {beaten} of {steps}") if progress.next else _("You have beaten them all!")
    return words.format(beaten=len(progress.beaten), steps=len(OPPONENTS))


def _opponent(opponent: Opponent, progress: Progress, current: bool) -> Node:
    if opponent in progress.starred:
        look, state = "starred", _("Beaten, with a star")
    elif opponent in progress.beaten:
        look, state = "beaten", _("Beaten")
    else:
        look, state = "", _("Up next") if opponent == progress.next else _("Not open yet")
    return button(
        [opponent_face(opponent), h.small[level_name(opponent)], h.span(".sr-only")[f": {state}"]],
        Meet(opponent),
        look,
        disabled=not progress.is_open(opponent),
        aria_current="true" if current else None,
    )


def _ways_on(name: str, begun: str | None) -> Node:
    if begun:
        return [
            button(_("New game"), Challenge()),
            button(_("Continue"), OpenGame(begun), "main", data_focus=True),
        ]
    label = _("Play against {name}").format(name=name)
    return button(label, Challenge(), "main", data_focus=True)
