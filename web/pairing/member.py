"""This device's part in one group: it hears the others' letters, and writes its own."""

import asyncio
import time
from collections.abc import Callable

from scout.online.digest import digest
from scout.online.messages import Message
from web.online.relays.channel import Channel, Connection
from web.online.relays.relays import Relays
from web.pairing import inbox, items, letters, numbers
from web.pairing.letters import Letter, Say
from web.pairing.outbox import Outbox
from web.saves import pairing
from web.saves.pairing import UNPAIRED, Group
from web.ui.context import Context

SECONDS_A_MESSAGE = 1.0  # relays are run by volunteers
GAP_SECONDS = 15.0  # for a missing letter to arrive by itself
ASK_SECONDS = 10 * 60  # between two requests for what is missing
KEPT_OWN = 12  # of its last messages, to put back at a relay that has lost them
KEPT_PARTS = 60  # of letters that are not yet whole


class Member:
    """A channel's `Reader`. All that it knows is in storage, where another tab may change it."""

    def __init__(
        self, context: Context, relays: Relays, group: Group, on_change: Callable[[list[str]], None]
    ) -> None:
        """`on_change` is given the secrets of any groups that others have gone on to."""
        self._context, self._storage, self._on_change = context, context.saves.storage, on_change
        self._id = group.id
        self.outdated = False  # another device speaks a newer version
        self.outbox = Outbox(self._storage, group.id)
        self.outbox.look_at_all()
        tag = digest("pairing tag", group.secret, size=16)
        cipher_key = digest("pairing cipher", group.secret, size=32)
        self._channel = Channel(relays, self._storage, group.id, tag, cipher_key, group.key)
        self._me = letters.device(self._channel.public)
        stored = self._channel.stored()
        self._own = [each for each in stored if each.author == self._channel.public]
        self._parts = [each for each in stored if each not in self._own]
        self._resting_until = 0.0
        self._gap_since: float | None = None
        self._timer: asyncio.Handle | None = None
        self._channel.open(self)

    @property
    def group(self) -> Group | None:
        return pairing.load(self._storage, self._id)

    @property
    def connection(self) -> Connection:
        return self._channel.connection

    @property
    def sending(self) -> bool:
        due = self.outbox.next_due
        return not self.connection.sent or (due is not None and due <= time.monotonic())

    def close(self) -> None:
        self._channel.close()
        if self._timer:
            self._timer.cancel()

    def forget(self) -> None:
        self.close()
        self._channel.forget()
        self.outbox.forget()
        self._storage.remove(pairing.GROUPS + self._id)

    def written(self, key: str) -> None:
        if key.startswith(items.SHARED):
            self.outbox.look_at(key)
            self._wake_at(time.monotonic())

    def storage_changed(self, key: str) -> None:
        self._channel.storage_changed(key)

    def hurry(self) -> None:
        """Send now, since the page may be about to close or the player is waiting."""
        self.outbox.hurry()
        self._resting_until = 0.0
        self._step()

    def ask_again(self) -> None:
        if group := self.group:
            pairing.store(self._storage, numbers.asking(group, int(time.time())))
            self.hurry()

    # As the channel's reader

    def received(self, messages: list[Message]) -> None:
        group = self.group
        if group is None or group.leaving == UNPAIRED:
            return
        self.outdated |= any(map(letters.is_newer, messages))
        theirs = [each for each in messages if each.author != self._channel.public]
        whole, self._parts = letters.read([*self._parts, *theirs])
        # Lists of what a device has are read first, since the same batch may hold the answer.
        for device, letter in whole:
            lists = letter.say in (Say.HAVE, Say.ASK) and not letter.leaving
            if lists and not numbers.has_heard(group, device, letter.number):
                self.outbox.answer(letter.have)
            group = numbers.hearing(group, self._me, device, letter)
        changed, full = inbox.take_in(self._storage, self.outbox, [e.contents for _, e in whole])
        pairing.store(self._storage, group._replace(full=group.full or full))
        self._keep()
        if changed:
            self._context.rewritten(changed)
        self._wake_at(time.monotonic())
        if whole or self.outdated:
            self._on_change([e.leaving for _, e in whole if e.leaving not in ("", UNPAIRED)])

    def signalled(self, message: Message) -> None:
        """Devices send no signals."""

    def connection_changed(self) -> None:
        self._wake_at(time.monotonic())
        self._on_change([])

    def _wake_at(self, when: float) -> None:
        if self._timer:
            self._timer.cancel()
        delay = max(when - time.monotonic(), 0)  # Pyodide refuses a time in the past
        self._timer = asyncio.get_event_loop().call_later(delay, self._step)

    def _step(self) -> None:
        """One letter at a time, each once the last has been read back."""
        group, connection, now = self.group, self.connection, time.monotonic()
        if group is None or not (connection.connected and connection.sent):
            return
        if now < self._resting_until:
            self._wake_at(self._resting_until)
            return
        ask_at = self._ask_at(group, now)
        if ask_at is not None and ask_at <= now:
            group, self._parts, self._gap_since = numbers.asking(group, int(time.time())), [], None
        was_sending = self.sending
        due = [] if group.leaving else self.outbox.take(only_urgent=not group.others)
        times = [each for each in (self.outbox.next_due, ask_at) if each is not None]
        if due or group.to_say:
            self._send(group, due)
        elif times and not group.leaving:
            self._wake_at(max(min(times), now + 0.1))
        if was_sending != self.sending:
            self._on_change([])

    def _ask_at(self, group: Group, now: float) -> float | None:
        if group.leaving or group.full or not numbers.has_gap(group):
            self._gap_since = None
            return None
        self._gap_since = self._gap_since or now
        rested = min(group.asked - time.time(), 0) + ASK_SECONDS
        return max(self._gap_since + GAP_SECONDS, now + rested)

    def _send(self, group: Group, due: list[items.Item]) -> None:
        have = self.outbox.listing() if group.to_say in (Say.HAVE, Say.ASK) else ""
        letter = Letter(
            group.sent + 1,
            group.latest,
            group.gone,
            group.to_say,
            items.join(due),
            have,
            group.leaving,
        )
        written = [self._channel.sign(text) for text in letters.write(letter)]
        self._own = [*self._own, *written][-max(KEPT_OWN, len(written)) :]
        pairing.store(self._storage, group._replace(sent=letter.number, to_say=""))
        self.outbox.add(due)
        self._keep()
        self._resting_until = time.monotonic() + SECONDS_A_MESSAGE * len(written)

    def _keep(self) -> None:
        self._channel.keep([*self._own, *self._parts[-KEPT_PARTS:]])
