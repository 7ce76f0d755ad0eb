"""localStorage that keeps room in reserve, and carries on in memory while it is blocked or full."""

from contextlib import suppress
from typing import NamedTuple

from web.platform.browser import BrowserError, LocalStorage

# Other sites on the origin, or an import, can fill the storage. They cannot take this.
RESERVE = "reserve"
RESERVE_SIZES = (32_000, 24_000, 16_000, 8_000, 4_000, 2_000)  # a long game takes 5,000 characters


class _Write(NamedTuple):
    value: str
    replacing: str | None


class Storage:
    def __init__(self, local: LocalStorage) -> None:
        self._local = local
        self._unsaved: dict[str, _Write] = {}
        self.digests: dict[str, object] = {}  # what a reader has made of a key, until it changes
        self._reserve()

    @property
    def saving(self) -> bool:
        return not self._unsaved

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
        if self._unsaved:
            with suppress(BrowserError):
                self._local.remove(RESERVE)
            self._flush()
            self._reserve()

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

    def remove(self, key: str) -> None:
        self.forget(key)
        with suppress(BrowserError):
            self._local.remove(key)
        self._flush()
        self._reserve()

    def forget(self, key: str) -> None:
        """Give up on writing this key, and on what was read from it."""
        self.digests.pop(key, None)
        self._unsaved.pop(key, None)

    def _put(self, key: str, value: str | None) -> None:
        if value is None:
            self._local.remove(key)
        else:
            self._local.set(key, value)

    def _replaced(self) -> frozenset[str]:
        return frozenset(write.replacing for write in self._unsaved.values() if write.replacing)

    def _flush(self) -> None:
        for key, write in list(self._unsaved.items()):
            with suppress(BrowserError):
                self._local.set(key, write.value)
                if write.replacing:
                    self._local.remove(write.replacing)
                del self._unsaved[key]

    def _reserve(self) -> None:
        """Take as much room as is free, up to the most that is kept."""
        held = len(self.written(RESERVE) or "")
        for size in RESERVE_SIZES:
            with suppress(BrowserError):
                if size > held:
                    self._local.set(RESERVE, " " * size)
                return
