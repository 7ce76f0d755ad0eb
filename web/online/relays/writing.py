"""Writing to one relay: each message that it lacks, one at a time, for as long as it takes them."""

import asyncio
import re
import time
from functools import partial
from typing import TYPE_CHECKING

from web.online.relays.events import NostrEvent
from web.online.relays.pacing import Pause
from web.online.relays.reading import in_turn
from web.online.relays.socket import RefusedError, Socket, within
from web.online.relays.topic import FAR_AHEAD, RelayCopy
from web.saves.tables import DAY, LIFETIME
from web.words.text import _

if TYPE_CHECKING:
    from web.online.relays.relay import Relay

SLIGHTLY = 10 * 60  # relays take an event that is this many seconds ahead
FAST_CLOCK = 3 * 60 * 60
TRIES = 4
_SLOW_DOWN = re.compile(r"\brate\b|slow down|too (fast|many|much)", re.IGNORECASE)


class Writing:
    """Sends messages to one relay, for as long as one connection lasts."""

    def __init__(self, relay: "Relay", socket: Socket) -> None:
        self._relay, self._socket = relay, socket
        self._idle, self._offered = False, asyncio.Event()
        self._sending: tuple[RelayCopy, NostrEvent] | None = None
        self._slow_down = Pause(2, longest=30)
        self._stores = False  # it has given back what it was sent
        self._too_old = LIFETIME - DAY  # in seconds, as far as is known

    def offer(self) -> None:
        """Send the most urgent message at once, unless another is on its way."""
        if self._idle and (due := self._most_urgent()):
            copy, key = due
            event, topic = copy.topic.kept[key], copy.topic
            now = topic.clock.now()
            # Readers look for a newcomer's message only after those that they have.
            overtaken = key in topic.unsent and event.time < topic.latest < now + FAR_AHEAD
            if overtaken or now - event.time >= self._too_old:
                event = topic.renew(key, now, FAR_AHEAD if overtaken else SLIGHTLY)
            self._idle = False
            self._publish(copy, event)
            self._offered.set()

    async def run(self) -> None:
        """Raises TimeoutError once the relay does not answer."""
        while True:
            self._idle = True
            self._offered.clear()
            self.offer()
            if await within(self._relay.write_pause.left or DAY, self._offered):
                assert self._sending
                await self._see_through(*self._sending)
                self._relay.changed()

    def _most_urgent(self) -> tuple[RelayCopy, str] | None:
        """Unsent messages in their order; then the others, this key's first, the newest first."""
        resting = bool(self._relay.write_pause.left)
        due = []
        for copy in filter(lambda copy: copy.answered and copy.owed, self._relay.copies):
            for at, (key, event) in enumerate(copy.topic.kept.items()):
                unsent, refused = key in copy.topic.unsent, key in copy.refused
                foreign = event.signer != copy.topic.public
                if key in copy.owed and (not resting or (unsent and not refused)):
                    due.append(((not unsent, refused, foreign, at if unsent else -at), copy, key))
        return min(due, key=lambda each: each[0])[1:] if due else None

    def _publish(self, copy: RelayCopy, event: NostrEvent) -> None:
        self._sending = copy, event
        self._socket.publish(event.id, event.json)

    async def _see_through(self, copy: RelayCopy, first: NostrEvent) -> None:
        topic, key, event = copy.topic, first.key, first
        for tried in range(1, 1 + (1 if self._relay.write_pause.left else TRIES)):
            if tried > 1:
                await topic.clock.check()
                if key not in copy.owed:
                    return
                # The site's time; then this device's; then what suits a fast clock.
                now = (topic.clock.now(), int(time.time()), int(time.time()) - FAST_CLOCK)
                self._publish(copy, event := topic.renew(key, now[tried - 2], SLIGHTLY))
            why = await self._outcome(copy, event)
            if not why:
                if event.time - first.time > SLIGHTLY:
                    self._too_old = min(self._too_old, event.time - first.time)
                copy.owed.discard(key)
                copy.refused.pop(key, None)
                self._slow_down.reset()
                self._relay.write_pause.reset()
                return
            if _SLOW_DOWN.search(why):
                self._slow_down.begin()
                if self._slow_down.times > 2 * TRIES and key in topic.kept:
                    copy.refused[key] = why
                await asyncio.sleep(self._slow_down.left)
                return
        if key in topic.kept:
            copy.refused[key] = why
        if key not in topic.unsent:
            copy.owed.discard(key)
        if not self._relay.write_pause.left:
            self._relay.write_pause.begin()

    async def _outcome(self, copy: RelayCopy, event: NostrEvent) -> str:
        """Empty if the relay has it, as far as matters; else why not."""
        why = _("messages are taken but not kept")
        try:
            try:
                await self._socket.taken()
            except TimeoutError:
                self._relay.suspect()
                self._stores, why = False, _("no answer")
            if event.key in copy.topic.kept:
                copy.topic.carried_by(event)
            for wait in (0, 1):  # some relays say OK a moment before they have stored it
                await asyncio.sleep(wait)
                if self._needs_proof(copy, event):
                    await in_turn(copy, self._socket, partial(self._read_back, copy, event))
                if self._stores:
                    return ""
        except RefusedError as refusal:
            return str(refusal) or _("no reason given")
        return why

    def _needs_proof(self, copy: RelayCopy, event: NostrEvent) -> bool:
        return event.key in copy.topic.unsent or not self._stores

    async def _read_back(self, copy: RelayCopy, event: NostrEvent) -> None:
        if self._needs_proof(copy, event):  # another relay may have given it back by now
            answer = await self._socket.query([{"ids": [event.id]}])
            copy.topic.take(copy, answer, stored=True, complete=False)
            self._stores = any(each.get("id") == event.id for each in answer)
