"""One seat's messages over all the relays. Its table says which to keep; this sees them there."""

import asyncio
import json
import time
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from scout.online.invitation import Invitation
from scout.online.messages import Message
from web.online.carrier.line import Line
from web.online.carrier.relays import Relays
from web.platform.online.post import Answer, Filter
from web.saves.tables import LIFETIME

STORED, FLEETING = 8264, 28264  # kinds of event that no NIP has claimed
BACKDATE_SECONDS = 3 * 60 * 60  # relays refuse the future, and a phone's clock may be fast
GRACE_SECONDS = 4.0  # for another device's message to reach a relay, before this one passes it on


class Status(NamedTuple):
    connected: bool = False  # some relay has given all that it has
    settled: bool = False  # every relay has done so, or has failed
    sent: bool = False  # each of this seat's messages is with a relay that stores
    refused: bool = False  # one of them is not, and no relay that is connected will have it


class Reader(Protocol):
    """What a channel tells its table. Signatures have been checked."""

    def delivered(self, messages: list[Message]) -> None: ...
    def flashed(self, message: Message) -> None: ...
    def reported(self) -> None:
        """The status has changed."""


class Channel:
    """A device's `Keys`, and its lines' `Traffic`. Nothing is contacted until it is opened."""

    def __init__(self, relays: Relays, table: Invitation, key: str) -> None:
        self.private, self.public = key, relays.post.public_key(key)
        self.cipher = relays.post.cipher(key, table.cipher_key)
        self._table, self._authors = table, list[str]()
        self._lines = [Line(relay, self) for relay in relays.all]
        self._kept: dict[Message, str] = {}  # with its event's id, the newest last
        self._early: set[Message] = set()
        self._reader: Reader | None = None
        self._reported = Status()

    @property
    def status(self) -> Status:
        own = [event for message, event in self._kept.items() if message.author == self.public]
        synced = [line for line in self._lines if line.synced]
        unsent = [e for e in own if not any(line.stores and e in line.has for line in self._lines)]
        return Status(
            connected=bool(synced),
            settled=all(line.synced or line.relay.failed for line in self._lines),
            sent=not unsent,
            refused=bool(synced) and any(all(e in line.refused for line in synced) for e in unsent),
        )

    def open(self, reader: Reader) -> None:
        self._reader = reader
        for line in self._lines:
            line.relay.add(line.restart)

    def close(self) -> None:
        reader, self._reader = self._reader, None
        for line in self._lines if reader else ():
            line.stop()
            line.relay.remove(line.restart)

    def keep(self, message: Message) -> None:
        """See that every relay has this, for as long as it is not dropped."""
        event = json.loads(message.event)
        if event["created_at"] + LIFETIME < time.time():  # no relay would take it now
            return
        self._kept[message] = event["id"]
        if message.author == self.public:
            self._reported = self._reported._replace(sent=False)  # as its table will find
        if message.author == self.public or not self.status.connected:
            self._release(message)
        else:
            self._early.add(message)
            asyncio.get_event_loop().call_later(GRACE_SECONDS, self._release, message)

    def drop(self, message: Message) -> None:
        self._kept.pop(message, None)

    def restrict(self, authors: list[str]) -> None:
        """Once the seats are fixed, nobody else can crowd their messages out of an answer."""
        if authors != self._authors:
            self._authors = authors
            self.cipher.forget()  # one of theirs may have been turned away as a stranger's
            for line in self._lines if self._reader else ():
                line.restart()

    def flash(self, text: str) -> None:
        """Send a message to whoever is there now. It is not stored."""
        event = self._event(FLEETING, text)
        for line in self._lines:
            if line.relay.socket:
                line.relay.socket.publish(event)

    def reread(self, event: str) -> Message | None:
        """A message from its event, as this browser stored it. None if that is damaged."""
        try:
            fields = json.loads(event)
            sound = (type(fields["id"]), type(fields["created_at"])) == (str, int)
            text = sound and self.cipher.read(fields["content"])
            return Message(str(fields["pubkey"]), text, event) if text else None
        except (ValueError, TypeError, KeyError):
            return None

    # As keys

    def sign(self, text: str) -> Message:
        return Message(self.public, text, self._event(STORED, text))

    def seal(self, recipient: str, text: str) -> str:
        return self.cipher.seal(recipient, text)

    def unseal(self, sender: str, sealed: str) -> str:
        return self.cipher.unseal(sender, sealed)

    # As traffic

    def filters(self) -> list[Filter]:
        table: Filter = {"kinds": [STORED, FLEETING], "#t": [self._table.tag]}
        if self._authors:
            return [table | {"authors": self._authors}]
        return [table, table | {"authors": [self._table.creator]}]

    def due(self) -> Iterator[tuple[str, str]]:
        messages = [message for message in reversed(self._kept) if message not in self._early]
        messages.sort(key=lambda message: message.author != self.public)
        return ((self._kept[message], message.event) for message in messages)

    def receive(self, answer: Answer, live: bool) -> None:
        if self._reader and (stored := [each for kind, each in answer.messages if kind == STORED]):
            self._reader.delivered(stored)
        for kind, message in answer.messages:
            if self._reader and live and kind == FLEETING:
                self._reader.flashed(message)

    def report(self) -> None:
        asyncio.get_event_loop().call_soon(self._report)  # not in the middle of a reader's call

    def _report(self) -> None:
        before, self._reported = self._reported, self.status
        if self._reader and before != self._reported:
            self._reader.reported()

    def _event(self, kind: int, text: str) -> str:
        now = int(time.time()) - (BACKDATE_SECONDS if kind == STORED else 0)
        tags = [["t", self._table.tag], ["expiration", str(now + LIFETIME)]]
        return self.cipher.sign({"kind": kind, "created_at": now, "tags": tags}, text)

    def _release(self, message: Message) -> None:
        self._early.discard(message)
        for line in self._lines:
            line.offer()
