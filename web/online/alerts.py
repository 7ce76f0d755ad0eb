"""Telling a player who is looking elsewhere that a table needs them."""

from collections.abc import Callable, Iterable

from web.online.followed import FollowedTable
from web.online.notifications import phrasebook
from web.online.notifications.subscriber import Subscriber
from web.online.notifications.switch import Switch
from web.platform.online.network import Network
from web.saves.tables import NEEDS_ME, SavedSeat, TableState
from web.ui.anywhere import OpenTable
from web.ui.context import Context
from web.ui.tables import company, heading
from web.words.text import _

_WORTH_AN_ALERT = (*NEEDS_ME, TableState.RESULT, TableState.REMATCH)


class Alerts:
    def __init__(
        self, context: Context, network: Network, followed: Callable[[], Iterable[FollowedTable]]
    ) -> None:
        self._context, self._network, self._followed = context, network, followed
        self._notifier, storage = network.notifier, context.saves.storage
        self._subscriber = Subscriber(storage, network, followed)
        self.switch = Switch(storage, self._notifier, self._subscriber, context.redraw)
        self._reasons: dict[str, object] = {}  # by table
        self._in_view: set[str] = set()
        network.on_visibility(self._set_visible)
        self._notifier.on_push(self._pushed)

    def start(self, table: FollowedTable) -> None:
        """Note what the table already waits for, so that it raises no alert."""
        self._reasons[table.id] = _reason(table)

    def update(self, table: FollowedTable) -> None:
        context, seat, reason = self._context, table.stored.seat, _reason(table)
        if reason != self._reasons.get(table.id):
            self._reasons[table.id] = reason
            if seat and reason:
                self._alert(seat, table.shown)
            else:  # as when the seat's other device has moved
                self._network.rest()
                self._notifier.withdraw(table.id)
        # It stays in the header, whatever else is tapped, until the table has been seen to.
        seats = [each.stored.seat for each in self._followed() if not (each.shown or each.closed)]
        needy = next((each for each in seats if each and each.state in NEEDS_ME), None)
        context.table_in_need = needy
        self._look()

    def close(self) -> None:
        self._subscriber.close()

    def _set_visible(self, visible: bool) -> None:
        self._look()
        if not visible:
            self._subscriber.hurry()

    def _look(self) -> None:
        """A table that comes into view needs its notification no more."""
        in_view = {each.id for each in self._followed() if each.shown and not self._network.hidden}
        for table_id in in_view - self._in_view:
            self._notifier.withdraw(table_id)
        self._in_view = in_view
        self._subscriber.update()

    def _pushed(self, tag: str) -> None:
        if tag in self._in_view:  # the call and its player's arrival have crossed
            self._notifier.withdraw(tag)

    def _alert(self, seat: SavedSeat, on_screen: bool) -> None:
        context, words = self._context, f"{heading(seat)} · {company(seat)}"
        self._network.call(words)
        if self._network.hidden and self.switch.on:
            self._notifier.show(seat.id, heading(seat), company(seat), phrasebook.link(seat))
        if not on_screen:  # a table's own screen has its sounds
            context.sound("turn")
            context.tell(words, (_("Open"), OpenTable(seat.id)))


def _reason(table: FollowedTable) -> object:
    """Changes whenever the player should be alerted again, and is None while they should not."""
    seat, game = table.stored.seat, table.status.game
    if not seat or seat.state not in _WORTH_AN_ALERT:
        return None
    return seat.state, game.my_turn and game.decision, table.reactions.nudges
