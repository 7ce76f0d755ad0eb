"""A device at an online table, with no browser and no cryptography."""

import base64
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from scout.online.choices import Choices
from scout.online.clock import Now, Wait
from scout.online.device import Device
from scout.online.digest import digest
from scout.online.invitation import Invitation
from scout.online.messages import Message
from scout.online.oprf import Oprf
from scout.online.status import Status
from scout.online.table import OnlineTable
from scout.online.visit import Visit
from tools.harness.oprf import toy_answer

Result = TypeVar("Result")
TOY_OPRF = Oprf(toy_answer)


class ToyKeys:
    """Hides nothing from a test, but opens a seal only for those at its two ends."""

    def __init__(self, private: str) -> None:
        self.private, self.public = private, digest("public", private, size=32)

    def public_of(self, private: str) -> str:
        return ToyKeys(private).public

    def sign(self, text: str) -> Message:
        return Message(self.public, text, digest(self.public, text))

    def seal(self, recipient: str, text: str) -> str:
        return base64.b64encode(f"{self._between(recipient)}{text}".encode()).decode()

    def unseal(self, other: str, sealed: str) -> str:
        try:
            text = base64.b64decode(sealed).decode()
        except ValueError:
            return ""
        return text[64:] if text.startswith(self._between(other)) else ""

    def _between(self, other: str) -> str:
        return digest(*sorted([self.public, other]), size=32)


def finish(work: Coroutine[Any, Any, Result]) -> Result:
    """Runs a coroutine that never has to wait."""
    try:
        work.send(None)
    except StopIteration as end:
        result: Result = end.value
        return result
    raise AssertionError("it waited")


class Phone:
    """It shows the table and is connected. Its storage outlives a restart."""

    def __init__(
        self, invitation: Invitation, keys: ToyKeys, now: Callable[[], Now], oprf: Oprf = TOY_OPRF
    ) -> None:
        self.invitation, self.keys, self._now, self._oprf = invitation, keys, now, oprf
        self.stored: list[Message] = []
        self.written: list[Message] = []  # every message that it has sent
        self.signals: list[Message] = []  # likewise, until they are taken away
        self._open(0, (), 0)

    @property
    def device(self) -> Device:
        return self.table.device

    @property
    def status(self) -> Status:
        return self.visit.status

    def restart(self) -> None:
        self._open(self.table.read, self.visit.clock.waits, self.visit.last_here)

    def receive(self, messages: list[Message]) -> None:
        self._incoming = messages
        self.table.receive(messages)
        self.visit.tick()

    def _open(self, read: int, waits: tuple[Wait, ...], last_here: int) -> None:
        self.table = OnlineTable(Device(self.invitation, self.keys), self._oprf, self._store, read)
        self.visit = Visit(self.table, self._signal, self._now, waits, last_here)
        self.choose = Choices(self.table, self.visit)
        self.receive(self.stored)
        self.visit.connect(True, True)
        self.visit.show(True, True)

    def _signal(self, text: str) -> None:
        self.signals.append(self.keys.sign(text))

    def _store(self) -> None:
        known, self.stored = {*self.stored, *self._incoming}, self.device.messages()
        mine = [message for message in self.stored if message.author == self.keys.public]
        self.written += [message for message in mine if message not in known]
