"""A device at an online table, with no browser and no cryptography."""

import base64

from scout.online.device import Device
from scout.online.digest import digest
from scout.online.invitation import Invitation
from scout.online.messages import Message
from scout.online.table import OnlineTable
from scout.rules.moves import Decision
from scout.table.bots import Question


class ToyKeys:
    """Hides nothing, so that a test can read who was sent what."""

    def __init__(self, private: str) -> None:
        self.private, self.public = private, digest("public", private, size=32)

    def sign(self, text: str) -> Message:
        return Message(self.public, text, digest(self.public, text))

    def seal(self, recipient: str, text: str) -> str:
        return base64.b64encode(f"{recipient}{text}".encode()).decode()

    def unseal(self, sender: str, sealed: str) -> str:
        try:
            text = base64.b64decode(sealed).decode()
        except ValueError:
            return ""
        return text[64:] if text.startswith(self.public) else ""


async def _unasked(question: Question) -> Decision:
    raise AssertionError("a simulation answers for the bots itself")


class Phone:
    """A device with storage that outlives a restart."""

    def __init__(self, invitation: Invitation, keys: ToyKeys) -> None:
        self.invitation, self.keys = invitation, keys
        self.stored: list[Message] = []
        self.written: list[Message] = []  # every message that it has sent
        self._open(0)

    @property
    def device(self) -> Device:
        return self.table.device

    def restart(self) -> None:
        self._open(self.table.read)

    def _open(self, read: int) -> None:
        self.table = OnlineTable(Device(self.invitation, self.keys), _unasked, self._store, read)
        self.receive(self.stored)

    def receive(self, messages: list[Message]) -> None:
        self._incoming = messages
        self.table.receive(messages)

    def _store(self) -> None:
        known, self.stored = {*self.stored, *self._incoming}, self.device.messages()
        self.written += [message for message in self.stored if message not in known]
