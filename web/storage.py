"""localStorage that carries on in memory while it is blocked or full."""

from contextlib import suppress
from typing import NamedTuple

from web.host import HostError, LocalStorage


class _Write(NamedTuple):
    value: str
    replacing: str | None


class Storage:
    def __init__(self, local: LocalStorage) -> None:
        self._local = local
        self._unsaved: dict[str, _Write] = {}

    @property
    def saving(self) -> bool:
        return not self._unsaved

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key].value
        if key not in self._replaced():
            with suppress(HostError):
                return self._local.get(key)
        return None

    def items(self, prefix: str) -> dict[str, str]:
        found = {}
        with suppress(HostError):
            found = self._local.items(prefix)
        for key in self._replaced():
            found.pop(key, None)
        return found | {
            k: write.value for k, write in self._unsaved.items() if k.startswith(prefix)
        }

    def set(self, key: str, value: str, replacing: str | None = None) -> None:
        """The key that this one replaces is only removed once this one is safely written."""
        if replacing:
            self.forget(replacing)
        self._unsaved[key] = _Write(value, replacing)
        self._flush()

    def add_all(self, items: dict[str, str]) -> None:
        """Write every one of these new keys, or raise HostError and write none."""
        written = []
        try:
            for key, value in items.items():
                self._local.set(key, value)
                written.append(key)
        except HostError:
            for key in written:
                self._local.remove(key)
            raise

    def remove(self, key: str) -> None:
        self.forget(key)
        with suppress(HostError):
            self._local.remove(key)
        self._flush()

    def forget(self, key: str) -> None:
        """Give up on writing this key."""
        self._unsaved.pop(key, None)

    def _replaced(self) -> list[str]:
        return [write.replacing for write in self._unsaved.values() if write.replacing]

    def _flush(self) -> None:
        for key, write in list(self._unsaved.items()):
            with suppress(HostError):
                self._local.set(key, write.value)
                if write.replacing:
                    self._local.remove(write.replacing)
                del self._unsaved[key]
