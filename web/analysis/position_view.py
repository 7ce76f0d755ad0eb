"""The position as it has been entered, and the keypad."""

import htpy as h
from htpy import Node

from scout.analysis.board import Board, Counts, card_text
from scout.rules.cards import Card
from web.analysis import actions as do
from web.analysis import words
from web.analysis.entry import CardRow, Entry
from web.ui.cards import picture
from web.ui.icons import icon
from web.ui.parts import button, icon_button, remembered, variables
from web.words import position
from web.words.names import card_count, card_name, listed, name
from web.words.text import _, isolate, ngettext

_ZONES = {CardRow.HAND: "hand", CardRow.TABLE: "table", CardRow.SHOWN: "shown"}


def felt(entry: Entry, blamed: int | None) -> Node:
    """`blamed` is a place in the hand and then the table, as in `BoardError.at`."""
    board = entry.board
    label, on_table = _("Table"), None if blamed is None else blamed - len(board.hand)
    if board.table and board.owner is not None:
        label += " · " + isolate(name(words.seating(board), board.owner))
    return h.div(".entered")[
        _players(board._replace(hand=(), table=())),
        row(entry, CardRow.TABLE, label, on_table),
        row(entry, CardRow.HAND, _("Your hand") + " · " + card_count(len(board.hand)), blamed),
    ]


def row(entry: Entry, which: CardRow, label: str, blamed: int | None = None) -> Node:
    cards, active = entry.cards(which), entry.row is which
    cursor = "asked" if entry.second else "cursor"
    drawn = [
        _card(which, at, card, cursor if active and at == entry.at else "", at == blamed)
        for at, card in enumerate(cards)
    ]
    looks = {"card-row": True, "active": active, "at-start": active and entry.at < 0}
    return h.div(class_=looks, data_vars=variables(columns=len(cards) or 1))[
        button(label, do.Point(which, len(cards)), "row-name", aria_pressed=_said(active)),
        h.div(data_zone=_ZONES[which], data_arrows=True, dir="ltr")[drawn],
    ]


@remembered
def keypad(second: bool) -> Node:
    keys = [
        button(n, do.Number(n), f"n{n}", data_key=str(n % 10), data_focus=n == 1)
        for n in range(1, 11)
    ]
    switch, look = _("Small numbers"), "numbers second" if second else "numbers"
    return [
        h.div(class_=look, dir="ltr", data_repeats=True, data_arrows=True)[keys],
        h.div(".edits", data_arrows=True)[
            h.div(dir="ltr", data_repeats=True)[
                icon_button("left", _("Previous card"), do.Nudge(-1)),
                icon_button("right", _("Next card"), do.Nudge(1)),
                icon_button("delete", _("Delete"), do.Erase(), data_key="Backspace"),
            ],
            button(switch, do.SwitchNumber(), "tool", aria_pressed=_said(second), data_key="/"),
        ],
    ]


@remembered
def _card(which: CardRow, at: int, card: Card, cursor: str, blamed: bool) -> Node:
    return button(
        [picture(card), h.span(".sr-only")[card_name(card) if card.other else card.showing]],
        do.Point(which, at),
        f"{cursor} blamed" if blamed else cursor,
        data_card=card_text(card),
        aria_current="true" if cursor else None,
    )


@remembered
def _players(board: Board) -> Node:
    count = ngettext("{n} player", "{n} players", board.players).format(n=board.players)
    others = [_seat(board, seat) for seat in range(1, board.players)]
    content: Node = [h.b[icon("people"), count], others, icon("settings")]
    return button(content, do.ShowPlayers(), "others")


def _seat(board: Board, seat: int) -> Node:
    counts = board.seats[seat]
    spoken = f"{name(words.seating(board), seat)}: {_spoken(counts)}"
    size = "?" if counts.size is None else counts.size
    return h.span(role="img", aria_label=spoken)[icon("hand"), size]


def _spoken(counts: Counts) -> str:
    held = [] if counts.size is None else [card_count(counts.size)]
    return listed([*held, position.captured(counts.captured), position.chips(counts.chips)])


def _said(pressed: bool) -> str:
    return "true" if pressed else "false"
