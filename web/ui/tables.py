"""An online table as a line in a list."""

import htpy as h
from htpy import Node

from scout.table.snapshot import Seating
from web.saves.tables import LIFETIME, Seat, State
from web.ui.anywhere import OpenTable
from web.ui.parts import button
from web.words.names import listed, name
from web.words.text import N_, _, isolate

_HEADINGS = {
    State.LOBBY: N_("Waiting to start"),
    State.TURN: N_("Your turn"),
    State.WAITING: N_("Waiting for the others"),
    State.RESULT: N_("Game over"),
    State.REMATCH: N_("Rematch?"),
    State.OUT: N_("You have no seat here"),
}


def company(seat: Seat) -> str:
    seating = Seating(seat.players, seat.you)
    others = [isolate(name(seating, at)) for at in range(len(seat.players)) if at != seat.you]
    return _("Online with {names}").format(names=listed(others)) if others else _("Online table")


def line(seat: Seat) -> Node:
    heading = _("Expired") if seat.age > LIFETIME else _(_HEADINGS[seat.state])
    content = [h.strong[heading], h.span[company(seat)], h.small[h.time(data_seconds=seat.time)]]
    look = "summary unfinished" if seat.state is State.TURN else "summary"
    return h.li[button(content, OpenTable(seat.id), look, data_table=seat.state)]
