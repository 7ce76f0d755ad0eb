"""One key's part in a conversation over all the relays. Its user says which messages to keep."""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from scout.online.messages import Message
from web.online.relays.bookmark import Bookmark
from web.online.relays.events import SIGNAL, STORED, Events, NostrEvent, key_of
from web.online.relays.pacing import Pause
from web.online.relays.relays import Relays
from web.online.relays.store import ReadSoFar, Store
from web.online.relays.topic import RelayCopy, Topic
from web.saves.storage import Storage

FETCH_SECONDS = 2.0  # between asking one relay for everything and asking the next


class Connection(NamedTuple):
    connected: bool = False  # some relay has answered, and is not suspected to have gone since
    settled: bool = False  # every relay has answered or failed
    sent: bool = False  # each of this key's messages has been read back from some relay
    refusal: str = ""  # why every relay has been given up on, perhaps in a relay's own words
    empty: bool = False  # the relays have truly answered, and have nothing


class Reader(Protocol):
    """What a channel tells its user. Signatures have been checked."""

    def received(self, messages: list[Message]) -> None:
        """New messages. `keep` them before returning, or a reload may not fetch them again."""

    def signalled(self, message: Message) -> None: ...
    def connection_changed(self) -> None:
        """The connection's state has changed, other than by the reader's own call to `keep`."""


