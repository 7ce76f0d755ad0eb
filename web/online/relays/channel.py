"""One seat's messages over all the relays. Its table says which to keep; this sees them there."""

import asyncio
import json
import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from scout.online.messages import Message
from web.online.relays.line import Line
from web.online.relays.relays import Relays
from web.online.relays.store import Store
from web.platform.online.network import Answer, Filter
from web.saves.storage import Storage
from web.saves.tables import LIFETIME

STORED, FLEETING = 8264, 28264  # kinds of event that no NIP has claimed
BACKDATE_SECONDS = 3 * 60 * 60  # relays refuse the future, and a phone's clock may be fast
GRACE_SECONDS = 4.0  # for another device's message to reach a relay, before this one passes it on


class Connection(NamedTuple):
    connected: bool = False  # some relay has answered, and is not suspected to have gone since
    settled: bool = False  # every relay that is asked has answered or failed
    sent: bool = False  # each of this key's messages has been read back from some relay
    refusal: str = ""  # why every relay has been given up on, perhaps in a relay's own words
    empty: bool = False  # the relays have truly answered, and have nothing


class Reader(Protocol):
    """What a channel tells its user. Signatures have been checked."""

    def received(self, messages: list[Message]) -> None: ...
    def signalled(self, message: Message) -> None: ...
    def connection_changed(self) -> None: ...


class Channel:
    """Nothing is contacted until it is opened, and nothing is stored before the first `keep`."""

    def __init__(
        self, relays: Relays, storage: Storage, name: str, tag: str, cipher_key: str, key: str
    ) -> None:
        self.private, self.public = key, relays.network.public_key(key)
        self.cipher = relays.network.cipher(key, cipher_key)
        self._tag, self._authors = tag, list[str]()
        self._store = Store(storage, name)
        self._lines = [Line(relay, self) for relay in relays.all]
        self._held: set[Message] = set()
        self._found: set[Message] = set()
        self._kept: dict[Message, str] = {}  # with its event's id, the newest last
        self._early: set[Message] = set()
        self._reader: Reader | None = None
        self._reported = Connection()

    @property
    def connection(self) -> Connection:
        own = [event for message, event in self._kept.items() if message.author == self.public]
        synced = [line for line in self._lines if line.synced]
        unsent = [e for e in own if not any(line.stores and e in line.has for line in self._lines)]
        settled = all(line.synced or line.relay.failed for line in self._lines)
        refused = bool(synced) and any(all(e in line.refused for line in synced) for e in unsent)
        return Connection(
            connected=bool(synced),
            settled=settled,
            sent=not unsent,
            refusal="refused" if refused else "",
            empty=bool(synced) and settled and not any(line.has for line in synced),
        )

    def stored(self) -> list[Message]:
        found = [message for event in self._store.events() if (message := self._reread(event))]
        self._found.update(found)
        return found

    def keep(self, messages: Iterable[Message]) -> bool:
        """Exactly these are to be in storage and at the relays. Returns whether any is new."""
        wanted = dict.fromkeys(messages)
        new = [message for message in wanted if message not in self._held]
        for message in new:
            self._store.add(message)
            self._keep(message)
        for message in (self._held | self._found) - wanted.keys():
            self._kept.pop(message, None)
            self._store.remove(message)
        self._held, self._found = set(wanted), set()
        return bool(new)

    def storage_changed(self, key: str) -> None:
        """Another tab has written or removed this key."""
        event = self._store.event(key)
        if self._reader and event and (message := self._reread(event)):
            self._reader.received([message])

    def forget(self) -> None:
        self.keep([])
        self._store.clear()

    def fetch_all(self) -> None:
        """The reader has seen a gap: ask the relays for everything."""

    def open(self, reader: Reader) -> None:
        self._reader = reader
        for line in self._lines:
            line.relay.add(line.restart)

    def close(self) -> None:
        reader, self._reader = self._reader, None
        for line in self._lines if reader else ():
            line.stop()
            line.relay.remove(line.restart)

    def _keep(self, message: Message) -> None:
        """See that every relay has this, for as long as it is not dropped."""
        event = json.loads(message.event)
        if event["created_at"] + LIFETIME < time.time():  # no relay would take it now
            return
        self._kept[message] = event["id"]
        if message.author == self.public:
            self._reported = self._reported._replace(sent=False)  # as its table will find
        if message.author == self.public or not self.connection.connected:
            self._release(message)
        else:
            self._early.add(message)
            asyncio.get_event_loop().call_later(GRACE_SECONDS, self._release, message)

    def restrict(self, authors: Iterable[str] | None) -> None:
        """Once the seats are fixed, nobody else can crowd their messages out of an answer."""
        if (named := sorted(authors or ())) != self._authors:
            self._authors = named
            self.cipher.forget()  # one of theirs may have been turned away as a stranger's
            for line in self._lines if self._reader else ():
                line.restart()

    def signal(self, text: str) -> None:
        """Send a message to whoever is there now. It is not stored."""
        event = self._event(FLEETING, text)
        for line in self._lines:
            if line.relay.socket:
                line.relay.socket.publish(event)

    def _reread(self, event: str) -> Message | None:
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
        table: Filter = {"kinds": [STORED, FLEETING], "#t": [self._tag]}
        if self._authors:
            return [table | {"authors": self._authors}]
        return [table]

    def due(self) -> Iterator[tuple[str, str]]:
        messages = [message for message in reversed(self._kept) if message not in self._early]
        messages.sort(key=lambda message: message.author != self.public)
        return ((self._kept[message], message.event) for message in messages)

    def receive(self, answer: Answer, live: bool) -> None:
        if self._reader and (stored := [each for kind, each in answer.messages if kind == STORED]):
            self._reader.received(stored)
        for kind, message in answer.messages:
            if self._reader and live and kind == FLEETING:
                self._reader.signalled(message)

    def report(self) -> None:
        asyncio.get_event_loop().call_soon(self._report)  # not in the middle of a reader's call

    def _report(self) -> None:
        before, self._reported = self._reported, self.connection
        if self._reader and before != self._reported:
            self._reader.connection_changed()

    def _event(self, kind: int, text: str) -> str:
        now = int(time.time()) - (BACKDATE_SECONDS if kind == STORED else 0)
        tags = [["t", self._tag], ["expiration", str(now + LIFETIME)]]
        return self.cipher.sign({"kind": kind, "created_at": now, "tags": tags}, text)

    def _release(self, message: Message) -> None:
        self._early.discard(message)
        for line in self._lines:
            line.offer()
