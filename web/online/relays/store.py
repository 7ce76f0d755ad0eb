"""A channel's messages in the browser's storage, still encrypted."""

from scout.online.digest import digest
from scout.online.messages import Message
from web.saves.storage import Storage
from web.saves.tables import MAIL


class Store:
    def __init__(self, storage: Storage, name: str) -> None:
        self._storage, self._prefix = storage, f"{MAIL}{name}:"

    def events(self) -> list[str]:
        return list(self._storage.items(self._prefix).values())

    def event(self, key: str) -> str | None:
        return self._storage.get(key) if key.startswith(self._prefix) else None

    def add(self, message: Message) -> None:
        if self._storage.get(self._key(message)) is None:
            self._storage.set(self._key(message), message.event)

    def remove(self, message: Message) -> None:
        if self._storage.saving:  # else what replaces it may not have been written
            self._storage.remove(self._key(message))
        else:
            self._storage.forget(self._key(message))

    def clear(self) -> None:
        for key in self._storage.keys(self._prefix):
            self._storage.remove(key)

    def _key(self, message: Message) -> str:
        # Not by its event: two tabs that say the same then write the same key.
        return self._prefix + digest(message.author, message.text, size=8)
