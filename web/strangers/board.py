"""The public board over all the relays: who is waiting, and this player's own offers."""

import asyncio
import time
from collections.abc import Callable
from enum import Enum, auto

from scout.online.clock import GamePace
from scout.online.digest import digest
from scout.strangers import notices
from scout.strangers.notices import Offer, Posting
from scout.strangers.roll_call import RollCall
from scout.strangers.slow_seats import LIFETIME, SlowSeats
from web.online.relays.events import SIGNAL, STORED
from web.online.relays.pacing import Pause
from web.online.relays.relays import Relays
from web.saves.tables import DAY
from web.strangers.line import TAG, RelayFeed

ANSWER_SECONDS = 2.5  # once a relay has echoed our call, this much silence means nobody is there


class Sight(Enum):
    """How far an empty list can be believed."""

    LOOKING = auto()
    CLEAR = auto()
    FLOODED = auto()
    BLIND = auto()  # no relay answers, or none passes our calls on


class StrangerList:
    """Owns the `RelayFeed`s. Call `speak` after every change, and at least once a second."""

    def __init__(self, relays: Relays, changed: Callable[[], None]) -> None:
        self._relays, self.changed = relays, changed
        self.slow = SlowSeats()
        self.change_voice()
        self._offers: dict[GamePace, tuple[Offer, str]] = {}  # each with its word
        self._reposts: dict[RelayFeed, Pause] = {}
        self._withdrawal = ""  # of the last slow seat, for relays that were not there to hear it
        self._checking: asyncio.Future[None] | None = None
        self._lines = [RelayFeed(relays, url, self) for url in relays.network.relays]
        self.refused()  # a wrong clock would ask for the wrong week

    def close(self) -> None:
        for line in self._lines:
            line.close()

    def wake(self) -> None:
        self._roll.ask_soon()
        for line in self._lines:
            line.wake()

    def change_voice(self) -> None:
        """So that relays cannot tell that the next search is by the same person."""
        self._key = self._relays.network.new_key()
        self._roll = RollCall(digest("voice", self._key, size=4))
        self._first_call: float | None = None

    def listed(self, pace: GamePace) -> list[Offer]:
        if pace == "live":
            return self._roll.listed(time.monotonic())
        return self.slow.listed(self._relays.clock.now())

    def sight(self, pace: GamePace) -> Sight:
        lines, now = self._lines, time.monotonic()
        echoes = [line.echoed_at for line in lines if line.echoed_at is not None]
        called = now if self._first_call is None else self._first_call
        if pace == "live":
            answered = bool(echoes) and now - max(min(echoes), called) >= ANSWER_SECONDS
            hope = bool(echoes) or now - called < 6 * ANSWER_SECONDS
        else:
            answered, hope = any(line.read for line in lines), True
        if any(line.flooded for line in lines):
            return Sight.FLOODED
        if answered:
            return Sight.CLEAR
        return Sight.LOOKING if hope and not all(line.failed for line in lines) else Sight.BLIND

    def is_posted(self) -> bool:
        """Whether some relay has given our slow seat back."""
        return "slow" in self._offers and self._offers["slow"][0] in self.listed("slow")

    def offer(self, pace: GamePace, offered: tuple[Offer, str] | None) -> None:
        """Post an offer, with the word that withdraws it. It replaces any other at this pace."""
        before = self._offers.pop(pace, None)
        if offered:
            self._offers[pace] = offered
        if before and before != offered:
            self.withdraw(pace, before[1])
        if pace == "live":
            self._roll.offer(offered[0] if offered else None)
        elif before != offered:
            self._reposts = {}

    def withdraw(self, pace: GamePace, word: str) -> None:
        self.slow.withdraw(notices.lock(word))
        if pace == "slow":
            self._withdrawal = word
        self._send(self._lines, Posting(gone=word), word if pace == "slow" else "")

    def speak(self, calling: bool) -> None:
        now, connected = time.monotonic(), [line for line in self._lines if line.socket]
        if calling and connected and (call := self._roll.due(now)):
            self._first_call = now if self._first_call is None else self._first_call
            self._send(connected, call)
        for line in connected if "slow" in self._offers else ():
            offer, word = self._offers["slow"]
            pause = self._reposts.setdefault(line, Pause(5, longest=DAY))
            stale = self._relays.clock.now() - self.slow.posted_at(line.url, offer) > DAY
            if line.read and stale and not pause.left:
                pause.begin()
                self._send([line], Posting(offer=offer), word)

    # As the lines' owner

    def heard(self, notice: Posting, line: RelayFeed) -> None:
        now = time.monotonic()
        if notice.gone:
            self._roll.withdraw(notices.lock(notice.gone))
            self.slow.withdraw(notices.lock(notice.gone))
        if notice.call and notice.call.voice == self._roll.voice and line.echoed_at is None:
            line.echoed_at = now
        self._roll.hear(notice, now)
        self.changed()

    def connected(self, line: RelayFeed) -> None:
        if not any(each.echoed_at is not None for each in self._lines):
            self._roll.ask_soon()
        if self._withdrawal:
            self._send([line], Posting(gone=self._withdrawal), self._withdrawal)
        self.changed()

    def refused(self) -> None:
        if not self._checking or self._checking.done():
            self._checking = asyncio.ensure_future(self._check_clock())

    async def _check_clock(self) -> None:
        clock = self._relays.clock
        before = clock.now() - time.monotonic()
        await clock.check()
        if abs(clock.now() - time.monotonic() - before) > DAY / 24:
            for line in self._lines:  # it reads the slow seats again as it connects
                line.ended("")

    def _send(self, lines: list[RelayFeed], notice: Posting, word: str = "") -> None:
        """A slow seat's notices are stored, under a key of their own that comes from its word."""
        now, key = self._relays.clock.now(), digest("key", word, size=32) if word else self._key
        event = self._relays.network.cipher(key, key).sign_as_is(
            {
                "kind": STORED if word else SIGNAL,
                "created_at": now,
                "tags": [["t", TAG], ["expiration", str(now + LIFETIME)]],
                "content": notices.write(notice),
            }
        )
        for line in lines:
            if line.socket:
                line.socket.send(event)
