"""The score sheet and the move log."""

import htpy as h
from htpy import Node

from scout.rules.moves import Event
from web.text import _
from web.views.parts import remembered, scrolling
from web.views.scene import Standings
from web.words import events
from web.words.names import Players, name, points


def player(players: Players, seat: int) -> Node:
    return h.bdi(class_=f"player s{seat}")[name(players, seat)]


@remembered
def sheet(standings: Standings) -> Node:
    players, scores, totals, rounds, _assisted = standings
    head = h.tr[
        h.th(scope="col")[_("Round")],
        [h.th(scope="col")[number + 1] for number in range(rounds)],
        h.th(scope="col")[_("Total")],
    ]
    rows = [
        h.tr[
            h.th(scope="row")[player(players, seat)],
            [h.td[points(scores[n][seat]) if n < len(scores) else "·"] for n in range(rounds)],
            h.td(".sum", data_total=totals[seat])[points(totals[seat])],
        ]
        for seat in sorted(range(len(players)), key=lambda seat: -totals[seat])
    ]
    return scrolling(_("Scores"), h.table[h.thead[head], h.tbody[rows]])


def log(players: Players, moves: tuple[Event, ...], most: int) -> Node:
    """The latest moves, the last one first."""
    if not moves:
        return h.p(".quiet")[_("No moves yet in this round.")]
    return h.ol(".log", reversed=True, start=len(moves))[
        [entry(players, event) for event in moves[: -most - 1 : -1]]
    ]


@remembered
def entry(players: Players, event: Event) -> Node:
    return h.li[player(players, event.seat), ": ", events.full_deed(event)]
