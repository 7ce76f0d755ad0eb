"""Calling the other people at one table, when it waits for them and they are away.

The device whose own move brought that about calls at once. The others wait, each for a time of its
own, and call only if nobody has said by then that it is done.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable

from scout.online import calls
from scout.online.calls import Call, CallReason
from scout.online.table import OnlineTable
from scout.online.visit import Visit
from web.online.notifications import ntfy
from web.online.notifications.ntfy import PushError, PushFault
from web.online.relays.channel import Connection
from web.platform.online.notifier import Notifier

DUTY_SECONDS = 3  # for a hidden tab to deal or move its bot by itself
STAND_BY_SECONDS, SEAT_SECONDS = 7, 3  # the others' wait, and how much longer each seat's is
RECHECK_SECONDS = 25  # whether someone who was here has gone
RETRY_SECONDS = 60
HOUR = 60 * 60


class Caller:
    def __init__(
        self, table: OnlineTable, visit: Visit, notifier: Notifier, failed: Callable[[int], None]
    ) -> None:
        """`failed` is told the seat of someone whom the server could not be asked to call."""
        self._table, self._visit, self._notifier, self._failed = table, visit, notifier, failed
        self._connection = Connection()
        self._times: dict[Call, float] = {}  # when to consider each that is due
        self._mine: set[Call] = set()
        self._resting_until = 0.0  # meanwhile, calls are left to the others
        self._timer: asyncio.TimerHandle | None = None
        self._posts: set[asyncio.Future[None]] = set()

    def update(self, connection: Connection) -> None:
        """After every change."""
        self._connection, status, now = connection, self._visit.status, time.monotonic()
        due = calls.due(self._table.device, status) if self._notifier.server else []
        self._times = {call: self._times[call] for call in due if call in self._times}
        self._mine &= self._times.keys()
        for call in set(due) - self._times.keys():
            if connection.sent:
                self._times[call] = now + STAND_BY_SECONDS + SEAT_SECONDS * (status.you or 0)
            else:  # it came with something that this device has just said
                self._mine.add(call)
                self._times[call] = now + DUTY_SECONDS * (call.reason is CallReason.DUTY)
        self._schedule()

    def hurry(self) -> None:
        """The page is being hidden or closed, and may never run again."""
        if self._connection.connected and time.monotonic() >= self._resting_until:
            for call in [each for each in self._mine if not self._visit.is_here(each.key)]:
                self._make(call)

    def nudge(self, seat: int) -> None:
        """Once an hour at most, whoever asks."""
        status, device = self._visit.status, self._table.device
        moment = status.game.decision, int(time.time() // HOUR)
        for call in calls.to(device, status, seat, CallReason.NUDGE, moment):
            if self._notifier.server and not self._visit.is_here(call.key):
                self._make(call)

    def close(self) -> None:
        for work in filter(None, [self._timer, *self._posts]):
            work.cancel()

    def _schedule(self, soonest: float = 0) -> None:
        if self._timer:
            self._timer.cancel()
        # Until the move has reached a relay, the person would come and find nothing.
        if self._times and self._connection.connected and self._connection.sent:
            wait = max(min(self._times.values()), self._resting_until) - time.monotonic()
            self._timer = asyncio.get_event_loop().call_later(max(wait, soonest), self._consider)

    def _consider(self) -> None:
        now = time.monotonic()
        if self._visit.find_out_who_is_here():
            for call in [call for call, at in self._times.items() if at <= now]:
                if self._visit.is_here(call.key):
                    self._times[call] = now + RECHECK_SECONDS
                else:
                    self._make(call)
        self._schedule(soonest=0.5)

    def _make(self, call: Call) -> None:
        posting = ntfy.publish(self._notifier, call.topic, call.reason)
        self._posts.add(task := asyncio.ensure_future(self._see_through(call, posting)))
        task.add_done_callback(self._posts.discard)
        self._table.say(call.made)  # now, as the page may be gone before the server answers

    async def _see_through(self, call: Call, posting: Awaitable[object]) -> None:
        """Send the call. Try once more if the failure may pass and the person is awaited."""
        decision = self._table.status.game.decision
        if await self._fault(call, posting) in (PushFault.UNREACHABLE, PushFault.BUSY):
            await asyncio.sleep(RETRY_SECONDS)
            if decision == self._table.status.game.decision and not self._visit.is_here(call.key):
                await self._fault(call, ntfy.publish(self._notifier, call.topic, call.reason))

    async def _fault(self, call: Call, posting: Awaitable[object]) -> PushFault | None:
        try:
            await posting
        except PushError as error:
            rest = HOUR if error.fault is PushFault.USED_UP else RETRY_SECONDS
            self._resting_until = time.monotonic() + rest
            self._schedule()
            if call.key in (keys := self._table.status.keys):
                self._failed(keys.index(call.key))
            return error.fault
        return None
