"""Time that passes only when a test waits, and then at once."""

import asyncio
import selectors
import time
from contextvars import ContextVar

RUNNING_TAB = ContextVar("RUNNING_TAB", default=None)  # tasks and timers inherit it


class Clock(selectors.SelectSelector):
    """Where an event loop would sleep until its next timer, this moves the time on."""

    def __init__(self):
        super().__init__()
        self.start, self.elapsed = int(time.time()), 0.0

    def monotonic(self):
        return self.elapsed

    def time(self):
        tab = RUNNING_TAB.get()
        return self.start + self.elapsed + (tab.skew if tab else 0)

    def select(self, timeout=None):
        assert timeout is not None, "this would wait for ever"
        self.elapsed += timeout
        return []

    def event_loop(self):
        loop = asyncio.SelectorEventLoop(self)
        loop.time = self.monotonic
        loop._clock_resolution = 1e-6  # a float cannot hold nanoseconds once months have passed
        return loop
