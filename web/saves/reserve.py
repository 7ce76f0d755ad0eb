"""Room held in localStorage, as blocks of spaces, so that nothing else can take it.

Blocks are counted by their keys, since reading them would slow start-up.
"""

from contextlib import suppress

from web.platform.browser import BrowserError, LocalStorage
from web.platform.cache import write_first

PREFIX = "reserve"
BLOCK = 16_000  # characters. A long game takes 5,000, and an online one's messages up to 130,000.
FULL = 20  # blocks
LAST = 2  # those that online messages may not have


class Reserve:
    def __init__(self, local: LocalStorage) -> None:
        self._local = local
        self._keys: set[str] = set()
        self._counted = False  # never, where storage is blocked
        self.count()
        self.grow()

    @property
    def blocks(self) -> int:
        return len(self._keys)

    @property
    def short(self) -> bool:
        return self._counted and self.blocks < FULL

    def count(self) -> None:
        """Another tab may have changed them."""
        with suppress(BrowserError):
            self._keys = set(self._local.keys(PREFIX))
            self._counted = True

    def grow(self, to: int = FULL) -> None:
        """As far as there is room."""
        with suppress(BrowserError):
            for key in (f"{PREFIX}:{number}" for number in range(FULL)):
                if self.blocks < to and key not in self._keys:
                    write_first(self._local, key, " " * BLOCK)
                    self._keys.add(key)

    def give_up_block(self, leaving: int) -> bool:
        """Returns whether there was one to spare."""
        if self.blocks <= leaving:
            return False
        with suppress(BrowserError):
            self._local.remove(self._keys.pop())
        return True
