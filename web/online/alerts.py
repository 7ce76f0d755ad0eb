"""Telling a player who is looking elsewhere that a table needs them."""

from collections.abc import Iterable

from web.online.followed import FollowedTable
from web.platform.online.network import Network
from web.saves.tables import NEEDS_ME, Seat, State
from web.ui.anywhere import OpenTable
from web.ui.context import Context
from web.ui.tables import company, heading
from web.words.text import _

NOTIFY = "notify"  # stored while the player wants notifications
_WORTH_AN_ALERT = (*NEEDS_ME, State.RESULT, State.REMATCH)


def wanted(context: Context, network: Network) -> bool:
    return network.permission == "granted" and context.saves.storage.get(NOTIFY) is not None


class Alerts:
    def __init__(self, context: Context, network: Network) -> None:
        self._context, self._network = context, network
        self._reasons: dict[str, object] = {}  # by table

    def start(self, table: FollowedTable) -> None:
        """What the table already waits for is no news."""
        self._reasons[table.id] = _reason(table)

    def update(self, table: FollowedTable, every: Iterable[FollowedTable]) -> None:
        context, seat, reason = self._context, table.stored.seat, _reason(table)
        if reason != self._reasons.get(table.id):
            self._reasons[table.id] = reason
            if seat and reason:
                self._alert(seat, table.shown)
            else:  # as when the seat's other device has moved
                self._network.rest()
        # It stays in the header, whatever else is tapped, until the table has been seen to.
        seats = [each.stored.seat for each in every if not (each.shown or each.closed)]
        needy = next((each for each in seats if each and each.state in NEEDS_ME), None)
        context.table_in_need = needy

    def _alert(self, seat: Seat, on_screen: bool) -> None:
        context, words = self._context, f"{heading(seat)} · {company(seat)}"
        self._network.call(words, wanted(context, self._network))
        if not on_screen:  # a table's own screen has its sounds
            context.sound("turn")
            context.tell(words, (_("Open"), OpenTable(seat.id)))


def _reason(table: FollowedTable) -> object:
    """Changes whenever the player should be alerted again, and is None while they should not."""
    seat, game = table.stored.seat, table.status.game
    if not seat or seat.state not in _WORTH_AN_ALERT:
        return None
    return seat.state, game.my_turn and game.decision, table.reactions.nudges
