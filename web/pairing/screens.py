"""The player's devices, with the link that pairs another; and accepting such a link."""

from typing import Any, assert_never

import htpy as h
from htpy import Node

from scout.link import fragment
from scout.online.invitation import InvitationError, LinkFault
from web.online import sharing, words
from web.online.parts import Reconnect, reconnect
from web.online.sharing import LinkAction
from web.pairing import link
from web.pairing.devices import Devices
from web.pairing.member import Member
from web.saves.pairing import Group
from web.ui.actions import Action, Form
from web.ui.anywhere import Back, GoHome, GoToGames, Update
from web.ui.context import Context
from web.ui.parts import button, labelled, submit
from web.ui.places import Place, Route
from web.ui.screen import Screen
from web.words.text import _, ngettext

_ACCEPTED = "accepted"  # a place's state: this device has opened a link, and need not show one
_QUIET = "quiet"  # it has unpaired, and a reload is not to offer a link


class Offer(Action, hook="offer-pairing"): ...


class PasteLink(Action, hook="paste-pairing"):
    fields: Form


class AskUnpair(Action, hook="unpair"): ...


class AskAgain(Action, hook="ask-again"): ...


class Confirm(Action, hook="confirm"): ...


DevicesAction = Offer | PasteLink | AskUnpair | AskAgain | LinkAction | Reconnect


def screen(context: Context, place: Place) -> Screen[Any]:
    devices = Devices.of(context)
    if place.key:
        try:
            secret = link.unpack(place.key)
        except InvitationError as error:
            context.tell(*_refusal(error))
            return DevicesScreen(context, _QUIET)
        if not (devices.group and devices.group.secret == secret):
            return AcceptScreen(context, place, secret)
        context.tell(_("That is this device’s own link. Open it on the other one."))
    return DevicesScreen(context, place.state)


class DevicesScreen(Screen[DevicesAction]):
    def __init__(self, context: Context, state: str) -> None:
        self._context, self._devices, self._state = context, Devices.of(context), state

    @property
    def phase(self) -> str:
        return "pairing"

    @property
    def moment(self) -> str:
        return f"pairing {self._state}"

    def place(self) -> Place:
        return Place(Route.PAIR, "", self._state)

    def title(self) -> str:
        return _("Your devices")

    def start(self) -> None:
        if self._state:
            self._devices.follow()
        else:
            self._devices.offer()

    def draw(self) -> Node:
        group, member = self._devices.group, self._devices.member
        paired = bool(group and group.others)
        waiting = bool(group) and self._state == _ACCEPTED
        unpair = _("Unpair this device") if paired or waiting else _("Cancel this link")
        return h.div(".page.online", id="devices")[
            h.div(".body")[
                _news(group, member) if group and member and (paired or waiting) else None,
                self._invitation(member) if group and not self._state else _no_link(group),
                _paste(),
                h.div(".ways-in")[bool(group) and button(labelled("close", unpair), AskUnpair())],
            ]
        ]

    def apply(self, action: DevicesAction) -> None:
        context, devices = self._context, self._devices
        match action:
            case Offer():
                self._state = ""
                devices.offer()
            case PasteLink(fields):
                found = fragment(fields["link"])
                if found and found[0] == "pair" and found[1]:
                    context.go.to(Place(Route.PAIR, found[1][:100]))
                else:
                    context.tell(_("That is not a pairing link. Copy it from your other device."))
            case AskUnpair():
                self._ask_unpair()
            case AskAgain():
                if devices.member:
                    devices.member.ask_again()
            case sharing.CopyLink() | sharing.ShareLink():
                sharing.apply(context, action, self._link())
            case Reconnect():
                devices.relays.wake()
            case _:
                assert_never(action)

    def _link(self) -> str:
        group = self._devices.group
        return f"{self._context.browser.address}#pair={link.pack(group.secret)}" if group else ""

    def _invitation(self, member: Member | None) -> Node:
        group, address = self._devices.group, self._link()
        trouble = words.trouble(member.connection) if member and group and not group.others else ""
        how = _(
            "Scan this on your other device, or open the link there. Keep it to yourself: "
            "whoever has it can see your cards and play as you."
        )
        return h.section(".stage", id="invitation", data_pairing=address)[
            h.h2[_("Pair another device")],
            sharing.panel(self._context, self._devices.network, address),
            h.p[how],
            bool(trouble) and [h.p(role="status")[trouble], reconnect()],
        ]

    def _ask_unpair(self) -> None:
        def unpair() -> None:
            self._state = _QUIET
            self._devices.unpair()

        group = self._devices.group
        if not (group and group.others):
            return unpair()
        what = _(
            "Each device keeps what it has, but nothing new passes to or from this one. "
            "If you have lost a device, unpair the ones that you still have, and pair them again."
        )
        return self._context.ask(_("Unpair this device"), what, _("Unpair"), unpair)


