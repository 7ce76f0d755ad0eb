"""Where one device stands with a table."""

from enum import Enum, auto

from scout.online import lobby
from scout.online.device import Device
from scout.online.statements import Kind


class Standing(Enum):
    LOOKING = auto()  # nothing has been heard of the table
    INVITED = auto()
    SEATED = auto()  # in the lobby
    PLAYING = auto()  # or has played to the end
    FULL = auto()
    BEGUN = auto()  # without this device
    CLOSED = auto()  # its creator left before the start
    REMOVED = auto()
    LEFT = auto()
    RELIEVED = auto()  # the others agreed on a bot
    OUTDATED = auto()  # its creator speaks a newer version


def standing(device: Device) -> Standing:
    history, me = device.history, device.keys.public
    if me in history.authors(Kind.LEAVE):
        return Standing.LEFT
    if device.stage.keys:
        if device.seat is None:
            return Standing.BEGUN
        return Standing.PLAYING if device.playing else Standing.RELIEVED
    if device.outdated:
        return Standing.OUTDATED
    if history.creator in history.authors(Kind.LEAVE):
        return Standing.CLOSED
    if me in lobby.removed(history):
        return Standing.REMOVED
    seated = [guest.id for guest in lobby.guests(history)]
    if me in seated:
        return Standing.SEATED
    if len(seated) == lobby.SEATS:
        return Standing.FULL
    return Standing.INVITED if history.creator in seated else Standing.LOOKING
