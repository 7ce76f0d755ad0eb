"""A table's messages, kept the same in storage and at the relays as in its device."""

from collections.abc import Sequence

from scout.online.digest import digest
from scout.online.mailbag import Letter
from web.online.carrier.channel import Channel
from web.saves.storage import Storage
from web.saves.tables import MAIL


class Mail:
    def __init__(self, storage: Storage, channel: Channel, table_id: str) -> None:
        self._storage, self._channel = storage, channel
        self.prefix = f"{MAIL}{table_id}:"
        self._kept: set[Letter] = set()

    def stored(self, key: str = "") -> list[Letter]:
        """All of them, or the one under `key`."""
        events = [self._storage.get(key)] if key else self._storage.items(self.prefix).values()
        return [letter for event in events if event and (letter := self._channel.reread(event))]

    def keep(self, letters: list[Letter], found: Sequence[Letter] = ()) -> bool:
        """These, and no others of those kept or `found` in storage. Returns whether any is new."""
        wanted = set(letters)
        new = [letter for letter in letters if letter not in self._kept]
        for letter in new:
            if self._storage.get(self._key(letter)) is None:
                self._storage.set(self._key(letter), letter.event)
            self._channel.keep(letter)
        for letter in self._kept.union(found) - wanted:
            self._channel.drop(letter)
            if self._storage.saving:  # else what replaces it may not have been written
                self._storage.remove(self._key(letter))
            else:
                self._storage.forget(self._key(letter))
        self._kept = wanted
        return bool(new)

    def _key(self, letter: Letter) -> str:
        # Not by its event: two tabs that say the same then write the same key.
        return self.prefix + digest(letter.author, letter.text, size=8)
