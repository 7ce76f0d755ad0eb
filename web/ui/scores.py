"""The score sheet and the move log."""

import htpy as h
from htpy import Node

from scout.levels import OPPONENTS, Opponent
from scout.rules import standings
from scout.rules.moves import Event
from scout.table.snapshot import Seating
from web.saves.profile import FACES
from web.ui.parts import remembered, scrolling
from web.words import events
from web.words.names import name, points
from web.words.text import _

# In the order of the tour.
OPPONENTS_FACES = (
    *("clown", "seal", "monkey", "bear", "mime", "elephant"),
    *("acrobat", "lion", "strongman", "hare", "teller", "magician"),
)


def looks(seating: Seating, seat: int) -> str:
    """The classes that give a seat its colour and its face."""
    level = seating.players[seat].level
    if level:
        return f"s{seat} {_opponent_looks(level) if level in OPPONENTS else 'bot'}"
    if seating.faces and seating.faces[seat] in FACES:
        return f"s{seat} chosen as-{seating.faces[seat]}"
    return f"s{seat} chosen" if seat == seating.you else f"s{seat}"


def face(seating: Seating, seat: int) -> Node:
    return h.span(class_=["face", looks(seating, seat)])


def opponent_face(opponent: Opponent) -> Node:
    """Away from any table."""
    return h.span(class_=["face s1", _opponent_looks(opponent)])


def _opponent_looks(opponent: Opponent) -> str:
    return f"chosen as-{OPPONENTS_FACES[OPPONENTS.index(opponent)]}"


def player(seating: Seating, seat: int) -> Node:
    """A name, with its face."""
    classes = ["player", looks(seating, seat)]
    return h.span(class_=classes)[h.bdi[name(seating, seat)]]


@remembered
def sheet(seating: Seating, scores: tuple[tuple[int, ...], ...], rounds: int) -> Node:
    totals = standings.totals(scores, len(seating.players))
    head = h.tr[
        h.th(scope="col")[_("Round")],
        [h.th(scope="col")[number + 1] for number in range(rounds)],
        h.th(scope="col")[_("Total")],
    ]
    rows = [
        h.tr[
            h.th(scope="row")[player(seating, seat)],
            [h.td(data_heading=f"{n}:")[points(each[seat])] for n, each in enumerate(scores, 1)],
            [h.td["·"] for _unplayed in range(len(scores), rounds)],
            h.td(".sum", data_heading=_("Total"), data_total=totals[seat])[points(totals[seat])],
        ]
        for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat])
    ]
    return scrolling(_("Scores"), h.table(".scores")[h.thead[head], h.tbody[rows]])


def log(seating: Seating, moves: tuple[Event, ...], most: int) -> Node:
    """The latest moves, the last one first."""
    if not moves:
        return h.p(".quiet")[_("No moves yet in this round.")]
    return h.ol(".log", reversed=True, start=len(moves))[
        [entry(seating, event) for event in moves[: -most - 1 : -1]]
    ]


@remembered
def entry(seating: Seating, event: Event) -> Node:
    return h.li[player(seating, event.seat), ": ", events.full_deed(event)]
