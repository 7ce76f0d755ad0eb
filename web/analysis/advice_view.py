"""The ranked moves, drawn on the cards, and whatever else a position leads to."""

from random import Random

import htpy as h
from htpy import Node

from scout.analysis.board import Board
from scout.analysis.filling import filled
from scout.analysis.playout import can_play_out
from scout.rules.cards import numbers, turn_over
from scout.rules.moves import Move, Show
from web.analysis import actions as do
from web.analysis import position_view, words
from web.analysis.asking import Advice
from web.analysis.entry import CardRow, Entry
from web.ui import diagram
from web.ui.parts import button, labelled, remembered
from web.words import advice, events
from web.words.contrast import why_better
from web.words.names import lead, name, points, row
from web.words.text import _, isolate

FIRST_MOVES = 4  # listed until all are asked for
LEAST_GAP = 0.05  # points; any less is no reason to prefer a move


@remembered
def ranking(board: Board, found: Advice, everything: bool) -> Node:
    listed = found.moves if everything else found.moves[:FIRST_MOVES]
    moves = [_move(board, found, rank) for rank in range(len(listed))]
    return [
        bool(found.flips) and _ways_up(board, found),
        _wanted(board),
        bool(moves)
        and h.section(".panel")[
            h.h2[_("Moves, best first")],
            h.ol(".ranked", data_reveal="position-entered")[moves],
            len(listed) < len(found.moves) and button(_("All moves"), do.ShowAll(), "link"),
        ],
        bool(moves or found.flips) and h.small[_legend(board)],
    ]


def reply(entry: Entry) -> Node:
    """Asks for the move of the other player whose turn it is."""
    board = entry.board
    who = isolate(name(words.seating(board), board.turn))
    labels = [_("Scouted the left card"), _("Scouted the right card")]
    if len(board.table) < 2:
        labels = [_("Scouted: {card}").format(card=card.showing) for card in board.table]
    chosen = [entry.scouted == end for end in ("left", "right")]
    scouts = [
        button(label, do.Scouted(at), aria_pressed="true" if chosen[at] else "false")
        for at, label in enumerate(labels)
    ]
    return h.section(".reply")[
        h.h2[_("What did {name} do?").format(name=who)],
        bool(scouts) and h.div(".ends", dir="ltr")[scouts],
        h.div(".entered")[position_view.row(entry, CardRow.SHOWN, _("Showed"))],
    ]


def ending(board: Board) -> str:
    public = board.public()
    score = _("Your score: {points}").format(points=points(public.scores()[0]))
    return f"{events.ending(words.seating(board), public)} {score}"


def ways_on(board: Board | None, can_undo: bool) -> Node:
    """`board` is None while it is impossible."""
    play_out = labelled("play", _("Play it out against bots"))
    return h.div(".actions")[
        board and can_play_out(board) and button(play_out, do.PlayOut()),
        button(labelled("undo", _("Undo")), do.Undo(), disabled=not can_undo, data_key="u"),
        button(labelled("plus", _("New position")), do.Clear()),
    ]


def deed(board: Board, move: Move) -> str:
    event = board.view().after(move).log[-1]
    if event.scouted and not event.shown:
        return _("Scout the {number}").format(number=event.scouted.showing)
    action = _("Scout & Show {cards}") if event.scouted else _("Show {cards}")
    return action.format(cards=row(numbers(event.shown)))


def _move(board: Board, found: Advice, rank: int) -> Node:
    (best, most), (move, value) = found.moves[0], found.moves[rank]
    # Reasons tell cards apart by both numbers, but name only those that show.
    view = filled(board, Random(0))
    why = most - value > LEAST_GAP and why_better(view, best, move)
    return h.li(class_=["diagram", {"better": not rank}], data_lead=f"{value:.1f}")[
        h.div(".verdict")[
            h.b[lead(value)],
            h.span(id=f"move-{rank}")[deed(board, move)],
            button(_("Play"), do.Play(rank), "tool", aria_describedby=f"move-{rank}"),
        ],
        not isinstance(move, Show) and diagram.on_table(board.table, move),
        diagram.hand(board.hand, board.table, move),
        h.p[advice.reason(view, move), why and h.span(".quiet")[" ", why]],
    ]


def _ways_up(board: Board, found: Advice) -> Node:
    ways = [
        h.div(class_=["diagram", {"better": not rank}])[
            h.div(".verdict")[
                h.b[lead(value)],
                h.span[_("The other way") if flip else _("As you hold it")],
                flip and button(_("Flip"), do.Flip(), "tool"),
            ],
            diagram.hand(turn_over(board.hand) if flip else board.hand, ()),
        ]
        for rank, (flip, value) in enumerate(found.flips)
    ]
    why = advice.reason(board.view(), found.flips[0][0])
    return h.section(".panel", id="ways-up")[h.h2[_("Which way up?")], h.p[why], ways]


def _wanted(board: Board) -> Node:
    """The second numbers that were left out, and would matter."""
    if board.as_dealt and not board.can_weigh_flip:
        return button(_("Which way up? Add the small numbers"), do.AskSecond(CardRow.HAND))
    ends = board.table[:1] + board.table[-1:]
    if all(card.other for card in ends):
        return None
    ask = _("Add the table’s small numbers, to try its cards turned")
    return button(ask, do.AskSecond(CardRow.TABLE))


def _legend(board: Board) -> str:
    legend = _(
        "Each number is how far ahead of the others’ average you can expect to end the round."
    )
    if None not in [seat.size for seat in board.seats[1:]]:
        return legend
    assumed = _("This assumes that the others hold this many cards: {sizes}.")
    return f"{legend} {assumed.format(sizes=row(board.sizes()[1:]))}"
