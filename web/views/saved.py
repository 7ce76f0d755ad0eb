"""A stored game as a line in a list."""

import htpy as h
from htpy import Node

from web.save_format import Summary
from web.saves import SetAside
from web.text import _
from web.views.parts import button, icon_button
from web.words import events
from web.words.errors import unreadable_save
from web.words.names import round_of


def game(summary: Summary) -> Node:
    players, totals = summary.players, summary.totals
    if summary.over:
        winners = tuple(seat for seat, total in enumerate(totals) if total == max(totals))
        heading = events.result(players, winners)
    else:
        heading = _("Continue") + " · " + round_of(summary.round, len(players))
    content = [
        h.strong[heading],
        h.span[events.scores(players, totals)],
        h.small[
            h.time(data_seconds=summary.time),
            summary.daily and [" · ", _("Daily deal")],
            summary.assisted and [" · ", _("Assisted")],
        ],
    ]
    look = "summary" if summary.over else "summary unfinished"
    return h.li[button(content, "open", summary.id, look), _delete(summary.id)]


def set_aside(save: SetAside) -> Node:
    return h.li[
        h.p(".summary")[unreadable_save(save.newer)],
        icon_button("download", _("Download"), "download-save", save.id),
        _delete(save.id),
    ]


def _delete(game_id: str) -> Node:
    return icon_button("delete", _("Delete"), "ask-delete", game_id)
