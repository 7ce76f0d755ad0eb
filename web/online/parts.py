"""Pieces that the screens of a table share."""

import htpy as h
from htpy import Node

from scout.online.clock import SECONDS
from scout.online.status import Status
from web.online import words
from web.ui import scores
from web.ui.actions import Action
from web.ui.parts import NAME_FIELD_LIMIT, button, icon_button, labelled, remembered, variables
from web.words.names import level_name
from web.words.text import _

HURRY_SECONDS = 20


class ShowTable(Action, hook="sheet table"): ...


class Remind(Action, hook="remind"):
    seat: int


class Reconnect(Action, hook="reconnect"): ...


def table_button(status: Status) -> Node:
    """While the game waits for a person, it shows their time."""
    left = status.time_left
    if not left:
        return _plain_table_button()
    seat = status.you if status.you in left else min(left, key=left.__getitem__)
    assert seat is not None
    time, who = words.time_left(left[seat]), words.names(status.seating, [seat])
    share = round(left[seat] / SECONDS[status.game.pace], 2)
    return _clock(time, who, share, left[seat] <= HURRY_SECONDS)


@remembered
def _plain_table_button() -> Node:
    return icon_button("people", _("This table"), ShowTable(), id="this-table")


def _clock(time: str, who: str, share: float, hurry: bool) -> Node:
    left = _("Time left for {name}: {time}").format(name=who, time=time)
    return button(
        h.span(class_=["clock", {"hurry": hurry}], data_vars=variables(share=share))[time],
        ShowTable(),
        "round",
        id="this-table",
        title=left,
        aria_label=_("This table") + ". " + left,
    )


def reconnect() -> Node:
    return button(labelled("undo", _("Try again")), Reconnect())


def name_field(value: str, required: bool = False) -> Node:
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
        aria_required="true" if required else None,
    )


def guest(status: Status, seat: int, *more: Node, about: tuple[str, ...] = ()) -> Node:
    level = status.seating.players[seat].level
    where = "" if not status.keys[seat] or seat == status.you else words.whereabouts(status, seat)
    said = " · ".join(filter(None, [level_name(level) if level else "", where, *about]))
    present = status.here is not None and not level and ("here" if seat in status.here else "away")
    return h.li(data_presence=present)[
        h.span(".guest")[scores.player(status.seating, seat), bool(said) and h.small[said]], more
    ]
