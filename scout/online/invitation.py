"""What a `#table=` link holds: the way to a table, and perhaps the key to one seat at it."""

import base64
import re
from enum import Enum
from typing import NamedTuple

from scout.errors import MalformedError
from scout.online.digest import digest
from scout.online.statements import VERSION

SECRET_BYTES = 16
AMONG_STRANGERS = "0" * 12  # how the secret of a table of strangers begins
_KEY_BYTES = 32
_CHECK_BYTES = 3
_LETTERS = {"i": 72, "s": 112}  # of an invitation's code, and of a seat's


class LinkFault(Enum):
    DAMAGED = "the link is damaged or cut short"
    NEWER = "this table needs a newer version of the game"


class InvitationError(MalformedError):
    def __init__(self, fault: LinkFault) -> None:
        super().__init__(fault.value)
        self.fault = fault


class Invitation(NamedTuple):
    secret: str  # in hex, as are keys
    creator: str  # a public key

    @property
    def tag(self) -> str:
        """What relays file the table's messages under."""
        return digest("tag", *self, size=16)

    @property
    def cipher_key(self) -> str:
        return digest("cipher", *self, size=32)

    @property
    def among_strangers(self) -> bool:
        return self.secret.startswith(AMONG_STRANGERS)

    def rematch(self, creator: str, *private: str) -> "Invitation":
        """The same on every device, so that people who ask for it at once meet at one table."""
        secret = digest("rematch", *self, *private, size=SECRET_BYTES)
        kept = AMONG_STRANGERS if self.among_strangers else ""
        return Invitation(kept + secret[len(kept) :], creator)


def pack(invitation: Invitation, seat_key: str = "") -> str:
    """With a seat's private key, the link carries that seat to another browser.

    Links of version 1 differ only in that number, which makes an older page offer its update.
    """
    body = invitation.secret + invitation.creator + seat_key
    data = bytes.fromhex(body + digest(body, size=_CHECK_BYTES))
    # Zeros make the text end in "A". Chat apps leave a last "-" or "_" out of a link.
    code = base64.urlsafe_b64encode(data + bytes(3 - len(data) % 3)).decode()
    return f"{VERSION}.{'s' if seat_key else 'i'}.{code}"


def unpack(payload: str) -> tuple[Invitation, str]:
    """The invitation, and a seat's key or "". Raises only `InvitationError`."""
    found = re.match(r"([1-9]\d{0,3})\.(?:([is])\.([\w-]{,112}))?", payload, re.ASCII)
    if found and int(found[1]) > VERSION:
        raise InvitationError(LinkFault.NEWER)
    if not found or not found[2] or len(found[3]) < _LETTERS[found[2]]:
        raise InvitationError(LinkFault.DAMAGED)
    data = base64.urlsafe_b64decode(found[3][: _LETTERS[found[2]]])
    keys = SECRET_BYTES + _KEY_BYTES
    end = keys + (_KEY_BYTES if found[2] == "s" else 0)
    if data[end : end + _CHECK_BYTES].hex() != digest(data[:end].hex(), size=_CHECK_BYTES):
        raise InvitationError(LinkFault.DAMAGED)
    invitation = Invitation(data[:SECRET_BYTES].hex(), data[SECRET_BYTES:keys].hex())
    return invitation, data[keys:end].hex()
