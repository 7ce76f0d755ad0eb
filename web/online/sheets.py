"""The sheets over a table: its people and its ways out, its links, and reactions."""

from typing import assert_never

import htpy as h
from htpy import Node

from scout.online.statements import REACTIONS
from scout.online.status import Role, Status
from web.online import avoiding, parts, sharing, words
from web.online.followed import FollowedTable
from web.online.game_actions import Avoid
from web.online.notifications.sheet import Notify, notify, notify_button
from web.online.parts import Reconnect, Remind
from web.online.places import show_anew
from web.online.reactions import NUDGE
from web.online.sharing import LinkAction
from web.online.tables import OnlineTables
from web.share import sending
from web.ui.actions import Action
from web.ui.parts import button, labelled
from web.ui.places import HOME
from web.ui.screen import Leaflet, Sheet
from web.words.text import _


class ShowInvitation(Action, hook="sheet invitation"): ...


class ShowSeat(Action, hook="sheet seat"): ...


class AskLeave(Action, hook="leave"): ...


class AskLetGo(Action, hook="let-go"): ...


class SwitchSeat(Action, hook="switch-seat"): ...


class Nudge(Action, hook="nudge-person"):
    seat: int


class React(Action, hook="react"):
    number: int


TableAction = (
    Avoid
    | Notify
    | ShowInvitation
    | ShowSeat
    | AskLeave
    | AskLetGo
    | SwitchSeat
    | Nudge
    | Remind
    | Reconnect
)


class TableSheet(Sheet[TableAction]):
    def __init__(self, tables: OnlineTables, table: FollowedTable) -> None:
        self._tables, self._table, self._context = tables, table, table.context

    def title(self) -> str:
        return _("This table")

    def draw(self) -> Node:
        status, trouble = self._table.status, words.trouble(self._table.connection)
        running, seated = status.started and not status.game.over, status.you is not None
        return [
            running and h.p(".quiet")[words.pace(status.game.pace)],
            status.started and h.ul(".guests")[[_row(status, s) for s in range(len(status.keys))]],
            bool(trouble) and [h.p[trouble], parts.reconnect()],
            h.div(".menu")[
                running and button(labelled("eye", _("Invite someone to watch")), ShowInvitation()),
                seated and notify_button(self._tables.notifications),
                bool(self._tables.spare(self._table))
                and button(labelled("people", _("Play my other seat here")), SwitchSeat()),
                seated and button(labelled("link", _("Move my seat")), ShowSeat()),
                seated
                and button(labelled("delete", _("Forget my seat in this browser")), AskLetGo()),
                avoiding.offer(self._table),
                not status.game.over and button(labelled("back", _("Leave the table")), AskLeave()),
            ],
        ]

    def apply(self, action: TableAction) -> None:
        context, table, status = self._context, self._table, self._table.status
        match action:
            case Notify():
                notify(self._tables.notifications, table)
            case ShowInvitation() | ShowSeat():
                context.go.sheet = LinkSheet(table, with_seat=isinstance(action, ShowSeat))
            case Avoid():
                avoiding.toggle(table)
            case AskLeave():
                self._ask_leave(status)
            case AskLetGo():
                self._ask_let_go()
            case SwitchSeat():
                self._tables.switch_seat(table)
                show_anew(table)
            case Nudge(seat):
                context.go.sheet = None
                if status.you is not None and table.reactions.show(status.you, NUDGE):
                    table.nudge(seat)
            case Remind(seat):
                remind(table, seat)
            case Reconnect():
                table.relays.wake()
            case _:
                assert_never(action)

    def _ask_leave(self, status: Status) -> None:
        def leave() -> None:
            self._context.go.instead(HOME)
            self._tables.leave(self._table)

        if status.role is Role.WATCHING:
            return leave()
        if status.started:
            what = _("A bot will play your cards. To come back, you would have to ask the others.")
        elif status.you == status.lobby.creator and not status.lobby.rematch:
            what = _("That closes the table for everyone.")
        else:
            what = _("Your seat will be free for someone else.")
        return self._context.ask(_("Leave the table?"), what, _("Leave the table"), leave)

    def _ask_let_go(self) -> None:
        def let_go() -> None:
            self._context.go.instead(HOME)
            self._table.forget()

        if not self._table.connection.sent:
            self._context.tell(_("Wait until your last move has been sent."))
            return
        what = _(
            "You stay in the game, and can play on from another browser that has your seat. "
            "If none has, the others will have to let you back in."
        )
        self._context.ask(_("Forget my seat in this browser"), what, _("Forget it"), let_go)


def remind(table: FollowedTable, seat: int) -> None:
    """Someone who is away, through whatever app the two of them use."""
    context, seating = table.context, table.status.seating
    table.nudge(seat)  # they may have a hidden tab, or have asked to be called
    who = seating.players[seat].name or words.names(seating, [seat])
    text = _("{name}, it’s your turn at SCOUT!").format(name=who) + " " + table.link()
    (sending.send if context.browser.can_share else sending.copy)(context, text)
    box = h.textarea(readonly=True, rows=4, dir="auto", aria_label=_("Text to copy"))[text]
    context.go.sheet = Leaflet(_("Remind"), lambda: box)


def _row(status: Status, seat: int) -> Node:
    game, keeper = status.game, status.game.keepers[seat]
    if keeper != seat:
        elsewhere = words.moved_by(status.seating, keeper) if keeper != status.you else ""
        return parts.guest(status, seat, about=(elsewhere,))
    left = status.time_left.get(seat)
    time = "" if left is None else _("{time} left").format(time=words.time_left(left))
    call = None
    if seat in game.holding_up and seat != status.you and status.role is Role.PLAYING:
        here = seat in (status.here or ())
        label, action = (_("Nudge"), Nudge(seat)) if here else (_("Remind"), Remind(seat))
        call = button(labelled("bell", label), action, "tool")
    return parts.guest(status, seat, call, about=(words.last_moved(status, seat), time))


class LinkSheet(Sheet[LinkAction]):
    def __init__(self, table: FollowedTable, with_seat: bool) -> None:
        self._table, self._with_seat, self._link = table, with_seat, table.link(with_seat)

    def title(self) -> str:
        return _("Move my seat") if self._with_seat else _("Invite someone to watch")

    def draw(self) -> Node:
        warning = _(
            "Open this link in your other browser, and play from either. Keep it to yourself: "
            "whoever has it can see your cards and move for you."
        )
        watching = (
            _("Anyone with this link can watch, but won’t see anyone’s cards.")
            if self._table.invitation.among_strangers
            else _(
                "Anyone with this link can watch and ask for a seat, but won’t see anyone’s cards."
            )
        )
        panel = sharing.panel(self._table.context, self._table.relays.network, self._link)
        return [h.p[warning if self._with_seat else watching], panel]

    def apply(self, action: LinkAction) -> None:
        sharing.apply(self._table.context, action, self._link)


class ReactionSheet(Sheet[React]):
    def __init__(self, table: FollowedTable) -> None:
        self._table = table

    def title(self) -> str:
        return _("React")

    def draw(self) -> Node:
        return h.div(".reaction-choice", data_arrows=True)[
            [button(reaction, React(number)) for number, reaction in enumerate(REACTIONS)]
        ]

    def apply(self, action: React) -> None:
        table, you = self._table, self._table.status.you
        if you is not None and table.reactions.show(you, REACTIONS[action.number]):
            table.choose.react(action.number)
        table.context.go.sheet = None
