"""The sheets over a table: its people and its ways out, a seat's link, and reactions."""

from collections.abc import Awaitable
from typing import assert_never

import htpy as h
from htpy import Node

from scout.online.statements import REACTIONS, Kind, statement
from web.online import alerts, parts, sharing, summary, words
from web.online.parts import Reconnect
from web.online.sharing import LinkAction
from web.online.sitting import Sitting
from web.online.tables import OnlineTables
from web.ui.actions import Action
from web.ui.parts import button, labelled
from web.ui.places import HOME
from web.ui.screen import Sheet
from web.words.text import _


class Notify(Action, hook="notify"): ...


class ShowSeat(Action, hook="sheet seat"): ...


class AskLeave(Action, hook="leave"): ...


class AskVote(Action, hook="vote"):
    seat: int


class React(Action, hook="react"):
    number: int


TableAction = Notify | ShowSeat | AskLeave | AskVote | Reconnect


class TableSheet(Sheet[TableAction]):
    def __init__(self, club: OnlineTables, sitting: Sitting) -> None:
        self._club, self._sitting, self._context = club, sitting, sitting.context

    def title(self) -> str:
        return _("This table")

    def draw(self) -> Node:
        device, status, network = self._sitting.device, self._sitting.status, self._club.network
        seating, stage = summary.seating(device), device.stage
        trouble = words.trouble(status)
        on = alerts.wanted(self._context, network)
        notify = _("Stop notifications") if on else _("Notify me when it is my turn")
        return [
            h.ul(".guests")[
                [parts.guest(seating, s, self._about(s)) for s in range(stage.players)]
            ],
            bool(trouble) and [h.p[trouble], parts.reconnect()],
            h.div(".menu")[
                [
                    button(labelled("play", _vote_label(self._sitting, seat)), AskVote(seat))
                    for seat in open_to_vote(self._sitting)
                ],
                button(labelled("bell", notify), Notify()),
                button(labelled("link", _("Move my seat")), ShowSeat()),
                not stage.over and button(labelled("back", _("Leave the table")), AskLeave()),
            ],
        ]

    def apply(self, action: TableAction) -> None:
        context, sitting = self._context, self._sitting
        match action:
            case Notify():
                self._toggle_notifications()
            case ShowSeat():
                context.go.sheet = SeatSheet(sitting)
            case AskLeave():
                self._ask_leave()
            case AskVote(seat):
                ask_vote(sitting, seat)
            case Reconnect():
                sitting.relays.wake()
            case _:
                assert_never(action)

    def _about(self, seat: int) -> Node:
        device = self._sitting.device
        stage, seating = device.stage, summary.seating(device)
        if seat in stage.people:
            if device.history.has_left(stage, seat):
                return h.small[_("Has left")]
            return seat in device.history.holding_up() and h.small[_("Awaited")]
        keeper = stage.keeper(seat)
        return keeper != device.seat and h.small[words.moved_by(seating, keeper)]

    def _toggle_notifications(self) -> None:
        context, network = self._context, self._club.network

        async def answered(asking: Awaitable[object] | None) -> None:
            if asking:
                await asking
            if network.permission == "granted":
                context.saves.storage.set(alerts.NOTIFY, "on")
                context.tell(_("You will be notified for as long as this tab stays open."))
            else:
                context.tell(_("This browser does not allow notifications from this site."))
            context.redraw()

        if alerts.wanted(context, network):
            context.saves.storage.remove(alerts.NOTIFY)
        else:
            asking = network.ask_permission() if network.permission == "default" else None
            context.spawn(lambda: answered(asking))

    def _ask_leave(self) -> None:
        device = self._sitting.device
        if device.stage.keys:
            what = _("A bot will play your cards. You cannot come back to this game.")
        elif device.keys.public == device.invitation.creator:
            what = _("That closes the table for everyone.")
        else:
            what = _("Your seat will be free for someone else.")

        def leave() -> None:
            self._context.go.instead(HOME)
            self._club.leave(self._sitting)

        self._context.ask(_("Leave the table?"), what, _("Leave the table"), leave)


def open_to_vote(sitting: Sitting) -> list[int]:
    """The people whom the game is waiting for, and for whom this player has not asked a bot."""
    history, stage, me = sitting.device.history, sitting.device.stage, sitting.device.seat
    awaited = history.holding_up() if sitting.status.connected else []  # they may have moved
    return [s for s in awaited if s != me and me not in history.voters(stage, s)]


def ask_vote(sitting: Sitting, seat: int) -> None:
    at = sitting.device.stage.id  # if they move meanwhile, the vote counts for nothing

    def vote() -> None:
        sitting.table.say(statement(Kind.VOTE, at, seat))
        sitting.changed()

    what = _("This happens once all the other people agree. The round is then dealt again.")
    sitting.context.ask(_vote_label(sitting, seat), what, _("Agree"), vote)


def _vote_label(sitting: Sitting, seat: int) -> str:
    who = words.names(summary.seating(sitting.device), [seat])
    return _("Let a bot take over from {name}").format(name=who)


class SeatSheet(Sheet[LinkAction]):
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._link = sitting, sitting.link(with_seat=True)

    def title(self) -> str:
        return _("Move my seat")

    def draw(self) -> Node:
        warning = _(
            "Open this link in your other browser, and play from either. Keep it to yourself: "
            "whoever has it can see your cards and move for you."
        )
        return [
            h.p[warning],
            sharing.panel(self._sitting.context, self._sitting.network, self._link),
        ]

    def apply(self, action: LinkAction) -> None:
        sharing.apply(self._sitting.context, action, self._link)


class ReactionSheet(Sheet[React]):
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting

    def title(self) -> str:
        return _("React")

    def draw(self) -> Node:
        return h.div(".reaction-choice", data_arrows=True)[
            [button(reaction, React(number)) for number, reaction in enumerate(REACTIONS)]
        ]

    def apply(self, action: React) -> None:
        self._sitting.react(REACTIONS[action.number])
        self._sitting.context.go.sheet = None
