"""A channel's messages in the browser's storage, still encrypted, and how far it has got."""

import json
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from scout.online.digest import digest
from web.online.relays.bookmark import Bookmark
from web.saves import bounded_json
from web.saves.storage import Storage
from web.saves.tables import MAIL

_PROGRESS = "progress"


class ReadSoFar(NamedTuple):
    """It only saves traffic: without it, everything is read again."""

    bookmark: Bookmark
    unsent: list[str]  # keys of messages
    last_own: str
    renewed: dict[str, list[str]]  # by key, the ids of the other events that carry a message


class Store:
    def __init__(self, storage: Storage, name: str) -> None:
        self._storage, self._prefix = storage, f"{MAIL}{name}:"
        self._noted = ""

    def events(self) -> list[str]:
        return list(self._storage.items(self._prefix).values())

    def event(self, storage_key: str) -> str:
        return (storage_key.startswith(self._prefix) and self._storage.get(storage_key)) or ""

    def add(self, key: str, event: str) -> None:
        if self._storage.get(self._prefix + key) != event:
            self._storage.set(self._prefix + key, event)

    def remove(self, key: str) -> None:
        if self._storage.saving:  # else what replaces it may not have been written
            self._storage.remove(self._prefix + key)
        else:
            self._storage.forget(self._prefix + key)

    def clear(self) -> None:
        for key in self._storage.keys(self._prefix):
            self._storage.remove(key)

    def progress(self, keys: Collection[str]) -> ReadSoFar | None:
        """How far it was read, unless the stored messages have changed since: some may be lost."""
        with suppress(ValueError, TypeError, AttributeError):
            beside, read, unsent, last_own, renewed = bounded_json.loads(
                self.event(self._prefix + _PROGRESS)
            )
            authors, latest, spans, size = read
            bookmark = Bookmark(
                list(map(str, authors)),
                {signer: int(time) for signer, time in latest.items()},
                [(int(first), int(last)) for first, last in spans],
                int(size),
            )
            ids = {key: list(map(str, each)) for key, each in renewed.items()}
            if beside == _fingerprint(keys):
                return ReadSoFar(bookmark, list(map(str, unsent)), str(last_own), ids)
        return None

    def note(self, keys: Collection[str], progress: ReadSoFar) -> None:
        fields = [_fingerprint(keys), [*vars(progress.bookmark).values()], *progress[1:]]
        text = json.dumps(fields, separators=(",", ":"))
        # Another tab may have noted its own since, or have removed the messages.
        if text != self._noted and any(self._storage.get(self._prefix + key) for key in keys):
            self._noted = text
            self.add(_PROGRESS, text)


def _fingerprint(keys: Collection[str]) -> str:
    return digest("".join(sorted(keys)), size=8)
