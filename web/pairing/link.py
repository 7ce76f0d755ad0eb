"""What a `#pair=` link holds: the secret of a group of devices."""

import re

from scout.online.digest import digest
from scout.online.invitation import InvitationError, LinkFault

VERSION = 1
SECRET = "[0-9a-f]{32}"


def pack(secret: str) -> str:
    return f"{VERSION}.{secret}{_check(secret)}"


def unpack(payload: str) -> str:
    """Raises only `InvitationError`."""
    found = re.match(rf"([1-9][0-9]{{0,3}})\.(?:({SECRET})([0-9a-f]{{6}}))?", payload)
    if found and int(found[1]) > VERSION:
        raise InvitationError(LinkFault.NEWER)
    if not found or not found[2] or found[3] != _check(found[2]):
        raise InvitationError(LinkFault.DAMAGED)
    return found[2]


def _check(secret: str) -> str:
    return digest("pairing link", secret, size=3)
