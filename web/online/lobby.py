"""A table before its start: the link to send, and who has sat down."""

import asyncio
from typing import assert_never

import htpy as h
from htpy import Node

from scout.levels import LEVELS, Level
from scout.online.lobby import SEATS, Pace
from scout.online.status import Role, Status
from scout.session import clean_name
from web.online import parts, sharing, words
from web.online.followed import FollowedTable
from web.online.join import learning
from web.online.notifications.sheet import Notify, notify, notify_button
from web.online.parts import Reconnect, ShowTable
from web.online.places import make_current, place_of, show_anew
from web.online.sharing import LinkAction
from web.online.sheets import TableSheet
from web.online.tables import OnlineTables
from web.ui import scores
from web.ui.actions import Action, Form
from web.ui.anywhere import ShowProfile
from web.ui.parts import button, icon_button, labelled, options
from web.ui.places import Place
from web.ui.screen import Screen
from web.words.names import length_name, level_name
from web.words.text import _

TYPING_SECONDS = 1.5  # without a key, after which the others are told of a new name


class Choose(Action, hook="lobby"):
    fields: Form


class AddBot(Action, hook="add-bot"): ...


class Remove(Action, hook="remove"):
    guest: str


class Start(Action, hook="start"): ...


LobbyAction = Choose | AddBot | Remove | Start | LinkAction | ShowTable | Notify | Reconnect


