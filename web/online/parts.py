"""Pieces that the screens of a table share."""

import htpy as h
from htpy import Node

from scout.table.snapshot import Seating
from web.ui import scores
from web.ui.actions import Action
from web.ui.parts import NAME_FIELD_LIMIT, button, icon_button, labelled, remembered
from web.words.names import level_name
from web.words.text import _


class ShowTable(Action, hook="sheet table"): ...


class Reconnect(Action, hook="reconnect"): ...


@remembered
def table_button() -> Node:
    return icon_button("people", _("This table"), ShowTable())


def reconnect() -> Node:
    return button(labelled("undo", _("Try again")), Reconnect())


def name_field(value: str) -> Node:
    return h.input(
        type="text",
        id="name",
        name="name",
        value=value,
        maxlength=NAME_FIELD_LIMIT,
        dir="auto",
        autocomplete="nickname",
        placeholder=_("Your name"),
        aria_label=_("Your name"),
    )


def guest(seating: Seating, seat: int, *more: Node) -> Node:
    level = seating.players[seat].level
    return h.li[
        h.span[scores.player(seating, seat), level and h.small[" ", level_name(level)]], more
    ]