class Channel:
    """Nothing is contacted until it is opened, and nothing is stored before the first `keep`."""

    def __init__(
        self, relays: Relays, storage: Storage, name: str, tag: str, cipher_key: str, key: str
    ) -> None:
        self.private, self.public = key, relays.network.public_key(key)
        self._relays, self._cipher = relays, relays.network.cipher(key, cipher_key)
        self._store = Store(storage, name)
        self._events = Events(self._cipher, self.public, tag)
        self._topic = Topic(
            tag, self.public, self._events, relays.clock, self._deliver, self._changed
        )
        self._authors: list[str] = []
        self._reader: Reader | None = None
        self._reported = Connection()
        self._keeping = self._settling = self._has_gap = False
        self._fetching: asyncio.Future[None] | None = None
        self._load()

    @property
    def connection(self) -> Connection:
        topic = self._topic
        answered = [copy for copy in topic.copies if copy.answered]
        connected = any(not copy.relay.suspected and not copy.failed for copy in answered)
        settled = bool(topic.copies) and all(
            copy.failed or (copy.answered and not copy.relay.suspected) for copy in topic.copies
        )
        empty = connected and settled and not (topic.found_any or topic.kept)
        return Connection(connected, settled, not topic.unsent, self._refusal(), empty)

    def open(self, reader: Reader) -> None:
        self.close()
        self._reader, topic = reader, self._topic
        topic.copies = [RelayCopy(topic, relay) for relay in self._relays.all]
        topic.choose_listeners()
        for copy in topic.copies:
            copy.relay.add(copy)
        self._changed()

    def close(self) -> None:
        self._note()
        copies, self._topic.copies, self._reader = self._topic.copies, [], None
        for copy in copies:
            copy.relay.remove(copy)
        if self._fetching:
            self._fetching.cancel()

    def public_of(self, private: str) -> str:
        return self._relays.network.public_key(private)

    def sign(self, text: str) -> Message:
        return self._topic.sign(text).message

    def seal(self, recipient: str, text: str) -> str:
        return self._cipher.seal(recipient, text)

    def unseal(self, sender: str, sealed: str) -> str:
        return self._cipher.unseal(sender, sealed)

    def stored(self) -> list[Message]:
        return [event.message for event in self._topic.kept.values()]

    def keep(self, messages: Iterable[Message]) -> bool:
        """Make these the messages in storage and at the relays. Returns whether any is new."""
        topic, wanted = self._topic, {key_of(message): message for message in messages}
        new = [
            self._events.reread(each.event) for key, each in wanted.items() if key not in topic.kept
        ]
        old = topic.kept.keys() - wanted.keys()
        for key in old:
            topic.drop(key)
        for event in sorted(filter(None, new), key=lambda each: each.time):
            topic.add(event, unsent=event.signer == self.public and event.key not in topic.ids)
            self._store.add(event.key, event.json)
        for key in old:
            self._store.remove(key)
        for copy in topic.copies:
            copy.relay.offer()
        self._keeping = True
        self._reported = self._reported._replace(sent=self._reported.sent and not topic.unsent)
        self._changed()
        return bool(new)

    def storage_changed(self, key: str) -> None:
        """Another tab has written or removed this key."""
        event = self._events.reread(self._store.event(key))
        if self._reader and event and event.key not in self._topic.kept:
            self._reader.received([event.message])

    def forget(self) -> None:
        self.keep([])
        self._keeping = False
        self._store.clear()

    def restrict(self, authors: Iterable[str] | None) -> None:
        """Accept only these authors, even after a reload, so that nobody can crowd them out."""
        self._authors = sorted(set(authors or ()))
        self._changed()

    def limit(self, most: int | None) -> None:
        """Take only this many events from an answer, where anybody might have written thousands."""
        self._topic.most_at_once = most

    def signal(self, text: str) -> None:
        """Send a message, at once, to whoever is there now. It is not stored."""
        event = self._events.sign(SIGNAL, text, self._relays.clock.now())
        for copy in self._topic.copies:
            copy.relay.signal(event.json)

    def fetch_all(self) -> None:
        """There is a gap. Relays are read whole, one by one, until something new is received."""
        self._has_gap = True
        if self._reader and (not self._fetching or self._fetching.done()):
            self._fetching = asyncio.ensure_future(self._fetch_all())

    async def _fetch_all(self) -> None:
        pause = Pause(30, longest=60 * 60)
        while self._has_gap:
            for copy in list(self._topic.copies):
                if self._has_gap and not copy.failed:
                    copy.wants_all = True
                    copy.relay.look_again()
                    await asyncio.sleep(FETCH_SECONDS)
            self._has_gap = False
            pause.begin()
            await asyncio.sleep(pause.left)

    def _load(self) -> None:
        topic = self._topic
        found = filter(None, map(self._events.reread, self._store.events()))
        for event in sorted(found, key=lambda each: each.time):
            self._events.trust(event)
            topic.add(event, unsent=event.signer == self.public)
        if progress := self._store.progress(topic.kept):
            topic.bookmark, topic.ids = progress.bookmark, progress.renewed
            topic.last_own = (
                progress.last_own if progress.last_own in topic.kept else topic.last_own
            )
            # The last is looked for again: it may have expired before anybody saw it.
            topic.unsent &= {*progress.unsent, topic.last_own}
        self._authors = topic.bookmark.authors

    def _note(self) -> None:
        topic = self._topic
        if self._keeping:
            renewed = {
                key: others
                for key, event in topic.kept.items()
                if (others := [each for each in topic.ids.get(key, ()) if each != event.id])
            }
            progress = ReadSoFar(topic.bookmark, sorted(topic.unsent), topic.last_own, renewed)
            self._store.note(topic.kept, progress)

    def _refusal(self) -> str:
        copies = self._topic.copies
        reasons = [
            copy.read_refusal
            or next((why for key, why in copy.refused.items() if key in self._topic.unsent), "")
            for copy in copies
        ]
        hope = any(not why and not copy.failed for copy, why in zip(copies, reasons, strict=True))
        return "" if hope else next(filter(None, reasons), "")

    def _deliver(self, events: list[NostrEvent]) -> None:
        if self._reader and (stored := [each.message for each in events if each.kind == STORED]):
            self._has_gap = False
            self._reader.received(stored)
        for event in events:
            if self._reader and event.kind == SIGNAL:
                self._reader.signalled(event.message)

    def _changed(self) -> None:
        if not self._settling:
            self._settling = True
            asyncio.get_event_loop().call_soon(self._settle)  # not in the middle of a reader's call

    def _settle(self) -> None:
        self._settling, topic = False, self._topic
        if not self._reader:
            return
        if self._authors != topic.bookmark.authors:
            topic.start_again(Bookmark(self._authors))
        topic.choose_listeners()
        self._note()
        before, self._reported = self._reported, self.connection
        if before != self._reported:
            self._reader.connection_changed()