class LobbyScreen(Screen[LobbyAction]):
    def __init__(self, tables: OnlineTables, table: FollowedTable) -> None:
        self._tables, self._table, self._context = tables, table, table.context
        status = table.status
        self._name, self._guests = status.name, len(status.keys)
        self._chosen_name = tables.name
        self._level: Level = "medium"
        # Whether the link works: a relay has given the table back, as it has to any guest.
        self._proven = len(status.people) > 1 or table.connection.sent

    @property
    def phase(self) -> str:
        return "lobby"

    @property
    def moment(self) -> str:
        return f"lobby {self._guests}"  # after a removal, the next in line moves up

    def place(self) -> Place:
        return place_of(self._table)

    def title(self) -> str:
        return _("Rematch") if self._table.status.lobby.rematch else _("Online table")

    def header(self) -> Node:
        return parts.table_button(self._table.status)

    def start(self) -> None:
        make_current(self._table)
        self._context.spawn(lambda: self._table.show(self._follow))

    def storage_changed(self) -> None:
        if self._chosen_name != self._tables.name:
            self._name = self._chosen_name = self._tables.name
            self._rename()

    def draw(self) -> Node:
        status = self._table.status
        trouble = self._proven and words.connection(self._table.connection)
        waiting, notifications = _waiting(status), self._tables.notifications
        return h.div(".page.online", id="lobby")[
            h.div(".body")[
                self._invitation(status),
                h.form(".panel", data_change=Choose.hook)[
                    h.div(".panel-top")[h.h2[_("At the table")], h.small[trouble]],
                    h.ul(".guests")[self._seats(status), self._options(status)],
                    not notifications.on and notify_button(notifications),
                ],
                learning(),
            ],
            h.div(".actions")[
                bool(waiting) and h.p(".waiting", role="status")[waiting], self._buttons(status)
            ],
        ]

    def apply(self, action: LobbyAction) -> None:
        table = self._table
        if not isinstance(action, Choose):
            self._rename()
        match action:
            case Choose(fields):
                self._name = fields.get("name", self._name)
                self._level = next((v for v in LEVELS if v == fields.get("level")), self._level)
                for pace in [each for each in _paces() if each == fields.get("pace")]:
                    table.choose.set_pace(pace)
                if "length" in fields:
                    table.choose.set_length(one_round=fields["length"] == "one")
                self._context.spawn(self._rename_when_typed)
            case AddBot():
                table.choose.seat_bot(self._level)
            case Remove(guest):
                table.choose.remove(guest)
            case Start():
                table.choose.start()
            case sharing.CopyLink() | sharing.ShareLink():
                sharing.apply(self._context, action, table.link())
            case ShowTable():
                self._context.go.sheet = TableSheet(self._tables, table)
            case Notify():
                notify(self._tables.notifications, table)
            case Reconnect():
                table.relays.wake()
            case _:
                assert_never(action)
        self._guests = len(table.status.keys)
        if table.status.role is not Role.SEATED:
            show_anew(table)

    def _invitation(self, status: Status) -> Node:
        table, heading = self._table, h.h2[_("Invite your friends")]
        if self._proven:
            look = "main" if len(status.keys) == 1 else ""
            return h.section(".stage", id="invitation", data_invitation=table.link())[
                heading, sharing.panel(self._context, self._tables.network, table.link(), look)
            ]
        trouble = words.trouble(table.connection)
        said = h.p(role="status")[trouble or _("Opening the table…")]
        pending = h.div(".link-panel.pending")[said, bool(trouble) and parts.reconnect()]
        return h.section(".stage", id="invitation")[heading, pending]

    def _seats(self, status: Status) -> Node:
        rows: list[Node] = []
        for seat, guest in enumerate(status.lobby.ids):
            if seat == status.you:
                field = parts.name_field(self._name)
                label, face = _("Your name and face"), scores.face(status.seating, seat)
                choose = button(face, ShowProfile(), "round", aria_label=label, title=label)
                rows.append(h.li(class_=f"s{seat}")[choose, field])
            else:
                label = _("Remove {name}").format(name=words.names(status.seating, [seat]))
                remove = _is_creator(status) and icon_button("close", label, Remove(guest))
                ready = (_("ready"),) if seat in status.lobby.ready else ()
                rows.append(parts.guest(status, seat, remove, about=ready))
        return rows

    def _options(self, status: Status) -> Node:
        pace, paces = status.lobby.pace, _paces()
        length = "one" if status.lobby.one_round else "full"
        lengths = {"full": length_name(one_round=False), "one": length_name(one_round=True)}
        if not _is_creator(status):
            return [
                status.lobby.may_be_one_round and _chosen(_("Length"), lengths[length]),
                status.version > 1 and _chosen(_("Pace"), paces[pace]),
            ]
        levels = {str(level): level_name(level) for level in LEVELS}
        return [
            status.lobby.may_be_one_round and _option("length", _("Length"), lengths, length),
            _option("pace", _("Pace"), {str(key): paces[key] for key in paces}, pace),
            not _is_full(status)
            and _option("level", _("Level of the next bot"), levels, self._level),
        ]

    def _buttons(self, status: Status) -> Node:
        # Offline, this page could not know that the game has begun, or that a friend has sat down.
        able = len(status.keys) > 1 and self._table.connection.connected
        label, look = (
            (_("Start without them"), "") if status.lobby.expected else (_("Start game"), "main")
        )
        start = button(label, Start(), look, disabled=not able)
        if _is_creator(status):
            return [
                button(labelled("plus", _("Add a bot")), AddBot(), disabled=_is_full(status)),
                start,
            ]
        if status.version == 1:
            return None
        if status.may_start:
            return start
        agreed = status.you in status.lobby.ready
        return not agreed and button(_("I’m ready"), Start(), "main", disabled=not able)

    def _rename(self) -> None:
        if clean_name(self._name) not in ("", self._table.status.name):
            self._tables.sit(self._table, self._name)
            self._chosen_name = self._tables.name

    async def _rename_when_typed(self) -> None:
        typed = self._name
        try:
            await asyncio.sleep(TYPING_SECONDS)
        finally:  # also when the screen goes, as when the game starts
            if typed == self._name and not self._table.closed:
                self._rename()

    def _follow(self) -> None:
        table, status = self._table, self._table.status
        self._proven |= table.connection.sent
        if table.closed or status.role is not Role.SEATED:
            show_anew(table)
        elif len(status.keys) > self._guests:
            everyone = words.names(status.seating, range(len(status.keys)))
            self._context.sound("scout")
            self._context.browser.announce(_("At the table") + ": " + everyone)
        self._guests = len(status.keys)
        self._context.redraw()


def _is_creator(status: Status) -> bool:
    return status.you == status.lobby.creator


def _is_full(status: Status) -> bool:
    return len(status.keys) + len(status.lobby.expected) >= SEATS


def _paces() -> dict[Pace, str]:
    auto = _("Live if everyone’s here")
    return {"auto": auto, "live": words.pace("live"), "slow": words.pace("slow")}


def _option(name: str, label: str, choices: dict[str, str], chosen: str) -> Node:
    return h.li(".option")[
        h.label(".quiet", for_=name)[label], h.select(id=name, name=name)[options(choices, chosen)]
    ]


def _chosen(label: str, choice: str) -> Node:
    return h.li(".option.quiet")[label, h.span[choice]]


def _waiting(status: Status) -> str:
    table, said = status.lobby, []
    if table.declined:
        said.append(
            _("Not playing again: {names}.").format(names=words.typed_names(table.declined))
        )
    others = [seat for seat in status.yet_to_agree if seat != status.you]
    if table.expected:
        said.append(_("Waiting for {names}.").format(names=words.typed_names(table.expected)))
    elif status.version == 1 or (status.you in table.ready and not status.may_start):
        awaited = words.names(status.seating, others if status.version > 1 else [0])
        said.append(_("Waiting for {name} to start the game.").format(name=awaited))
    return " ".join(said)
