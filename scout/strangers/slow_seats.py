"""The slow seats that relays have stored, read so that a flood hides few of them.

A relay gives the newest first, so a flood would bury all that came before it. We step back over a
stretch of time that fills a page, in ever longer strides, and then close in on where it began.
"""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from scout.strangers.notices import Offer

LIFETIME = 7 * 24 * 60 * 60  # seconds
AHEAD = 60 * 60  # how fast its author's clock may be
PAGE = 30
MOST_PAGES = 32  # from one relay, in one reading
FROM_A_FULL_PAGE = 6
MOST_FROM_A_RELAY = 250
MOST_WITHDRAWN = 5000


class Posted(NamedTuple):
    time: int
    offer: Offer


def stretches(now: int) -> Generator[tuple[int, int], list[int], None]:
    """Yields spans of time to ask a relay for, and is sent the times in each answer."""
    unread, stride = [(now - LIFETIME, now + AHEAD)], 1
    for _ in range(MOST_PAGES):
        if not unread:
            return
        first, last = unread.pop()
        times = yield first, last
        if len(times) >= PAGE:
            last, stride = min(*times, last) - 1, stride * 4
            split = max(last - stride, (first + last) // 2)
            unread += [(a, b) for a, b in ((split + 1, last), (first, split)) if a <= b]


class SlowSeats:
    def __init__(self) -> None:
        # By relay, so that one cannot use up another's share. True for an offer from a full page.
        self._found: dict[str, dict[Posted, bool]] = {}
        self._withdrawn: dict[str, None] = {}
        self._ranked: list[Posted] | None = None

    def add(self, relay: str, posted: list[Posted], crowded: bool) -> None:
        found = self._found.setdefault(relay, {})
        standing = _from_both_ends([p for p in posted if p.offer.lock not in self._withdrawn])
        for each in standing[: FROM_A_FULL_PAGE if crowded else PAGE]:
            if len(found) < MOST_FROM_A_RELAY:
                found.setdefault(each, crowded)
                self._ranked = None

    def withdraw(self, lock: str) -> None:
        self._withdrawn[lock] = None
        if len(self._withdrawn) > MOST_WITHDRAWN:
            del self._withdrawn[next(iter(self._withdrawn))]

    def posted_at(self, relay: str, offer: Offer) -> int:
        """The latest time at which this relay has it, or 0."""
        found = self._found.get(relay, {})
        return max((each.time for each in found if each.offer == offer), default=0)

    def forget(self, relay: str) -> None:
        self._found.pop(relay, None)
        self._ranked = None

    def listed(self, now: int) -> list[Offer]:
        """The relays take turns, and so do the offers from full pages and the others."""
        if self._ranked is None:
            places = [
                (place, each)
                for found in self._found.values()
                for crowded in (False, True)
                for place, each in enumerate(
                    _from_both_ends([each for each in found if found[each] is crowded])
                )
            ]
            self._ranked = [each for _, each in sorted(places)]
        standing = (each.offer for each in self._ranked if now - each.time < LIFETIME)
        return list(dict.fromkeys(each for each in standing if each.lock not in self._withdrawn))


def _from_both_ends(posted: Sequence[Posted]) -> list[Posted]:
    """The newest, the oldest, the next newest and so on, so that a flood cannot take every early
    place.
    """
    by_time = sorted(posted)
    return [by_time[at // 2 if at % 2 else -1 - at // 2] for at in range(len(by_time))]
