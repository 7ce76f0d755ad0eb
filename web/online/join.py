"""Arriving at a table: asking for a seat, or hearing why there is none."""

from typing import Never, assert_never

import htpy as h
from htpy import Node

from scout.online.standing import Standing
from scout.table.snapshot import Seating
from web.online import parts, summary, words
from web.online.parts import Reconnect
from web.online.sitting import Sitting
from web.online.tables import OnlineTables
from web.online.watch import give_way, place_of
from web.ui.actions import Action, Form
from web.ui.anywhere import GoHome, GoToTutorial, ShowRules, Update
from web.ui.icons import icon
from web.ui.parts import button, labelled, submit
from web.ui.places import HOME, Place, Route
from web.ui.screen import Screen
from web.words.text import N_, _

_NO_SEAT = {
    Standing.FULL: N_("This table is full. If a seat comes free, this page will show it."),
    Standing.BEGUN: N_(
        "This game has already begun. If you have a seat in another browser, open the table "
        "there and choose “Move my seat”."
    ),
    Standing.CLOSED: N_("Whoever opened this table has closed it."),
    Standing.REMOVED: N_("Whoever opened this table has removed you from it."),
    Standing.LEFT: N_("You have left this table."),
    Standing.RELIEVED: N_("While you were away, the others agreed that a bot should take over."),
    Standing.OUTDATED: words.NEWER,
}
_NOT_FOUND = N_(
    "No relay has this table, so it has probably expired. Ask for a new link, or ask whoever "
    "sent it to open the table again."
)


class TypeName(Action, hook="type-name"):
    fields: Form


class Sit(Action, hook="sit"):
    fields: Form


class Forget(Action, hook="forget"): ...


class OpenOwn(Action, hook="invite"): ...


class JoinScreen(Screen[TypeName | Sit | Forget | OpenOwn | Reconnect]):
    def __init__(self, club: OnlineTables, sitting: Sitting) -> None:
        self._club, self._sitting, self._context = club, sitting, sitting.context
        self._name = club.name
        self._asked = False  # to sit, before the table was found

    @property
    def phase(self) -> str:
        return "no-seat" if self._obstacle() else "invited"

    def place(self) -> Place:
        return place_of(self._sitting)

    def title(self) -> str:
        return _("Online table")

    def situation(self) -> str:
        return _(self._obstacle() or N_("You are invited to play SCOUT"))

    def start(self) -> None:
        self._context.spawn(self._watch)

    def draw(self) -> Node:
        sitting = self._sitting
        if obstacle := self._obstacle():
            if sitting.standing is Standing.OUTDATED:
                return _dead_end(obstacle, button(_("Update"), Update(), "main"))
            return _dead_end(
                obstacle,
                sitting.standing is Standing.LOOKING and parts.reconnect(),
                button(_("Close"), Forget()),
                button(_("Open a table of your own"), OpenOwn(), "main"),
            )
        seating, status = summary.seating(sitting.device), sitting.status
        lost = words.trouble(status)
        found = sitting.standing is Standing.INVITED
        return h.div(".page.online", id="door")[
            h.div(".body")[
                h.div(".stage")[h.h2(".headline")[_("You are invited to play SCOUT")]],
                h.form(".panel", data_change=TypeName.hook)[
                    parts.name_field(self._name),
                    submit(_("Sit down"), Sit),
                ],
                h.section(".panel", aria_live="polite")[
                    [h.h3[_("At the table")], _guests(seating)]
                    if found
                    else h.p(".quiet")[lost or _("Finding the table…")],
                    bool(lost) and parts.reconnect(),
                ],
                learning(),
            ]
        ]

    def apply(self, action: TypeName | Sit | Forget | OpenOwn | Reconnect) -> None:
        match action:
            case TypeName(fields):
                self._name = fields["name"]
            case Sit(fields):
                self._name, self._asked = fields["name"], True
                self._follow()
            case Forget() | OpenOwn():
                self._context.go.instead(
                    HOME if isinstance(action, Forget) else Place(Route.NEW_TABLE)
                )
                self._club.leave(self._sitting)
            case Reconnect():
                self._sitting.relays.wake()
            case _:
                assert_never(action)

    def _obstacle(self) -> str:
        status, standing = self._sitting.status, self._sitting.standing
        missing = standing is Standing.LOOKING and status.connected and status.settled
        return _NOT_FOUND if missing else _NO_SEAT.get(standing, "")

    async def _watch(self) -> None:
        try:
            await self._sitting.run(self._follow)
        finally:
            if not self._sitting.seat:
                self._sitting.close()

    def _follow(self) -> None:
        sitting = self._sitting
        if self._asked and sitting.standing is Standing.INVITED:
            self._asked = False
            self._club.sit(sitting, self._name)
        if sitting.closed or sitting.standing in (Standing.SEATED, Standing.PLAYING):
            give_way(sitting)
        self._context.redraw()


class Refusal(Screen[Never]):
    """Of a link. It keeps its place, so that the link is tried again after an update."""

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


def _guests(seating: Seating) -> Node:
    return h.ul(".guests")[[parts.guest(seating, seat) for seat in range(len(seating.players))]]


def _dead_end(why: str, *ways: Node) -> Node:
    return h.div(".page.online", id="no-seat")[
        h.div(".body")[h.section(".stage.dead-end")[icon("people"), h.p[_(why)]]],
        h.div(".actions")[ways],
    ]
