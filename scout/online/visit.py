"""A person's time at a table: all that depends on who is here, and on how long it has been."""

from collections.abc import Callable
from contextlib import suppress
from math import ceil
from typing import cast

from scout.errors import ScoutError
from scout.online import lobby, seats, statements
from scout.online.clock import SECONDS, Clock, Now, Wait
from scout.online.messages import Message
from scout.online.presence import Presence, Why
from scout.online.statements import Kind, Statement, statement
from scout.online.status import Role, Status
from scout.online.table import OnlineTable

LIVE = SECONDS["live"]
CLOCKS_DIFFER = 10  # seconds; with more than this left, a person cannot fairly have been replaced


class Visit:
    def __init__(
        self,
        table: OnlineTable,
        signal: Callable[[str], None],
        now: Callable[[], Now],
        waits: tuple[Wait, ...] = (),
        last_here: int = 0,
    ) -> None:
        """`signal` sends a message that is not stored. The last two are from the last visit."""
        self._table, self._device, self._signal, self._now = table, table.device, signal, now
        self.clock, self.last_here = Clock(waits), last_here
        self._presence = Presence(table.device.me, self._say_here)
        self._shown = self._here = self._connected = self._sent = False
        self._announced_seated: bool | None = None  # None until it has said that it is here
        self._arriving = self._alone_on_return = self._in_time = False
        self._votes: dict[tuple[str, int], float] = {}  # when I gave each, by decision and seat
        self._moved: dict[int, tuple[int | None, int | None]] = {}  # as claimed, and as seen
        self._reported: dict[str, float] = {}  # when others began to wait, by decision

    @property
    def status(self) -> Status:
        status, now = self._table.status, self._now()
        game, present = status.game, self._presence.others | {self._device.me}
        here = frozenset(seat for seat, key in enumerate(status.keys) if key in present)
        left = {seat: _rounded(self._time_left(status, seat, now)) for seat in game.holding_up}
        overdue = [seat for seat in left if not left[seat] and seat != status.you]
        return status._replace(
            here=here if self._here and self._connected and status.version > 1 else None,
            time_left=left,
            moved=tuple(self._moved.get(seat, (0, at))[1] for seat, at in enumerate(game.dated)),
            overdue=tuple(overdue) if status.role is Role.PLAYING and self._connected else (),
        )

    def show(self, shown: bool, visible: bool) -> None:
        """Whether one of the table's screens is up, and whether the page can be seen."""
        here, now = shown and visible, self._now()
        if here and not self._here:  # until somebody turns out to be here
            self._alone_on_return = now.date - self.last_here >= LIVE
        elif self._here and not here:
            self.tick()
            self.signal(statement(Kind.AWAY))
            self._announced_seated = None
        self._shown, self._here = shown, here
        self.tick()

    def connect(self, connected: bool, sent: bool) -> None:
        """Whether it is up to date, and whether all that it has said has been sent."""
        if not connected:
            self._announced_seated = None
        self._connected, self._sent = connected, sent

    def tick(self) -> None:
        """To be called after every change, and once a second while the table is shown."""
        status, now = self._table.status, self._now()
        self._table.note(self._connected, self._shown)
        sure = self._connected and self._sent
        self.clock.update(status.game.decision, list(status.game.holding_up), now, sure, self._here)
        self._date_moves(status, now)
        # A hidden tab that keeps running has not left. One that was frozen has.
        if self._here or (self._shown and now.date - self.last_here < LIVE):
            self.last_here = int(now.date)
        if self._here and self._connected:
            self._announce(status, now)
            self._presence.tick(now.steady, self._device.me in status.keys)
            if sure and (said := self._due(status, now)):
                self._table.say(*said)

    def hear(self, message: Message) -> Statement | None:
        """A signal, if it is one from somebody with a seat."""
        said, status, now = None, self._table.status, self._now().steady
        with suppress(ScoutError):
            said = statements.parse(statements.read(message.text)[0])
        if said and said.kind is Kind.HERE:
            # Someone with no seat is answered, but is not counted as here.
            seated = message.author in status.keys or not status.started
            author = message.author if seated else self._device.me
            self._presence.heard(author, cast(Why, said.fields[0]), now)
            if seated and int(said.fields[1]):
                self._reported = {status.game.decision: now - int(said.fields[1])}
        elif said and said.kind is Kind.WHO:
            self._say_here("answering")
        elif said and said.kind is Kind.AWAY:
            self._presence.left(message.author, now)
        return said if message.author in status.keys else None

    def signal(self, said: Statement) -> None:
        if self._device.me in self._table.status.keys:
            self._signal(statements.write([said], self._device.version))

    def ask_who_is_here(self) -> None:
        self._presence.ask(self._now().steady)

    def find_out_who_is_here(self) -> bool:
        """Whether `is_here` can be trusted yet. A device that is itself away has to ask."""
        now = self._now().steady
        if not self._here and self._presence.stale(now):
            self._presence.ask(now)
            self.signal(statement(Kind.WHO))
        return self._presence.known(now)

    def is_here(self, key: str) -> bool:
        return self._presence.answered(key, self._now().steady)

    def start_game(self) -> None:
        self._table.say(*self._start(self.status))

    def _announce(self, status: Status, now: Now) -> None:
        """Say that we are here: on arriving, on connecting again, and on getting a seat."""
        seated = self._device.me in status.keys
        if self._announced_seated is not seated and status.role is not Role.LOOKING:
            self._arriving |= self._announced_seated is None
            self._announced_seated = seated
            self._presence.ask(now.steady)

    def _date_moves(self, status: Status, now: Now) -> None:
        """By this device's clock if it saw the move come in, since the mover's may be wrong."""
        for seat, claimed in enumerate(status.game.dated):
            if seat not in self._moved or self._moved[seat][0] != claimed:
                seen = seat in self._moved and self._connected and self._here
                self._moved[seat] = claimed, int(now.date) if seen else claimed

    def _say_here(self, why: Why) -> None:
        status, now = self._table.status, self._now()
        if self._here and (why == "asking" or self._device.me in status.keys):
            waits = [self.clock.waited(s, status.game.pace, now) for s in status.game.holding_up]
            seconds = min(int(max(waits, default=0)), SECONDS["slow"])
            self._signal(statements.write([statement(Kind.HERE, "", why, seconds)]))

    def _due(self, status: Status, now: Now) -> list[Statement]:
        known, stage = self._presence.known(now.steady), self._device.stage
        arriving, self._arriving = self._arriving, self._arriving and not known
        if not status.started or self._presence.others.intersection(status.keys):
            self._alone_on_return = False
        if status.role is Role.SEATED:
            return self._start(self.status) if self._starts_by_itself(status, now, known) else []
        if status.game.over:
            return []
        if status.role is Role.REPLACED and (arriving or self._in_time):
            self._in_time = False
            return seats.take_back(stage, self._device.me)
        if status.role is not Role.PLAYING or status.you is None:
            return []
        self._in_time = self._time_left(status, status.you, now) > CLOCKS_DIFFER
        if known and self._alone_on_return:
            self._alone_on_return = False
            if status.game.pace == "live":
                return [statement(Kind.PACE, stage.start, 1, "slow")]
        agreed = [seat for seat in status.game.holding_up if self._agreed_on_bot(status, seat, now)]
        said: list[Statement] = []
        for seat in agreed:  # each step leads on from the last
            said.append(statement(Kind.SEAT, said[-1].id if said else stage.id, seat, seats.BOT))
        return said

    def _agreed_on_bot(self, status: Status, seat: int, now: Now) -> bool:
        """Whether all who are here want the bot. One who does not answer has a decision's time."""
        voters = status.game.voters[seat]
        if status.you not in voters:
            return False
        since = self._votes.setdefault((status.game.decision, seat), now.steady)
        silent = set(status.people) - {seat, *voters, *status.game.left}
        here = [each for each in silent if status.keys[each] in self._presence.others]
        all_absent = not here and self._presence.known(now.steady)
        return not silent or all_absent or now.steady - since >= LIVE

    def _starts_by_itself(self, status: Status, now: Now, known: bool) -> bool:
        """A rematch that all have answered, or a table that is ready while its creator is away."""
        table, creator = status.lobby, self._device.invitation.creator
        if status.version == 1 or len(status.people) < 2:
            return False
        back = self._device.notes.authors(Kind.AGAIN)
        agreed = [s for s in status.people if s in table.ready or status.keys[s] in back]
        everyone = set(status.people) - {table.creator} <= set(agreed)
        if table.rematch:
            all_here = len(self.status.here or ()) == len(status.people)
            return everyone and not table.expected and (known or all_here)
        away = known and self._presence.away_for(creator, now.steady) >= LIVE
        return away and (everyone or len(status.keys) == lobby.SEATS)

    def _start(self, status: Status) -> list[Statement]:
        pace = status.lobby.pace
        if pace == "auto":
            pace = "live" if set(status.people) <= (status.here or set()) else "slow"
        return lobby.start(self._device.history, self._device.me, pace)

    def _time_left(self, status: Status, seat: int, now: Now) -> float:
        game = status.game
        waited = self.clock.waited(seat, game.pace, now)
        if seat == status.you:  # the others may have begun to count before I came
            waited = max(waited, now.steady - self._reported.get(game.decision, now.steady))
            moved = [time for _, time in self._moved.values() if time]
            if game.pace == "slow" and moved:
                waited = max(waited, now.date - max(moved))
        return SECONDS[game.pace] - waited


def _rounded(seconds: float) -> int:
    """To the minute while there are hours, so that a slow table is not drawn every second."""
    step = 60 if seconds > 60 * 60 else 1
    return max(0, ceil(seconds / step) * step)
