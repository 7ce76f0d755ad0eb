"""Whole online games in real browsers, through relays that misbehave. Too slow for `make test`.

`python -m tools.harness.scenarios` plays them all; or name some.
"""

import sys
from collections.abc import Callable

from tools.harness import friends
from tools.harness.relay import Relay
from tools.harness.table import TablePage


def plainly(people: list[TablePage], relays: list[Relay]) -> None:
    friends.play(people)


def a_relay_dies(people: list[TablePage], relays: list[Relay]) -> None:
    friends.play(people, moves=5)
    relays[0].stop()
    friends.play(people)


def the_only_relay_limits_its_rate(people: list[TablePage], relays: list[Relay]) -> None:
    relays[0].stop()
    relays[1].start(per_minute=8)
    friends.play(people)


def the_only_relay_forgets(people: list[TablePage], relays: list[Relay]) -> None:
    relays[0].stop()
    for _ in range(3):
        friends.play(people, moves=4)
        people[1].page.goto("about:blank")
        relays[1].start()
        people[1].visit()
    friends.play(people)


def all_go_down_and_come_back(people: list[TablePage], relays: list[Relay]) -> None:
    friends.play(people, moves=5)
    for relay in relays:
        relay.stop()
    for person in people:
        friends.act(person)
    people[0].page.wait_for_timeout(20_000)
    for relay in relays:
        relay.start()
    friends.play(people)


def never_together(people: list[TablePage], relays: list[Relay]) -> None:
    for person in people:
        person.page.wait_for_selector("[data-sent]", state="attached")
        person.page.goto("about:blank")
    phases: list[str] = []
    while phases[-2:] != ["game-over"] * 2:
        person = people[len(phases) % 2].visit()
        while True:
            person.page.wait_for_selector("[data-sent]", state="attached")
            if (phase := friends.act(person)) in ("waiting", "game-over"):
                break
        phases.append(phase)
        person.page.goto("about:blank")
    for person in people:
        person.visit()


# The number of people, that of bots, and how it goes. The first guest's clock is an hour slow.
SCENARIOS: dict[str, tuple[int, int, Callable[[list[TablePage], list[Relay]], None]]] = {
    "bots": (2, 2, plainly),
    "dies": (2, 0, a_relay_dies),
    "limits": (2, 0, the_only_relay_limits_its_rate),
    "forgets": (2, 0, the_only_relay_forgets),
    "down": (2, 0, all_go_down_and_come_back),
    "apart": (2, 0, never_together),
    "five": (5, 0, plainly),
}


def main() -> None:
    with friends.world() as (person, relays):
        everyone: list[TablePage] = []
        for name in sys.argv[1:] or SCENARIOS:
            count, bots, play = SCENARIOS[name]
            while len(everyone) < count:
                everyone.append(person(friends.SLOW_CLOCK if len(everyone) == 1 else ""))
            people = everyone[:count]
            friends.start(people[0], people[1:], bots)
            play(people, relays)
            (totals,) = friends.totals(people)
            print(f"{name}: all {count} profiles show the totals {totals}", flush=True)
            for relay in relays:
                relay.start()
            for each in people:
                each.press("home")


if __name__ == "__main__":
    main()
