"""The button that asks for notifications, and the sheet that says how that went."""

from typing import assert_never

import htpy as h
from htpy import Node

from web.online.followed import FollowedTable
from web.online.notifications.ntfy import PushFault
from web.online.notifications.switch import Outcome, Switch
from web.share import sending
from web.ui.actions import Action
from web.ui.parts import button, labelled
from web.ui.screen import Sheet
from web.words.text import N_, _, isolate


class Notify(Action, hook="notify"): ...


class TryNotifying(Action, hook="notify-test"): ...


class StopNotifying(Action, hook="notify-stop"): ...


class CopySeat(Action, hook="copy-link"): ...


NotifyAction = TryNotifying | StopNotifying | CopySeat

_TAB_ONLY = N_("You will be notified for as long as this tab stays open.")
_SAID: dict[Outcome | PushFault, str] = {
    Outcome.TRYING: N_("Sending a test message…"),
    Outcome.ARRIVED: N_("The test message has arrived."),
    Outcome.SILENT: N_("The test message has not arrived yet, so notifications may not reach you."),
    Outcome.DENIED: N_("This browser does not allow notifications from this site."),
    Outcome.HOME_SCREEN: N_("An iPhone or iPad only notifies you for apps on its Home Screen."),
    PushFault.UNREACHABLE: N_("{server} could not be reached."),
    PushFault.BUSY: N_("{server} is busy. Try again in a minute."),
    PushFault.USED_UP: N_("{server} takes no more messages from your network today."),
    PushFault.REFUSED: N_("{server} refused."),
    PushFault.NO_PUSH: N_("This browser cannot be reached while it is closed."),
}


def notify_button(switch: Switch) -> Node:
    label = _("Notifications") if switch.on else _("Notify me when it is my turn")
    return button(labelled("bell", label), Notify())


def notify(switch: Switch, table: FollowedTable) -> None:
    """What `Notify` does."""
    sheet = table.context.go.sheet = NotifySheet(switch, table)
    if not switch.on:
        sheet.apply(TryNotifying())


class NotifySheet(Sheet[NotifyAction]):
    def __init__(self, switch: Switch, table: FollowedTable) -> None:
        self._switch, self._table, self._context = switch, table, table.context

    def title(self) -> str:
        return _("Notifications")

    def draw(self) -> Node:
        switch, outcome = self._switch, self._switch.outcome
        said = h.p(role="status", data_outcome=outcome and outcome.name.lower())[self._said()]
        if outcome is Outcome.HOME_SCREEN:
            return [said, self._home_screen()]
        privacy = _("Notifications go through {server}, which sees no names, cards or moves.")
        again = _("Send a test message") if switch.on else _("Try again")
        trying = outcome is Outcome.TRYING
        return [
            said,
            bool(switch.server) and h.p(".quiet")[privacy.format(server=isolate(switch.server))],
            h.div(".menu")[
                bool(switch.server or not switch.on)
                and button(labelled("bell", again), TryNotifying(), disabled=trying),
                switch.on and button(labelled("close", _("Stop notifications")), StopNotifying()),
            ],
        ]

    def apply(self, action: NotifyAction) -> None:
        context = self._context
        match action:
            case TryNotifying():
                self._switch.turn_on(self._done)
            case StopNotifying():
                self._switch.turn_off()
                context.go.sheet = None
                context.tell(_("Notifications are off."))
            case CopySeat():
                sending.copy(context, self._table.link(with_seat=True))
            case _:
                assert_never(action)

    def _done(self) -> None:
        if not isinstance(self._context.go.sheet, NotifySheet):
            self._context.tell(self._said())

    def _said(self) -> str:
        switch, outcome = self._switch, self._switch.outcome
        said = [_(_SAID[outcome]).format(server=isolate(switch.server))] if outcome in _SAID else []
        if switch.on and outcome not in (Outcome.TRYING, Outcome.SILENT):
            closed = _("You will be notified even when SCOUT is closed.")
            said.append(closed if switch.subscriber.on else _(_TAB_ONLY))
        return " ".join(said)

    def _home_screen(self) -> Node:
        link = self._table.link(with_seat=True)
        steps = [
            _("Copy the link to your seat. Keep it to yourself."),
            _("Tap the browser’s Share button, then “Add to Home Screen”."),
            _("Open SCOUT from there, paste the link under “{place}”, and ask again.").format(
                place=_("Settings") + " › " + _("Open a record")
            ),
        ]
        return [
            h.ol(".home-screen-steps")[[h.li[step] for step in steps]],
            h.div(".link-ways")[
                button(labelled("link", _("Copy link")), CopySeat(), "main"),
                h.input(
                    type="text", readonly=True, value=link, dir="ltr", aria_label=_("Text to copy")
                ),
            ],
        ]
