"""Waiting for a stranger to answer a rematch."""

import htpy as h
from htpy import Node

from scout.online.status import Role
from web.online import parts, words
from web.online.followed import FollowedTable
from web.online.places import make_current, place_of, show_anew
from web.online.tables import OnlineTables
from web.strangers.view import Stop
from web.ui.anywhere import Find
from web.ui.parts import button
from web.ui.places import HOME, Place, Route
from web.ui.screen import Screen
from web.words.text import _


class RematchScreen(Screen[Stop | Find]):
    def __init__(self, online: OnlineTables, table: FollowedTable) -> None:
        self._online, self._table, self._context = online, table, table.context

    @property
    def phase(self) -> str:
        return "lobby"

    def place(self) -> Place:
        return place_of(self._table)

    def title(self) -> str:
        return _("Rematch")

    def situation(self) -> str:
        lobby = self._table.status.lobby
        if lobby.expected:
            return _("Waiting for {names}.").format(names=words.typed_names(lobby.expected))
        if lobby.declined:
            return _("Not playing again: {names}.").format(names=words.typed_names(lobby.declined))
        return _("One moment…") if len(lobby.ids) > 1 else _("Your opponent has left.")

    def start(self) -> None:
        make_current(self._table)
        self._context.spawn(lambda: self._table.show(self._follow))

    def draw(self) -> Node:
        status, trouble = self._table.status, words.trouble(self._table.connection)
        guests = [parts.guest(status, seat) for seat in range(len(status.keys))]
        return h.div(".page.online", id="rematch")[
            h.div(".body")[
                h.section(".stage.dead-end", role="status")[h.p[trouble or self.situation()]],
                h.section(".panel")[h.h2[_("At the table")], h.ul(".guests")[guests]],
            ],
            h.div(".actions")[
                button(_("Leave the table"), Stop()),
                button(_("Find somebody else"), Find(), "main"),
            ],
        ]

    def apply(self, action: Stop | Find) -> None:
        self._online.leave(self._table)
        self._context.go.instead(Place(Route.FIND) if isinstance(action, Find) else HOME)

    def _follow(self) -> None:
        if self._table.closed or self._table.status.role is not Role.SEATED:
            show_anew(self._table)
        self._context.redraw()
