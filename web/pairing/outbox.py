"""Which items this device has yet to send."""

import time
from collections.abc import Iterable

from web.pairing import items
from web.pairing.items import SHARED, URGENT, Item
from web.saves.games import UNFINISHED
from web.saves.storage import Storage

LETTER_LENGTH = 20_000  # characters, before they are compressed
# A key is sent once it has not changed for this long, so a game does not go move by move.
URGENT_SECONDS, PLAYING_SECONDS, OTHER_SECONDS = 0.5, 60.0, 3.0
_HAD = "had:"  # then the group's id


class Outbox:
    """It stores the fingerprint of each item that has gone or come. Any other is yet to be sent.

    An item that has been deleted or outgrown keeps its place there, and so is not sent back.
    """

    def __init__(self, storage: Storage, group_id: str) -> None:
        self._storage, self._key = storage, _HAD + group_id
        self._due: dict[str, float] = {}  # the keys to look at, and when

    @property
    def had(self) -> set[str]:
        return items.read(self._storage.get(self._key) or "")

    @property
    def next_due(self) -> float | None:
        return min(self._due.values(), default=None)

    def begin(self) -> None:
        """What is here already waits until the others have said which of it they have."""
        self.add(item for item in self._everything() if not item.key.startswith(URGENT))

    def forget(self) -> None:
        self._storage.remove(self._key)

    def add(self, passed: Iterable[Item]) -> None:
        self._store(self.had | {item.print for item in passed})

    def listing(self) -> str:
        return items.written(self.had | {item.print for item in self._everything()})

    def answer(self, listing: str) -> None:
        """Another device has only these items, so the rest are due."""
        lacking = {item.print for item in self._everything()} - items.read(listing)
        self._store(self.had - lacking)
        self.look_at_all()

    def look_at(self, key: str) -> None:
        if key.startswith(URGENT):
            self._due.setdefault(key, time.monotonic() + URGENT_SECONDS)
        elif key.startswith(SHARED):
            rest = PLAYING_SECONDS if key.startswith(UNFINISHED) else OTHER_SECONDS
            self._due[key] = time.monotonic() + rest

    def look_at_all(self) -> None:
        self._due = {key: 0.0 for key in self._storage.keys("") if key.startswith(SHARED)}

    def hurry(self) -> None:
        self._due = dict.fromkeys(self._due, 0.0)

    def take(self, only_urgent: bool) -> list[Item]:
        """A letter's worth of what is due: seats and clubs, and then the rest."""
        now, had, taken, length = time.monotonic(), self.had, list[Item](), 0
        due = [key for key, when in self._due.items() if when <= now]
        for key in sorted(due, key=lambda key: (not key.startswith(URGENT), key)):
            text = None if only_urgent and not key.startswith(URGENT) else self._storage.get(key)
            for item in items.split({key: text} if text else {}):
                if length >= LETTER_LENGTH:
                    return taken
                if item.print not in had:
                    taken.append(item)
                    length += len(item.text)
            del self._due[key]
        return taken

    def _everything(self) -> Iterable[Item]:
        return (item for prefix in SHARED for item in items.split(self._storage.items(prefix)))

    def _store(self, prints: set[str]) -> None:
        if (text := items.written(prints)) != self._storage.get(self._key):
            self._storage.set(self._key, text)
