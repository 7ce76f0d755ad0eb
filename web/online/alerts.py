"""Telling a player who is looking elsewhere that a table needs them."""

from scout.online.device import Device
from web.platform.online.network import Network
from web.saves.tables import Seat, State
from web.ui.anywhere import OpenTable
from web.ui.context import Context
from web.ui.tables import company
from web.words.text import _

NOTIFY = "notify"  # stored while the player wants notifications


def reason_to_call(device: Device) -> str:
    """Differs for each thing that is worth a call, and is empty while there is none."""
    due = device.seat in device.to_decide() or (device.playing and device.stage.over)
    return device.stage.id if due else ""


def wanted(context: Context, network: Network) -> bool:
    return network.permission == "granted" and context.saves.storage.get(NOTIFY) is not None


def call(context: Context, network: Network, seat: Seat, due: bool, on_screen: bool) -> None:
    if not due:  # as when the seat's other device has moved
        network.rest()
        return
    news = _("Your turn") if seat.state is State.TURN else _("Game over")
    words = f"{news} · {company(seat)}"
    network.call(words, wanted(context, network))
    if not on_screen:  # a table's own screen has its sounds
        context.sound("turn")
        context.tell(words, (_("Open"), OpenTable(seat.id)))
