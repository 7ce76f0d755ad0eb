"""Reading one relay for every channel: what is new, and whether it still has what it was given."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from functools import partial
from typing import TYPE_CHECKING

from web.online.relays.events import SIGNAL, STORED
from web.online.relays.pacing import Pause
from web.online.relays.socket import Fields, Filter, RefusedError, Socket, within
from web.online.relays.topic import RelayCopy
from web.saves.tables import DAY
from web.words.text import _

if TYPE_CHECKING:
    from web.online.relays.relay import Relay

TICK = 4.0  # seconds
POLL_SECONDS = 8.0
SAMPLE_SECONDS = 30.0  # between one channel's sample and the next's
RESAMPLE_SECONDS = 6 * 60 * 60
TURN_SECONDS = 1.0  # for which a relay that says nothing holds up the others
MOST_FILTERS = 10  # in one request
FULL_PAGE = 50  # a relay that gives this many events may be holding more back
MOST_PAGES = 20
IDS_AT_ONCE = 20
TRIES = 3

Work = Callable[[], Coroutine[None, None, None]]


async def in_turn(copy: RelayCopy, socket: Socket, work: Work) -> None:
    """One relay after another, so that each is asked only for what the last has not given."""
    task = None
    try:
        async with copy.topic.turn:
            task = asyncio.ensure_future(work())
            await asyncio.wait([task], timeout=TURN_SECONDS)
            while not task.done() and time.monotonic() - socket.answered_at < TURN_SECONDS:
                await asyncio.wait([task], timeout=TURN_SECONDS)
        await task
    finally:
        if task and not task.cancel() and not task.cancelled():
            task.exception()  # its socket has gone, so nobody else will look


class Reading:
    """A socket's `Listener`, for as long as one connection lasts."""

    def __init__(self, relay: "Relay", socket: Socket) -> None:
        self._relay, self._socket = relay, socket
        self.look = asyncio.Event()
        self._subscription, self._subscribed = "", list[Filter]()
        self._subscribe_pause = Pause(2)
        self._most_filters, self._signal_refused = MOST_FILTERS, False
        self._sample_at = time.monotonic() + TICK

    async def run(self) -> None:
        """Raises TimeoutError once the relay does not answer."""
        while True:
            self.look.clear()
            await self._subscribe()
            if due := self._next():
                await self._try(*due)
            elif self._signal_refused and self._relay.copies:  # relays mind their time the most
                self._signal_refused = False
                await self._relay.copies[0].topic.clock.check()
            else:
                await within(TICK if self._has_plans() else RESAMPLE_SECONDS, self.look)

    def arrived(self, event: Fields, subscription: str) -> None:
        tags = event.get("tags")
        for copy in list(self._relay.copies):
            if isinstance(tags, list) and ["t", copy.topic.tag] in tags:
                complete = subscription == self._subscription and copy.live and not copy.behind
                copy.topic.take(copy, [event], stored=False, complete=complete)

    def ended(self, subscription: str) -> None:
        if subscription == self._subscription:
            self._refuse_subscription()
            self.look.set()

    def signal_refused(self) -> None:
        self._signal_refused = True
        self.look.set()

    def _has_plans(self) -> bool:
        return any(
            not copy.live or copy.read_pause.times or copy.sampled_at is None
            for copy in self._relay.copies
        )

    def _next(self) -> tuple[RelayCopy, Work] | None:
        now = time.monotonic()
        ready = [copy for copy in self._relay.copies if not copy.read_pause.left]
        ready.sort(key=lambda copy: -copy.topic.latest)
        for copy in ready:
            # While messages flow, a poll would mostly find those that are on their way anyhow.
            flowing = now - copy.topic.active_at < TICK
            due = not copy.live and now - copy.read_at >= POLL_SECONDS * (4 if flowing else 1)
            if copy.behind or copy.wants_all or due:
                return copy, partial(in_turn, copy, self._socket, partial(self._catch_up, copy))
        for copy in ready:
            if copy.doubted:
                return copy, partial(self._check, copy, sorted(copy.doubted)[:IDS_AT_ONCE])
        for copy in ready if now >= self._sample_at else ():
            if copy.sampled_at is None or now - copy.sampled_at > RESAMPLE_SECONDS:
                return copy, partial(self._sample, copy)
        return None

    async def _try(self, copy: RelayCopy, work: Work) -> None:
        try:
            await work()
        except RefusedError as refusal:
            self._most_filters = max(self._most_filters // 2, 1)  # in case that was why
            copy.read_pause.begin()
            if copy.read_pause.times >= TRIES:
                copy.read_refusal = str(refusal) or _("no reason given")
        else:
            copy.read_pause.reset()
            copy.read_refusal = ""
        self._relay.changed()

    async def _subscribe(self) -> None:
        """One subscription names every channel. A channel that it leaves out is polled."""
        copies = self._relay.copies
        signalling = [copy for copy in copies if copy in copy.topic.signallers]
        live = [copy for copy in copies if copy in copy.topic.listeners or not copy.topic.busy]
        wanted: list[Filter] = [
            {"kinds": [kind], "#t": sorted({copy.topic.tag for copy in some})}
            for kind, some in ((STORED, live), (SIGNAL, signalling))
            if some
        ]
        if self._subscribe_pause.left:
            return
        if wanted != self._subscribed:
            try:
                new = await self._socket.subscribe(wanted) if wanted else ""
            except RefusedError:
                self._refuse_subscription()
                return
            self._replace(new, wanted)
        self._relay.deaf = False
        for copy in copies:
            copy.behind |= copy in live and not copy.live
            copy.live = copy in live

    def _replace(self, subscription: str, filters: list[Filter]) -> None:
        if self._subscription:
            self._socket.unsubscribe(self._subscription)
        self._subscription, self._subscribed = subscription, filters

    def _refuse_subscription(self) -> None:
        self._replace("", [])
        self._subscribe_pause.begin()
        self._relay.deaf = True
        for copy in self._relay.copies:
            copy.live = False
        self._relay.changed()

    async def _catch_up(self, copy: RelayCopy) -> None:
        topic, bookmark = copy.topic, copy.topic.bookmark
        # A newcomer known to one relay must not hide an earlier one who is known only to another.
        spans = copy.spans if bookmark.young else bookmark.spans
        everything = copy.wants_all
        filters = bookmark.unread(
            {"kinds": [STORED], "#t": [topic.tag]}, [] if everything else spans
        )
        answer = []
        for at in range(0, len(filters), most := self._most_filters):
            answer += await self._read(filters[at : at + most])
        if bookmark is not topic.bookmark:  # other authors are wanted now
            return
        first = not copy.answered
        copy.answered, copy.behind = True, False
        copy.wants_all &= not everything
        copy.read_at = time.monotonic()
        self._relay.answers()
        topic.take(copy, answer, stored=True, complete=True)
        if first:
            unseen = not any(topic.last_own in each.has for each in topic.copies)
            topic.doubt([copy], topic.unsent | ({topic.last_own} if unseen else set()))
            await self._check(copy, sorted(copy.doubted)[:IDS_AT_ONCE])
            self._relay.offer()

    async def _read(self, filters: list[Filter]) -> list[Fields]:
        page = await self._socket.query(filters)
        if len(page) < FULL_PAGE:
            return page
        if len(filters) > 1:  # there is no telling which was cut short
            return [event for each in filters for event in await self._read([each])]
        found: dict[str, Fields] = {}
        for _page in range(MOST_PAGES):
            before = len(found)
            found |= {str(event.get("id")): event for event in page}
            times = [at for event in page if type(at := event.get("created_at")) is int]
            if len(times) < FULL_PAGE or len(found) == before:
                break
            # To some relays, "until" means "before".
            page = await self._socket.query([filters[0] | {"until": min(times) + 1}])
        return list(found.values())

    async def _check(self, copy: RelayCopy, keys: list[str]) -> None:
        topic = copy.topic
        if ids := topic.ids_of(keys):
            topic.take(copy, await self._socket.query([{"ids": ids}]), stored=True, complete=False)
        copy.doubted -= set(keys)
        if missing := [key for key in keys if key in topic.kept and key not in copy.has]:
            topic.lacks(copy, missing)
            self._relay.offer()

    async def _sample(self, copy: RelayCopy) -> None:
        """Ask for the newest message, which may not have arrived, and the oldest, which expires
        first.
        """
        topic, kept = copy.topic, list(copy.topic.kept)
        if copy.sampled_at is not None:
            copy.has.clear()
        copy.sampled_at = time.monotonic()
        old = [key for key in kept[:1] if topic.kept[key].time < topic.clock.now() - DAY]
        newest = [topic.last_own] if topic.last_own in kept else kept[-1:]
        if keys := [key for key in {*old, *newest} if key not in copy.has | copy.owed]:
            self._sample_at = time.monotonic() + SAMPLE_SECONDS
            await self._check(copy, keys)
