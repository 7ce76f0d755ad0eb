"""What is known of one channel's messages: which to keep, and which relay has which."""

import asyncio
import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from web.online.relays.bookmark import Bookmark
from web.online.relays.clock import RelayClock
from web.online.relays.events import STORED, Events, NostrEvent
from web.online.relays.pacing import Pause
from web.online.relays.socket import Fields
from web.saves.tables import DAY

if TYPE_CHECKING:
    from web.online.relays.relay import Relay

BUSY_SECONDS = 120.0
GRACE_SECONDS = 4.0  # for another device's message to reach a relay, before this one passes it on
MOST_IDS = 4
FAR_AHEAD = 7 * DAY  # an event that is further in the future sets no later one's time


class RelayCopy:
    """A channel at one relay, for as long as one connection lasts. Messages go by their keys."""

    def __init__(self, topic: "Topic", relay: "Relay") -> None:
        self.topic, self.relay = topic, relay
        self.spans = list(topic.bookmark.spans)  # as they were when it last had nothing more
        self.reset()

    def reset(self) -> None:
        self.answered = False  # the relay has said what it has
        self.live = False  # it sends each new event
        self.behind = True  # it may have something that it has not sent
        self.wants_all = False
        self.read_at = time.monotonic()
        self.sampled_at: float | None = None
        self.read_refusal, self.read_pause = "", Pause(2)
        self.has: set[str] = set()
        self.doubted: set[str] = set()  # to be asked for
        self.owed: set[str] = set()  # to be sent
        self.refused: dict[str, str] = {}  # with why

    @property
    def failed(self) -> bool:
        return self.relay.failed or bool(self.read_refusal)


