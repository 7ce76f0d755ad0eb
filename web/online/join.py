"""Arriving at a table: giving a name, asking for a seat, or hearing why there is none."""

from typing import Never, assert_never

import htpy as h
from htpy import Node

from scout.online.status import Role
from scout.session import clean_name
from web.online import parts, words
from web.online.followed import FollowedTable
from web.online.parts import Reconnect
from web.online.places import place_of, show_anew
from web.online.tables import OnlineTables
from web.ui.actions import Action, Form
from web.ui.anywhere import GoHome, GoToTutorial, ShowRules, Update
from web.ui.context import Context
from web.ui.icons import icon
from web.ui.parts import button, labelled, submit
from web.ui.places import HOME, Place, Route
from web.ui.screen import Screen
from web.words.text import N_, _

_NO_SEAT = {
    Role.FULL: N_("This table is full. Stay here to watch, or to get a seat that comes free."),
    Role.CLOSED: N_("Whoever opened this table has closed it."),
    Role.REMOVED: N_("Whoever opened this table has removed you from it."),
    Role.LEFT: N_("You have left this table."),
    Role.OUTDATED: words.NEWER,
}
_NOT_FOUND = N_(
    "This table can’t be found, so it has probably expired. Ask for a new link, or ask whoever sent"
    " it to open the table again."
)


class TypeName(Action, hook="type-name"):
    fields: Form


class Sit(Action, hook="sit"):
    fields: Form


class Forget(Action, hook="forget"): ...


class OpenOwn(Action, hook="invite"): ...


JoinAction = TypeName | Sit | GoToTutorial | Forget | OpenOwn | Reconnect


class JoinScreen(Screen[JoinAction]):
    def __init__(self, tables: OnlineTables, table: FollowedTable) -> None:
        self._tables, self._table, self._context = tables, table, table.context
        self._name = tables.name
        self._asked: Sit | GoToTutorial | None = None  # for a seat, before the table was found

    @property
    def phase(self) -> str:
        return "no-seat" if self._obstacle() else "invited"

    def place(self) -> Place:
        return place_of(self._table)

    def title(self) -> str:
        return _("Online table")

    def situation(self) -> str:
        return _(self._obstacle() or N_("You are invited to play SCOUT"))

    def start(self) -> None:
        self._context.spawn(lambda: self._table.show(self._follow))

    def draw(self) -> Node:
        status = self._table.status
        if obstacle := self._obstacle():
            if status.role is Role.OUTDATED:
                return _dead_end(obstacle, button(_("Update"), Update(), "main"))
            return _dead_end(
                obstacle,
                status.role is Role.LOOKING and parts.reconnect(),
                button(_("Close"), Forget()),
                button(_("Open a table of your own"), OpenOwn(), "main"),
            )
        lost = words.trouble(self._table.connection)
        guests = h.ul(".guests")[[parts.guest(status, s) for s in range(len(status.keys))]]
        return h.div(".page.online", id="join")[
            h.div(".body")[
                h.div(".stage")[h.h2(".headline")[_("You are invited to play SCOUT")]],
                h.form(".panel", data_change=TypeName.hook)[
                    parts.name_field(self._name),
                    submit(_("Sit down"), Sit),
                ],
                h.section(".panel", aria_live="polite")[
                    [h.h3[_("At the table")], guests]
                    if status.role is Role.INVITED
                    else h.p(".quiet")[lost or _("Finding the table…")],
                    bool(lost) and parts.reconnect(),
                ],
                learning(),
            ]
        ]

    def apply(self, action: JoinAction) -> None:
        match action:
            case TypeName(fields):
                self._name = fields["name"]
            case Sit(fields):
                self._name, self._asked = fields["name"], action
                self._follow()
            case GoToTutorial():  # the seat first, or the game could start without this player
                self._asked = action
                self._follow()
            case Forget() | OpenOwn():
                self._context.go.instead(
                    HOME if isinstance(action, Forget) else Place(Route.NEW_TABLE)
                )
                self._tables.leave(self._table)
            case Reconnect():
                self._table.relays.wake()
            case _:
                assert_never(action)

    def _obstacle(self) -> str:
        role = self._table.status.role
        missing = role is Role.LOOKING and self._table.connection.empty
        return _NOT_FOUND if missing else _NO_SEAT.get(role, "")

    def _follow(self) -> None:
        table, asked = self._table, self._asked
        if asked and table.status.role is Role.INVITED:
            self._asked = None
            self._tables.sit(table, self._name)
        if table.closed or table.status.started or table.status.role is Role.SEATED:
            show_anew(table)
        finding = table.status.role is Role.LOOKING and not table.connection.settled
        if isinstance(asked, GoToTutorial) and not finding:
            self._context.go.to(Place(Route.TUTORIAL))
        self._context.redraw()


class NameScreen(Screen[Sit]):
    """Before a first table is opened, so that nobody is invited by "Player 1"."""

    def __init__(self, context: Context) -> None:
        self._context = context

    @property
    def phase(self) -> str:
        return "naming"

    def place(self) -> Place:
        return Place(Route.NEW_TABLE)

    def title(self) -> str:
        return _("Online table")

    def situation(self) -> str:
        return _("What do your friends call you?")

    def draw(self) -> Node:
        return h.div(".page.online", id="naming")[
            h.div(".body")[
                h.div(".stage")[h.h2(".headline")[self.situation()]],
                h.form(".panel")[
                    parts.name_field("", required=True), submit(_("Open the table"), Sit)
                ],
            ]
        ]

    def apply(self, action: Sit) -> None:
        if name := clean_name(action.fields["name"]):
            self._context.go.instead(Place(Route.NEW_TABLE, name))
        else:
            self._context.tell(_("Type a name, so that your friends know who is inviting them."))


class Refusal(Screen[Never]):
    """Says why a link cannot be opened. It keeps the link, to try it again after an update."""

    def __init__(self, place: Place, why: str, update: bool = False) -> None:
        self._place, self._why, self._update = place, why, update

    @property
    def phase(self) -> str:
        return "no-seat"

    def place(self) -> Place:
        return self._place

    def title(self) -> str:
        return _("Online table")

    def situation(self) -> str:
        return _(self._why)

    def draw(self) -> Node:
        if self._update:
            return _dead_end(self._why, button(_("Update"), Update(), "main"))
        return _dead_end(self._why, button(_("New game"), GoHome(), "main"))


def learning() -> Node:
    return h.div(".ways-in")[
        button(labelled("book", _("How to play")), ShowRules()),
        button(labelled("learn", _("Tutorial")), GoToTutorial()),
    ]


def _dead_end(why: str, *ways: Node) -> Node:
    return h.div(".page.online", id="no-seat")[
        h.div(".body")[h.section(".stage.dead-end")[icon("people"), h.p[_(why)]]],
        h.div(".actions")[ways],
    ]
