"""localStorage that keeps room in reserve, and carries on in memory while it is blocked or full."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from web.platform.browser import BrowserError, LocalStorage
from web.platform.cache import write_first
from web.saves import reserve

# Key prefixes of two kinds: data that a player would miss, and data that relays also hold.
_PRECIOUS = ("game:", "past:", "table:", "club:", "ledger:puzzle", "ledger:pad")
_BULK = "mail:"


class Health(Enum):
    SOUND = auto()
    NEARLY_FULL = auto()  # it has begun on its reserve
    UNSAVED = auto()


class _Write(NamedTuple):
    value: str
    replacing: str | None


class Storage:
    def __init__(self, local: LocalStorage, persist: Callable[[], None] | None = None) -> None:
        """`persist` asks the browser not to clear it, and is called once there is a reason."""
        self._local, self._persist = local, persist
        self._unsaved: dict[str, _Write] = {}
        self.digests: dict[str, object] = {}  # what a reader has made of a key, until it changes
        self.on_write: Callable[[str], None] = lambda _key: None
        self._reserve = reserve.Reserve(local)

    @property
    def saving(self) -> bool:
        return not self._unsaved

    @property
    def health(self) -> Health:
        if self._unsaved:
            return Health.UNSAVED
        return Health.NEARLY_FULL if self._reserve.short else Health.SOUND

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key].value
        return None if key in self._replaced() else self.written(key)

    def written(self, key: str) -> str | None:
        """What other tabs see under this key."""
        with suppress(BrowserError):
            return self._local.get(key)
        return None

    def keys(self, prefix: str) -> list[str]:
        found: list[str] = []
        with suppress(BrowserError):
            found = self._local.keys(prefix)
        return [k for k in {*found, *self._unsaved} - self._replaced() if k.startswith(prefix)]

    def items(self, prefix: str) -> dict[str, str]:
        found = {}
        with suppress(BrowserError):
            found = self._local.items(prefix)
        for key in self._replaced():
            found.pop(key, None)
        return found | {
            k: write.value for k, write in self._unsaved.items() if k.startswith(prefix)
        }

    def set(self, key: str, value: str, replacing: str | None = None) -> None:
        """The key that this one replaces is only removed once this one is safely written."""
        for each in (key, replacing or key):
            self.forget(each)
        self._unsaved[key] = _Write(value, replacing)
        self._flush()
        self._ask_to_persist([key])
        self.on_write(key)

    def change_all(self, items: dict[str, str | None]) -> None:
        """Write every one of these keys, None removing it, or raise BrowserError and write none."""
        before: dict[str, str | None] = {}
        try:
            for key, value in items.items():
                before[key] = self._local.get(key)
                self._put(key, value)
        except BrowserError:
            for key, value in reversed(before.items()):
                self._put(key, value)
            raise
        for key in items:
            self.forget(key)
            self.on_write(key)
        self._ask_to_persist(items)

    def remove(self, key: str) -> None:
        self.forget(key)
        with suppress(BrowserError):
            self._local.remove(key)
        self._flush()
        self._reserve.grow()

    def forget(self, key: str) -> None:
        """Give up on writing this key, and on what was read from it."""
        self.digests.pop(key, None)
        self._unsaved.pop(key, None)
        if key.startswith(reserve.PREFIX):
            self._reserve.count()

    def _put(self, key: str, value: str | None) -> None:
        if value is None:
            self._local.remove(key)
        else:
            write_first(self._local, key, value)

    def _replaced(self) -> frozenset[str]:
        return frozenset(write.replacing for write in self._unsaved.values() if write.replacing)

    def _ask_to_persist(self, written: Iterable[str]) -> None:
        if self._persist and any(key.startswith(_PRECIOUS) for key in written):
            self._persist()
            self._persist = None

    def _flush(self) -> None:
        for key in sorted(self._unsaved, key=lambda key: key.startswith(_BULK)):
            leaving = reserve.LAST if key.startswith(_BULK) else 0
            self._reserve.grow(to=leaving)
            if self._reserve.blocks < leaving:
                return
            while not self._wrote(key):
                if not self._reserve.give_up_block(leaving):
                    break

    def _wrote(self, key: str) -> bool:
        value, replacing = self._unsaved[key]
        try:
            write_first(self._local, key, value)
            if replacing:
                self._local.remove(replacing)
        except BrowserError:
            return False
        del self._unsaved[key]
        return True
