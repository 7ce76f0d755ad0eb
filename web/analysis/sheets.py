"""What is known of each player, and the position as text."""

from collections.abc import Callable
from typing import assert_never

import htpy as h
from htpy import Node

from scout.analysis import text
from scout.analysis.board import Board, Counts
from scout.errors import ScoutError
from scout.rules.cards import PLAYER_COUNTS
from scout.rules.public import TWO_PLAYER_CHIPS
from web.analysis import words
from web.share import sending
from web.ui.actions import Action, Form
from web.ui.anywhere import Back
from web.ui.context import Context
from web.ui.icons import icon
from web.ui.parts import button, labelled, options, segments, submit
from web.ui.screen import Sheet
from web.words.names import name
from web.words.text import _

OFFERED = 24  # the highest count in a list, unless a higher one came as text


class ChangePlayers(Action, hook="players"):
    fields: Form


class Read(Action, hook="read-position"):
    fields: Form


class CopyLink(Action, hook="copy link"): ...


class PlayersSheet(Sheet[ChangePlayers]):
    def __init__(self, board: Board, change: Callable[[Board], None]) -> None:
        self._board, self._change = board, change

    def title(self) -> str:
        return _("Players")

    def draw(self) -> Node:
        board, two_players = self._board, self._board.players == 2
        names = {str(n): name(words.seating(board), n) for n in range(board.players)}
        headings = [_("Cards in hand"), _("Captured"), _("Chips")]
        token = h.span(role="img", aria_label=_("Scout & Show unused"))[icon("bolt")]
        columns = [
            h.th(scope="col")[each] for each in (headings if two_players else [*headings, token])
        ]
        rows = [self._row(seat, each, headings) for seat, each in enumerate(names.values())]
        counts = {str(n): str(n) for n in PLAYER_COUNTS}
        return h.form(".known-counts", data_change=ChangePlayers.hook)[
            segments(_("Players"), "players", counts, str(board.players)),
            h.table[h.thead[h.tr[h.td, columns]], h.tbody[rows]],
            h.small[_("Player 2 moves after you. Leave out what you do not know.")],
            h.div(".actions")[
                bool(board.table)
                and _choice(_("Owns the set on the table"), "owner", names, board.owner),
                _choice(_("To move"), "turn", names, board.turn),
            ],
            button(_("Done"), Back(), "main"),
        ]

    def apply(self, action: ChangePlayers) -> None:
        board, fields = self._board, action.fields
        players = int(fields["players"])
        if players != board.players:
            self._board = _reseated(board, players)
        else:
            seats = tuple(_counts(fields, seat) for seat in range(players))
            owner = int(fields["owner"]) if board.table else None
            self._board = board._replace(seats=seats, owner=owner, turn=int(fields["turn"]))
        self._change(self._board)

    def _row(self, seat: int, who: str, headings: list[str]) -> Node:
        size, captured, chips, unused = self._board.seats[seat]
        two_players = self._board.players == 2
        held, taken, paid = (f"{who}: {heading}" for heading in headings)
        label = who + ": " + _("Scout & Show unused")
        token = h.input(type="checkbox", name=f"unused{seat}", checked=unused, aria_label=label)
        cells = [
            _count(f"size{seat}", held, size, OFFERED, {"": "?"})
            if seat
            else len(self._board.hand),
            _count(f"captured{seat}", taken, captured, OFFERED, {}),
            _count(f"chips{seat}", paid, chips, TWO_PLAYER_CHIPS if two_players else OFFERED, {}),
            *([] if two_players else [h.label(".checkbox")[token]]),
        ]
        return h.tr[h.th(scope="row")[who], [h.td[cell] for cell in cells]]


def _count(field: str, label: str, n: int | None, most: int, first: dict[str, str]) -> Node:
    offered = first | {str(each): str(each) for each in range(max(most, n or 0) + 1)}
    chosen = "" if n is None else str(n)
    return h.select(name=field, id=field, aria_label=label)[options(offered, chosen)]


def _choice(label: str, field: str, names: dict[str, str], seat: int | None) -> Node:
    return h.label(".field")[label, h.select(name=field, id=field)[options(names, str(seat))]]


def _counts(fields: Form, seat: int) -> Counts:
    size = fields.get(f"size{seat}")
    captured, chips = int(fields[f"captured{seat}"]), int(fields[f"chips{seat}"])
    return Counts(int(size) if size else None, captured, chips, f"unused{seat}" in fields)


def _reseated(board: Board, players: int) -> Board:
    """The counts stay, unless the rules for two players begin or cease to apply."""
    kept = () if 2 in (players, board.players) else board.seats
    seats = (*kept, *Board.empty(players).seats)[:players]
    return Board(board.hand, board.table, players - 1 if board.table else None, seats)


class TextSheet(Sheet[Read | CopyLink]):
    """`typed` stays in its box until it can be read."""

    def __init__(
        self, context: Context, board: Board, change: Callable[[Board], None], typed: str = ""
    ) -> None:
        self._context, self._change = context, change
        self._typed = typed or (text.write(board) if board.hand else "")
        self._link = context.browser.address + text.fragment(board)

    def title(self) -> str:
        return _("The position as text")

    def draw(self) -> Node:
        box = h.textarea(
            name="position",
            id="position",
            rows=4,
            dir="ltr",
            spellcheck="false",
            autocapitalize="none",
            placeholder=words.EXAMPLE,
            aria_label=self.title(),
        )
        return [
            h.form[
                box[self._typed],
                h.small(dir="ltr", lang="en")[words.EXAMPLE],
                h.div(".actions")[
                    button(labelled("link", _("Copy link")), CopyLink()), submit(_("Open"), Read)
                ],
            ],
            h.input(
                type="text",
                readonly=True,
                value=self._link,
                dir="ltr",
                aria_label=_("Text to copy"),
            ),
        ]

    def apply(self, action: Read | CopyLink) -> None:
        match action:
            case Read(fields):
                self._typed = fields["position"]
                try:
                    self._change(text.parse(self._typed))
                except ScoutError as error:
                    self._context.tell(words.refusal(error))
                else:
                    self._context.go.sheet = None
            case CopyLink():
                sending.copy(self._context, self._link)
            case _:
                assert_never(action)
