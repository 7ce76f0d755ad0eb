"""An online table as a line in a list, or as a call in the header."""

import htpy as h
from htpy import Node

from scout.table.snapshot import Seating
from web.saves.tables import NEEDS_ME, SavedSeat, TableState
from web.ui.anywhere import OpenTable, PutAwayTable
from web.ui.parts import button, icon_button
from web.words.names import listed, name
from web.words.text import N_, _, isolate

_HEADINGS = {
    TableState.TURN: N_("Your turn"),
    TableState.AGREE: N_("They need your answer"),
    TableState.START: N_("Ready to start?"),
    TableState.REPLACED: N_("A bot is playing for you"),
    TableState.OVERDUE: N_("Time is up for {names}"),
    TableState.UNSENT: N_("Not sent yet"),
    TableState.LOBBY: N_("Waiting to start"),
    TableState.WAITING: N_("Waiting for {names}"),
    TableState.WATCHING: N_("You are watching"),
    TableState.RESULT: N_("Game over"),
    TableState.REMATCH: N_("Rematch?"),
    TableState.OUT: N_("You have no seat here"),
}


def heading(seat: SavedSeat) -> str:
    if seat.expired:
        return _("Expired")
    if seat.state is TableState.WAITING and not seat.awaited:  # as for this device's own bots
        return _("In progress")
    return _(_HEADINGS[seat.state]).format(names=_names(seat, seat.awaited))


def company(seat: SavedSeat) -> str:
    others = _names(seat, tuple(at for at in range(len(seat.players)) if at != seat.you))
    return _("Online with {names}").format(names=others) if others else _("Online table")


def line(seat: SavedSeat) -> Node:
    content = [
        h.strong[heading(seat)],
        h.span[company(seat)],
        h.small[h.time(data_seconds=seat.time)],
    ]
    look = "summary unfinished" if seat.state in (*NEEDS_ME, TableState.UNSENT) else "summary"
    put_away = icon_button("close", _("Take off this list"), PutAwayTable(seat.id))
    return h.li[
        button(content, OpenTable(seat.id), look, data_table=seat.state),
        (seat.finished or seat.state is TableState.WATCHING) and put_away,
    ]


def call(seat: SavedSeat) -> Node:
    short = _("Your turn") if seat.state is TableState.TURN else _("Your table")
    return button(short, OpenTable(seat.id), "pill", title=f"{heading(seat)} · {company(seat)}")


def _names(seat: SavedSeat, seats: tuple[int, ...]) -> str:
    return listed(isolate(name(Seating(seat.players, seat.you), at)) for at in seats)
