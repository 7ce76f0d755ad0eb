"""Room held in localStorage, as spaces under one key, so that nothing else can take it."""

from contextlib import suppress

from web.platform.browser import BrowserError, LocalStorage

KEY = "reserve"
# In characters. A long game takes 5,000, and the messages of an online one up to 130,000.
FULL = 320_000
LAST = 32_000  # the part that online messages may not have
_SIZES = (*range(FULL, LAST, -LAST), LAST, 24_000, 16_000, 8_000, 4_000, 2_000)


class Reserve:
    def __init__(self, local: LocalStorage) -> None:
        self._local = local
        self.size = 0
        self._found = False  # not so where storage is blocked
        self.measure()
        self.grow()

    @property
    def short(self) -> bool:
        return self._found and self.size < FULL

    def measure(self) -> None:
        """Another tab may have changed it."""
        with suppress(BrowserError):
            self.size = len(self._local.get(KEY) or "")
            self._found = True

    def grow(self, most: int = FULL) -> None:
        """Take as much room as is free."""
        for size in _SIZES:
            if self.size < size <= most and self._resize(size):
                return

    def shrink(self, size: int) -> None:
        self.measure()
        if self.size > size:
            self._resize(size)

    def _resize(self, size: int) -> bool:
        try:
            if size:
                self._local.set(KEY, " " * size)
            else:
                self._local.remove(KEY)
        except BrowserError:
            return False
        self.size = size
        return True