class Topic:
    def __init__(
        self,
        tag: str,
        public: str,
        events: Events,
        clock: RelayClock,
        deliver: Callable[[list[NostrEvent]], None],
        changed: Callable[[], None],
    ) -> None:
        self.tag, self.public, self.events, self.clock = tag, public, events, clock
        self._deliver, self.changed = deliver, changed
        self.bookmark = Bookmark()
        self.copies: list[RelayCopy] = []  # those to listen to first
        self.listeners: list[RelayCopy] = []  # they send each message; the others may be polled
        self.signallers: list[RelayCopy] = []
        self.turn = asyncio.Lock()  # so that two relays are not asked for the same at once
        self.kept: dict[str, NostrEvent] = {}  # the newest last
        self.unsent: set[str] = set()
        self.last_own = ""
        self.ids: dict[str, list[str]] = {}  # of the events known to carry a message
        self.found_any = False
        self.most_at_once: int | None = None  # events that are taken from one answer
        self._renewed: dict[str, NostrEvent] = {}
        self._helpful: set[RelayCopy] = set()  # each may be the only one that some friend reaches
        self._promotions = 0
        self._signed_at = 0
        self.active_at = float("-inf")  # when a message was last made, or arrived unasked

    @property
    def busy(self) -> bool:
        """Whether messages are flowing. If not, listening to every relay costs next to nothing."""
        return not self.bookmark.young and time.monotonic() < self.active_at + BUSY_SECONDS

    @property
    def latest(self) -> int:
        return self.bookmark.spans[-1][1] if self.bookmark.spans else 0

    def choose_listeners(self) -> None:
        def trouble(copy: RelayCopy) -> tuple[bool, bool]:
            return copy.failed or copy.relay.deaf, copy.relay.given_up

        before = self.listeners, self.signallers
        self.signallers = sorted(self.copies, key=trouble)[:2]
        self.listeners = self.signallers[: 2 if self._promotions > 1 else 1]
        for copy in self.copies:
            spare = copy.live and self.busy and copy not in self.listeners
            if spare or before != (self.listeners, self.signallers):
                copy.relay.look_again()

    def start_again(self, bookmark: Bookmark) -> None:
        """Read everything again, since what was refused or crowded out may be wanted now."""
        self.bookmark = bookmark
        self.events.forget()
        for event in self.kept.values():
            self.events.trust(event)
        for copy in self.copies:
            copy.behind, copy.spans = True, []
            copy.relay.look_again()

    def next_time(self, now: int, ahead: int = FAR_AHEAD) -> int:
        """Later than every event so far, which is where readers look, bar those too far ahead."""
        times = [self._signed_at, *self.bookmark.latest.values()]
        times += [self.kept[key].time for key in self.unsent]
        times += [last for _first, last in self.bookmark.spans]
        return max([now, *(each + 1 for each in times if each < now + ahead)])

    def sign(self, text: str) -> NostrEvent:
        self._signed_at = self.next_time(self.clock.now())
        return self.events.sign(STORED, text, self._signed_at)

    def renew(self, key: str, now: int, ahead: int) -> NostrEvent:
        """A fresh event for a kept message. Relays that need one at the same time share it."""
        event = self._renewed.get(key)
        if not (event and now - 60 <= event.time <= now + ahead):
            self._signed_at = self.next_time(now, ahead)
            event = self._renewed[key] = self.events.renew(self.kept[key].message, self._signed_at)
        return event

    def add(self, event: NostrEvent, unsent: bool) -> None:
        self.kept[event.key] = event
        if unsent:
            self.unsent.add(event.key)
            self.last_own = event.key
            self.active_at = time.monotonic()
            for copy in self.copies:
                copy.owed.add(event.key)
        elif self.copies:
            asyncio.get_event_loop().call_later(GRACE_SECONDS, self._pass_on, event.key)

    def drop(self, key: str) -> None:
        for each in (self.kept, self.ids, self._renewed):
            each.pop(key, None)
        self.unsent.discard(key)
        for copy in self.copies:
            copy.refused.pop(key, None)
            for keys in (copy.has, copy.doubted, copy.owed):
                keys.discard(key)

    def ids_of(self, keys: Iterable[str]) -> list[str]:
        kept = [self.kept[key] for key in keys if key in self.kept]
        return sorted({each for event in kept for each in (event.id, *self.ids.get(event.key, ()))})

    def carried_by(self, event: NostrEvent) -> None:
        others = [each for each in self.ids.get(event.key, []) if each != event.id]
        self.ids[event.key] = [*others, event.id][-MOST_IDS:]

    def take(self, copy: RelayCopy, answer: list[Fields], stored: bool, complete: bool) -> None:
        """What a relay has sent.

        `stored` if it was asked for: a relay may pass on what it does not keep. `complete` if
        nothing before it can have been missed.
        """
        authors = self.bookmark.authors
        allowed = [each for each in answer if not authors or each.get("pubkey") in authors]
        found, news = self.events.sift(allowed[: self.most_at_once], self.kept)
        news = [each for each in news if not authors or each.message.author in authors]
        news = [each for each in news if each.kind == STORED or not stored]
        found = [each for each in found if each.kind == STORED]
        fresh = {each.key for each in news}
        for event in found:
            if event.key in self.kept or event.key in fresh:
                self.carried_by(event)
                if stored or event.message.author != self.public or event.key in fresh:
                    self._confirm(copy, event.key)
        self.found_any |= bool(found)
        if complete:
            self.bookmark.add(found)
            copy.spans = list(self.bookmark.spans)
        if found and not stored:
            self.active_at = time.monotonic()
        if news:
            self._deliver(news)
        self.changed()

    def lacks(self, copy: RelayCopy, keys: Iterable[str]) -> None:
        """The relay was asked for these, and has not got them. Then it may lack others too."""
        for key in keys:
            copy.owed.add(key)
            holder = next((each for each in self.copies if key in each.has), None)
            if holder and not any(key in each.has for each in self.listeners):
                self._promote(holder)
            elif not holder and key == self.last_own:
                self.unsent.add(key)
            if key in self.unsent:
                self.doubt(self.copies, [key])
        self.doubt([copy], self.kept)
        self.changed()

    def doubt(self, copies: Iterable[RelayCopy], keys: Iterable[str]) -> None:
        for copy in copies:
            if new := (self.kept.keys() & keys) - copy.has - copy.owed - copy.refused.keys():
                copy.doubted |= new
                copy.relay.look_again()

    def _promote(self, copy: RelayCopy) -> None:
        """Listen to this relay, since it has a message that none of the listened ones has."""
        self._helpful.update(self.listeners, [copy])
        self._promotions += 1
        self.copies.sort(key=lambda each: each is not copy)
        self.choose_listeners()

    def _confirm(self, copy: RelayCopy, key: str) -> None:
        copy.has.add(key)
        copy.refused.pop(key, None)
        for keys in (copy.doubted, copy.owed, self.unsent):
            keys.discard(key)

    def _pass_on(self, key: str) -> None:
        """Friends who share no relay with each other may each share one with this device."""
        if key in self.kept:
            self.doubt({*self.listeners, *self._helpful}, [key])
