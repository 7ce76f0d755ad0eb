"""What the rest of the page knows of a table: its line in a list, and its finished game."""

from scout.online import lobby, record
from scout.online.device import Device
from scout.online.standing import Standing, standing
from scout.online.statements import Kind
from scout.online.table import OnlineTable
from scout.table.snapshot import Seating
from web.saves import seen
from web.saves.format import Origin, Save
from web.saves.games import Saves
from web.saves.tables import Seat, State


def seating(device: Device) -> Seating:
    """In the lobby too."""
    if device.stage.keys:
        return Seating(record.players(device.history), device.seat)
    guests = lobby.guests(device.history)
    you = next((at for at, guest in enumerate(guests) if guest.id == device.keys.public), None)
    return Seating(tuple(guest.player for guest in guests), you)


def brought_up_to_date(seat: Seat, table: OnlineTable, sent: bool) -> Seat:
    players, you = seating(table.device)
    return seat._replace(
        read=table.read,
        state=_state(table),
        players=players,
        you=-1 if you is None else you,
        loose_ends=not sent or bool(record.unopened(table.device.history)),
    )


def file_game(saves: Saves, game_id: str, device: Device) -> None:
    """Under "Your games". Again whenever a hand is opened, unless the player has deleted it."""
    session = record.session(device.history) if device.playing else None
    if session and not saves.is_deleted(game_id):
        save = Save(game_id, session, closed=True, origin=Origin.ONLINE, you=device.seat)
        if saves.readable(game_id) != save:
            saves.store(save)
            seen.remember(saves, session.game.deal)


def _state(table: OnlineTable) -> State:
    device = table.device
    match standing(device):
        case Standing.LOOKING | Standing.INVITED | Standing.SEATED | Standing.OUTDATED:
            return State.LOBBY
        case Standing.LEFT:
            return State.LEFT
        case Standing.PLAYING if not device.stage.over:
            return State.TURN if device.seat in device.to_decide() else State.WAITING
        case Standing.PLAYING if table.read < device.stage.players:
            return State.RESULT
        case Standing.PLAYING:
            keen = device.history.authors(Kind.REMATCH)
            return State.REMATCH if keen and device.keys.public not in keen else State.DONE
        case _:
            return State.OUT
