"""A table before its start: the link to send, and who has sat down."""

import asyncio
from typing import assert_never

import htpy as h
from htpy import Node

from scout.levels import LEVELS, Level
from scout.online import lobby
from scout.online.standing import Standing
from scout.online.statements import Kind, statement
from scout.session import clean_name
from web.online import parts, sharing, summary, words
from web.online.join import learning
from web.online.parts import Reconnect, ShowTable
from web.online.sharing import LinkAction
from web.online.sheets import TableSheet
from web.online.sitting import Sitting
from web.online.tables import OnlineTables
from web.online.watch import give_way, make_current, place_of
from web.ui import scores
from web.ui.actions import Action, Form
from web.ui.parts import button, icon_button, labelled, options
from web.ui.places import Place
from web.ui.screen import Screen
from web.words.names import level_name
from web.words.text import _

TYPING_SECONDS = 1.5  # without a key, after which the others are told of a new name


class Choose(Action, hook="lobby"):
    fields: Form


class AddBot(Action, hook="add-bot"): ...


class Remove(Action, hook="remove"):
    guest: str


class Start(Action, hook="start"): ...


LobbyAction = Choose | AddBot | Remove | Start | LinkAction | ShowTable | Reconnect


class Lobby(Screen[LobbyAction]):
    def __init__(self, club: OnlineTables, sitting: Sitting) -> None:
        self._club, self._sitting, self._context = club, sitting, sitting.context
        self._history, self._me = sitting.device.history, sitting.device.keys.public
        self._name = lobby.names(self._history)[self._me]
        self._level: Level = "medium"
        self._guests = len(lobby.guests(self._history))
        # Whether the link works: a relay has given the table back, as it has to any guest.
        self._proven = self._me != self._history.creator or sitting.status.sent

    @property
    def phase(self) -> str:
        return "lobby"

    @property
    def moment(self) -> str:
        return f"lobby {len(lobby.removed(self._history))}"  # the next in line moves up

    def place(self) -> Place:
        return place_of(self._sitting)

    def title(self) -> str:
        return _("Online table")

    def header(self) -> Node:
        return parts.table_button()

    def start(self) -> None:
        make_current(self._sitting)
        self._context.spawn(lambda: self._sitting.run(self._follow))

    def draw(self) -> Node:
        trouble = self._proven and words.connection(self._sitting.status)
        return h.div(".page.online", id="lobby")[
            h.div(".body")[
                self._invitation(),
                h.form(".panel", data_change=Choose.hook)[
                    h.div(".panel-top")[h.h2[_("At the table")], h.small[trouble]],
                    h.ul(".guests")[self._seats()],
                ],
                learning(),
            ],
            h.div(".actions")[
                self._waiting(), self._me == self._history.creator and self._hosting()
            ],
        ]

    def apply(self, action: LobbyAction) -> None:
        sitting = self._sitting
        if not isinstance(action, Choose):
            self._rename()
        match action:
            case Choose(fields):
                self._name = fields.get("name", self._name)
                self._level = next((v for v in LEVELS if v == fields.get("level")), self._level)
                self._context.spawn(self._rename_when_typed)
            case AddBot():
                if len(lobby.guests(self._history)) < lobby.SEATS:
                    sitting.table.say(lobby.seat_bot(self._history, self._level))
            case Remove(guest):
                sitting.table.say(statement(Kind.REMOVE, "", guest))
            case Start():
                sitting.table.say(*lobby.start(self._history))
            case sharing.CopyLink() | sharing.ShareLink():
                sharing.apply(self._context, action, sitting.link())
            case ShowTable():
                self._context.go.sheet = TableSheet(self._club, sitting)
            case Reconnect():
                sitting.relays.wake()
            case _:
                assert_never(action)
        if sitting.standing is not Standing.SEATED:
            give_way(sitting)

    def _invitation(self) -> Node:
        sitting, heading = self._sitting, h.h2[_("Invite your friends")]
        if self._proven:
            look = "main" if len(lobby.guests(self._history)) == 1 else ""
            return h.section(".stage", id="invitation", data_invitation=sitting.link())[
                heading, sharing.panel(self._context, self._club.network, sitting.link(), look)
            ]
        trouble = words.trouble(sitting.status)
        said = h.p(role="status")[trouble or _("Opening the table…")]
        pending = h.div(".link-panel.pending")[said, bool(trouble) and parts.reconnect()]
        return h.section(".stage", id="invitation")[heading, pending]

    def _seats(self) -> Node:
        guests, seating = lobby.guests(self._history), summary.seating(self._sitting.device)
        hosting = self._me == self._history.creator
        rows: list[Node] = []
        for seat, guest in enumerate(guests):
            if guest.id == self._me:
                rows.append(
                    h.li(class_=f"s{seat}")[
                        scores.face(seating, seat), parts.name_field(self._name)
                    ]
                )
            else:
                label = _("Remove {name}").format(name=words.names(seating, [seat]))
                remove = hosting and icon_button("close", label, Remove(guest.id))
                rows.append(parts.guest(seating, seat, remove))
        if hosting and len(guests) < lobby.SEATS:
            levels = options({str(level): level_name(level) for level in LEVELS}, self._level)
            level = h.label(".quiet", for_="level")[_("Level of the next bot")]
            rows.append(h.li(".free")[level, h.select(id="level", name="level")[levels]])
        return rows

    def _hosting(self) -> Node:
        full = len(lobby.guests(self._history)) == lobby.SEATS
        return [
            button(labelled("plus", _("Add a bot")), AddBot(), disabled=full),
            button(_("Start game"), Start(), "main", disabled=not lobby.start(self._history)),
        ]

    def _waiting(self) -> Node:
        history = self._history
        if lobby.guests(history)[0].id != history.creator or history.said(Kind.EXPECT):
            waiting = _("The rematch starts when everyone is back.")
        elif self._me != history.creator:
            host = words.names(summary.seating(self._sitting.device), [0])
            waiting = _("Waiting for {name} to start the game.").format(name=host)
        else:
            return None
        return h.p(".waiting", role="status")[waiting]

    def _rename(self) -> None:
        if clean_name(self._name) != lobby.names(self._history)[self._me]:
            self._club.sit(self._sitting, self._name)

    async def _rename_when_typed(self) -> None:
        typed = self._name
        try:
            await asyncio.sleep(TYPING_SECONDS)
        finally:  # also when the screen goes, as when the game starts
            if typed == self._name and not self._sitting.closed:
                self._rename()

    def _follow(self) -> None:
        sitting, guests = self._sitting, len(lobby.guests(self._history))
        self._proven |= sitting.status.sent
        if sitting.closed or sitting.standing is not Standing.SEATED:
            give_way(sitting)
        elif guests > self._guests:
            everyone = words.names(summary.seating(sitting.device), range(guests))
            self._context.sound("scout")
            self._context.browser.announce(_("At the table") + ": " + everyone)
        self._guests = guests
        self._context.redraw()
