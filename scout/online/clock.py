"""How long this device has waited for each person.

Two devices' clocks cannot be compared, but durations can. So each counts for itself, from when it
was sure that a decision was due. At a live table it counts only while it is connected and watching.
"""

from typing import Literal, NamedTuple

GamePace = Literal["live", "slow"]
SECONDS: dict[GamePace, int] = {"live": 90, "slow": 3 * 24 * 60 * 60}


class Now(NamedTuple):
    date: float  # in seconds since 1970, which may be wrong or be put right
    steady: float  # from a clock that only runs forwards, for as long as the page is open


class Wait(NamedTuple):
    decision: str
    seat: int
    since: int  # the date at which it was first seen
    watched: float = 0.0  # seconds


class Clock:
    def __init__(self, waits: tuple[Wait, ...] = ()) -> None:
        self.waits = waits
        self._watching_since: float | None = None

    def update(self, decision: str, seats: list[int], now: Now, sure: bool, here: bool) -> None:
        """`sure`: this device is up to date, and all that it has said has been sent."""
        before, self._watching_since = self._watching_since, now.steady if sure and here else None
        passed = now.steady - before if before is not None and sure else 0.0
        kept = {wait.seat: wait for wait in self.waits if wait.decision == decision}
        self.waits = tuple(
            kept[seat]._replace(watched=kept[seat].watched + passed)
            if seat in kept
            else Wait(decision, seat, int(now.date))
            for seat in seats
            if seat in kept or sure
        )

    def waited(self, seat: int, pace: GamePace, now: Now) -> float:
        for wait in self.waits:
            if wait.seat == seat:
                return wait.watched if pace == "live" else max(0, now.date - wait.since)
        return 0.0
