"""What online play downloads, in Chromium, through eight relays on this machine."""

import json

from playwright.sync_api import WebSocket

from tools.harness import friends
from tools.harness.table import TablePage

RELAYS, PEOPLE, TABLES = 8, 5, 16
MOVES = 6  # at each of the tables that stay open
WATCH_MS = 20_000  # after coming back


class Meter:
    """The bytes in the websocket messages that a page has received, before any compression."""

    def __init__(self, person: TablePage) -> None:
        self.total = 0
        self.events: dict[str, int] = {}
        person.page.on("websocket", self._watch)

    def _watch(self, socket: WebSocket) -> None:
        socket.on("framereceived", self._count)

    def _count(self, frame: str | bytes) -> None:
        self.total += len(frame.encode() if isinstance(frame, str) else frame)
        if (said := json.loads(frame))[0] == "EVENT":
            self.events[said[2]["id"]] = len(frame)


def main() -> None:
    with friends.world(relay_count=RELAYS) as (person, _relays):
        people = [person("") for _ in range(PEOPLE)]
        meters = [Meter(each) for each in people]
        friends.start(people[0], people[1:])
        friends.play(people)
        most = max(meters, key=lambda meter: meter.total)
        print(
            f"A game of {PEOPLE} people, to the device that downloads most: {_kb(most.total)}; "
            f"one copy is {_kb(sum(most.events.values()))} in {len(most.events)} events",
            flush=True,
        )
        for each in people:
            each.page.context.close()
        _come_back(person(""), person(""))


def _come_back(me: TablePage, friend: TablePage) -> None:
    meter = Meter(me)
    for _ in range(TABLES):
        friends.start(me, [friend])
        friends.play([me, friend], moves=MOVES)
        for each in (me, friend):
            each.press("sheet", "menu")
            each.press("home")
    friend.page.context.close()
    me.page.wait_for_timeout(WATCH_MS)
    for label, come_back in ("Waking", _wake), ("Reloading", _reload):
        before = meter.total
        come_back(me)
        me.page.wait_for_timeout(WATCH_MS)
        print(f"{label} with {TABLES} tables and nothing new: {_kb(meter.total - before)}")


def _wake(person: TablePage) -> None:
    """The dearer kind of waking, at which every socket is replaced."""
    person.page.evaluate("dispatchEvent(new Event('online'))")


def _reload(person: TablePage) -> None:
    person.page.reload()
    person.until_loaded()


def _kb(size: int) -> str:
    return f"{size / 1000:,.0f} KB"
