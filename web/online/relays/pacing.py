"""How long to wait before trying a relay again."""

import asyncio
import time

LONGEST_WAIT = 300.0
MOST_DIALS = 32  # in a burst
SPARE_DIALS = 8  # of those, for when the player comes back or asks
SECONDS_A_DIAL = 2.5


def back_off(first: float, failures: int, longest: float = LONGEST_WAIT) -> float:
    return min(first * 2.0 ** min(failures, 10), longest)


class Dials:
    """Counted for all relays together, which may share a list of addresses that dial too often."""

    def __init__(self) -> None:
        self._all_back_at, self._queue = time.monotonic(), asyncio.Lock()

    async def wait(self) -> None:
        async with self._queue:
            while not self.take(urgent=False):
                await asyncio.sleep(SECONDS_A_DIAL)

    def take(self, urgent: bool) -> bool:
        now = time.monotonic()
        then = max(self._all_back_at, now) + SECONDS_A_DIAL
        allowed = (then - now) / SECONDS_A_DIAL <= MOST_DIALS - (0 if urgent else SPARE_DIALS)
        if allowed:
            self._all_back_at = then
        return allowed


class Pause:
    """It doubles each time that it is begun, until it is reset."""

    def __init__(self, first: float, longest: float = LONGEST_WAIT) -> None:
        self._first, self._longest = first, longest
        self.times, self._until = 0, float("-inf")

    @property
    def left(self) -> float:
        return max(self._until - time.monotonic(), 0)

    def begin(self) -> None:
        self._until = time.monotonic() + back_off(self._first, self.times, self._longest)
        self.times += 1

    def reset(self) -> None:
        self.times, self._until = 0, float("-inf")
