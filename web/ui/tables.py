"""An online table as a line in a list, or as a call in the header."""

import htpy as h
from htpy import Node

from scout.table.snapshot import Seating
from web.saves.tables import NEEDS_ME, Seat, State
from web.ui.anywhere import OpenTable, PutAwayTable
from web.ui.parts import button, icon_button
from web.words.names import listed, name
from web.words.text import N_, _, isolate

_HEADINGS = {
    State.TURN: N_("Your turn"),
    State.AGREE: N_("Your answer is needed"),
    State.START: N_("Ready to start?"),
    State.REPLACED: N_("A bot is playing for you"),
    State.OVERDUE: N_("Time is up for {names}"),
    State.UNSENT: N_("Not sent yet"),
    State.LOBBY: N_("Waiting to start"),
    State.WAITING: N_("Waiting for {names}"),
    State.WATCHING: N_("You are watching"),
    State.RESULT: N_("Game over"),
    State.REMATCH: N_("Rematch?"),
    State.OUT: N_("You have no seat here"),
}


def heading(seat: Seat) -> str:
    if seat.expired:
        return _("Expired")
    if seat.state is State.WAITING and not seat.awaited:  # as for this device's own bots
        return _("Being played")
    return _(_HEADINGS[seat.state]).format(names=_names(seat, seat.awaited))


def company(seat: Seat) -> str:
    others = _names(seat, tuple(at for at in range(len(seat.players)) if at != seat.you))
    return _("Online with {names}").format(names=others) if others else _("Online table")


def line(seat: Seat) -> Node:
    content = [
        h.strong[heading(seat)],
        h.span[company(seat)],
        h.small[h.time(data_seconds=seat.time)],
    ]
    look = "summary unfinished" if seat.state in (*NEEDS_ME, State.UNSENT) else "summary"
    put_away = icon_button("close", _("Take off this list"), PutAwayTable(seat.id))
    return h.li[
        button(content, OpenTable(seat.id), look, data_table=seat.state),
        (seat.finished or seat.state is State.WATCHING) and put_away,
    ]


def call(seat: Seat) -> Node:
    short = _("Your turn") if seat.state is State.TURN else _("Your table")
    return button(short, OpenTable(seat.id), "pill", title=f"{heading(seat)} · {company(seat)}")


def _names(seat: Seat, seats: tuple[int, ...]) -> str:
    return listed(isolate(name(Seating(seat.players, seat.you), at)) for at in seats)
