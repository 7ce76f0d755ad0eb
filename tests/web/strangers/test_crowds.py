"""Several who tap at once, on whole pages, with wrong clocks and relays that lose and delay.

`SCOUT_CROWDS=50 pytest tests/web/strangers/test_crowds.py -s` runs that many of each, and says how
long each took.
"""

import asyncio
import os
from collections import Counter
from random import Random

import pytest

from scout.strangers.roll_call import LAPSE_SECONDS
from tests.web.online.network import WebSocket
from tests.web.strangers.people import NOBODY, seats, table

SEEDS = range(int(os.environ.get("SCOUT_CROWDS", "1")))
LOSS, LONGEST_DELAY, DROPS_A_SECOND = 0.2, 0.4, 0.005
SKEWS = (0, 40, -300, 3600, -3 * 3600, 9 * 86400)


@pytest.fixture
def spoil(monkeypatch, internet):
    def spoil(random):
        send = WebSocket.send

        def late(socket, call):
            """In order, as on a real connection."""
            loop = asyncio.get_running_loop()
            at = loop.time() + random.uniform(0.01, LONGEST_DELAY)
            socket.busy_until = at = max(at, getattr(socket, "busy_until", 0) + 0.001)
            loop.call_at(at, lambda: socket.open and call(), context=socket._tab)

        def lossy(socket, text):
            if not (text.startswith('["EVENT"') and random.random() < LOSS):
                send(socket, text)

        monkeypatch.setattr(WebSocket, "_later", late)
        monkeypatch.setattr(WebSocket, "send", lossy)
        for relay in internet.relays.values():
            relay.oldest, relay.furthest_ahead = 3600, 900

    return spoil


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("faulty", [False, True])
@pytest.mark.parametrize(
    ("people", "pace"), [(2, "live"), (3, "live"), (4, "live"), (5, "live"), (5, "slow")]
)
def test_all_who_tap_at_once_are_paired_but_an_odd_one(
    visit, internet, spoil, monkeypatch, people, pace, faulty, seed
):
    random = Random(f"{people} {pace} {seed}")
    monkeypatch.setattr("tests.web.online.network.random", random)
    if faulty:
        spoil(random)
    tabs = [visit(skew=random.choice(SKEWS) * faulty) for _ in range(people)]
    for tab in tabs:
        tab.act("find")
        tab.act("pace", {"pace": pace})
    seconds = 0
    while sum(tab.phase == "lobby" for tab in tabs) > people % 2 or "waiting" in phases(tabs):
        assert seconds < (180 if faulty else 12), phases(tabs)
        sockets = [each for relay in internet.relays.values() for each in relay.sockets]
        for socket in sockets:
            if faulty and random.random() < DROPS_A_SECOND:
                tab._run(socket.drop)
        tab.wait(1)
        seconds += 1
    print(f"\npaired {people} {pace} faulty={faulty} in {seconds} s")
    tab.wait(LAPSE_SECONDS + 10 if faulty else 5)  # a withdrawal may have been lost
    playing = [tab for tab in tabs if tab.phase == "orient"]
    assert list(Counter(table(tab).id for tab in playing).values()) == [2] * (people // 2)
    assert all(table(tab).status.people == (0, 1) for tab in playing)
    assert all(len(seats(tab)) == 1 for tab in tabs)
    assert all(NOBODY in tab.text for tab in tabs if tab not in playing)


def phases(tabs):
    return [tab.phase for tab in tabs]
