"""How strangers know each other again, although relays cannot.

Each player has one secret mark, which they seal to each opponent once the game has begun. In public
they show only a badge: a hash of the mark and of a key that is new at every table.
"""

import re
from collections.abc import Iterable

from scout.online.device import Device
from scout.online.digest import ID, digest
from scout.online.statements import Kind, Statement, statement


def badge(mark: str, key: str) -> str:
    return digest("badge", mark, key)


def recognises(marks: Iterable[str], shown: str, key: str) -> bool:
    return any(badge(mark, key) == shown for mark in marks)


def badge_of(device: Device, key: str) -> str:
    return next((said.fields[0] for said in device.notes.by(key, Kind.BADGE)), "")


def due(device: Device, mark: str) -> list[Statement]:
    """What someone with a seat has yet to say."""
    if not device.stage.keys:
        shown = badge_of(device, device.me)
        return [] if shown else [statement(Kind.BADGE, "", badge(mark, device.me))]
    if device.notes.by(device.me, Kind.MARK):
        return []
    return [statement(Kind.MARK, "", device.keys.seal(_opponent(device), mark))]


def opponents(device: Device) -> str:
    """Empty until it has been sent."""
    return _told(device, _opponent(device))


def shared_secret(device: Device) -> str:
    """The same for the two players, and unknown to whoever has watched."""
    return digest(*sorted([_told(device, device.me), opponents(device)]))


def _told(device: Device, author: str) -> str:
    sealed = device.notes.by(author, Kind.MARK)
    mark = device.keys.unseal(_opponent(device), sealed[0].fields[0]) if sealed else ""
    return mark if re.fullmatch(ID, mark) else ""


def _opponent(device: Device) -> str:
    return next((key for key in device.stage.keys if key != device.me), "")
