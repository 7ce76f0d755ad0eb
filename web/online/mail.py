"""A table's messages, kept the same in storage and at the relays as in its device."""

from collections.abc import Sequence

from scout.online.digest import digest
from scout.online.messages import Message
from web.online.carrier.channel import Channel
from web.saves.storage import Storage
from web.saves.tables import MAIL


class Mail:
    def __init__(self, storage: Storage, channel: Channel, table_id: str) -> None:
        self._storage, self._channel = storage, channel
        self.prefix = f"{MAIL}{table_id}:"
        self._kept: set[Message] = set()

    def stored(self, key: str = "") -> list[Message]:
        """All of them, or the one under `key`."""
        events = [self._storage.get(key)] if key else self._storage.items(self.prefix).values()
        return [message for event in events if event and (message := self._channel.reread(event))]

    def keep(self, messages: list[Message], found: Sequence[Message] = ()) -> bool:
        """These, and no others of those kept or `found` in storage. Returns whether any is new."""
        wanted = set(messages)
        new = [message for message in messages if message not in self._kept]
        for message in new:
            if self._storage.get(self._key(message)) is None:
                self._storage.set(self._key(message), message.event)
            self._channel.keep(message)
        for message in self._kept.union(found) - wanted:
            self._channel.drop(message)
            if self._storage.saving:  # else what replaces it may not have been written
                self._storage.remove(self._key(message))
            else:
                self._storage.forget(self._key(message))
        self._kept = wanted
        return bool(new)

    def _key(self, message: Message) -> str:
        # Not by its event: two tabs that say the same then write the same key.
        return self.prefix + digest(message.author, message.text, size=8)
