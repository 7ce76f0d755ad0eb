"""A stored game as a line in a list."""

import htpy as h
from htpy import Node

from scout.rules.standings import winners
from scout.table.snapshot import Seating
from web.saves.format import Origin, Summary
from web.saves.games import SetAside
from web.saves.pads import Pad
from web.ui.anywhere import AskDelete, AskDeletePad, DownloadSave, GoToPad, OpenGame
from web.ui.parts import button, icon_button
from web.words import events
from web.words.errors import unreadable_save
from web.words.names import length_name, round_of
from web.words.text import _


def game(summary: Summary) -> Node:
    seating, totals = Seating.at_home(summary.players, summary.you), summary.totals
    if summary.over:
        heading = events.result(seating, winners(totals))
    else:
        heading = _("Continue") + " · " + round_of(summary.round, summary.rounds)
    practice = summary.origin is Origin.PRACTICE
    content = [
        h.strong[heading],
        h.span[events.scores(seating, totals)],
        h.small[
            h.time(data_seconds=summary.time),
            summary.over and summary.one_round and [" · ", length_name(one_round=True)],
            summary.origin is Origin.ONLINE and [" · ", _("Online")],
            summary.daily and [" · ", _("Daily deal")],
            summary.assisted and [" · ", _("Practice") if practice else _("With help")],
        ],
    ]
    look = "summary" if summary.over else "summary unfinished"
    return h.li[button(content, OpenGame(summary.id), look), _delete(summary.id)]


def pad(held: Pad) -> Node:
    due, totals = held.sheet.due(), held.sheet.totals()
    if due is None:
        heading = events.result(held.seating, winners(totals))
    else:
        heading = _("Continue") + " · " + round_of(due + 1, len(totals))
    content = [
        h.strong[heading],
        h.span[events.scores(held.seating, totals)],
        h.small[h.time(data_seconds=held.time), " · ", _("Real cards")],
    ]
    return h.li[
        button(content, GoToPad(held.id), "summary" if due is None else "summary unfinished"),
        icon_button("delete", _("Delete"), AskDeletePad(held.id)),
    ]


def set_aside(save: SetAside) -> Node:
    return h.li[
        h.p(".summary")[unreadable_save(save.newer)],
        icon_button("download", _("Download"), DownloadSave(save.id)),
        _delete(save.id),
    ]


def _delete(game_id: str) -> Node:
    return icon_button("delete", _("Delete"), AskDelete(game_id))