class AcceptScreen(Screen[Confirm]):
    def __init__(self, context: Context, place: Place, secret: str) -> None:
        self._context, self._place, self._secret = context, place, secret

    @property
    def phase(self) -> str:
        return "accept-pairing"

    def place(self) -> Place:
        return self._place

    def title(self) -> str:
        return _("Your devices")

    def situation(self) -> str:
        return _("Pair this device?")

    def draw(self) -> Node:
        what = _(
            "Both devices will have your tables, clubs, games, streaks and ratings. "
            "Nothing on either is lost."
        )
        warning = _(
            "Go on only if the link is from a device of your own. "
            "Whoever made it will be able to see your cards and play as you."
        )
        return h.div(".page.online", id="accept-pairing")[
            h.div(".body")[
                h.div(".stage")[h.h2(".headline")[self.situation()]],
                h.section(".panel")[h.p[what], h.p[h.strong[warning]]],
            ],
            h.div(".actions")[button(_("Not now"), Back()), button(_("Pair"), Confirm(), "main")],
        ]

    def apply(self, action: Confirm) -> None:
        Devices.of(self._context).join(self._secret)
        self._context.go.instead(Place(Route.PAIR, "", _ACCEPTED))


def _refusal(error: InvitationError) -> tuple[str, tuple[str, Action] | None]:
    if error.fault is LinkFault.NEWER:
        return _("Your other device has a newer version of the game."), (_("Update"), Update())
    return _("That pairing link is damaged or cut short. Copy it again."), None


def _news(group: Group, member: Member) -> Node:
    count, trouble = len(group.others), words.trouble(member.connection)
    paired = bool(count) and group.answered
    heading = ngettext("Paired with {n} other device", "Paired with {n} other devices", count)
    ways: Node = paired and button(_("Let’s play"), GoHome(), "main")
    if member.outdated:
        said = _("Your other device has a newer version of the game.")
        ways = button(_("Update"), Update())
    elif group.full:
        said = _("There is no room here for all your games. Delete some, and then try again.")
        ways = [button(_("Your games"), GoToGames()), button(_("Try again"), AskAgain())]
    elif trouble:
        said, ways = trouble, reconnect()
    elif not paired:
        said = _("Open “Your devices” on the other device, to finish pairing.")
    elif member.sending:
        said = _("Sending your games. If you have a lot, it can take a few minutes.")
    else:
        said = _(
            "Each device catches up on your tables, clubs and games whenever SCOUT is open on it."
        )
    return h.section(".panel", id="paired", role="status", data_devices=count if paired else 0)[
        h.h2[heading.format(n=count) if paired else _("Waiting for your other device")],
        h.p[said],
        ways,
    ]


def _no_link(group: Group | None) -> Node:
    offer = button(labelled("link", _("Pair another device")), Offer())
    if group:
        return h.div(".ways-in")[offer]
    return h.section(".panel")[h.p[_("This device is not paired with any other.")], offer]


def _paste() -> Node:
    field = h.input(
        type="text",
        id="pairing-link",
        name="link",
        dir="ltr",
        autocomplete="off",
        spellcheck="false",
    )
    return h.form(".panel")[
        h.label(".field")[_("Or paste the link from your other device"), field],
        submit(_("Open"), PasteLink),
    ]
