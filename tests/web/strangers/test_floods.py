"""At the limits that docs/strangers.md states, and past them."""

import json

import pytest

from scout.strangers.roll_call import CALLS_AT_ONCE, SECONDS_A_CALL
from scout.strangers.slow_seats import MOST_PAGES, PAGE
from tests.web.online.network import Cipher
from tests.web.online.people import words
from tests.web.strangers.people import NOBODY, false_table, post, table, together
from web.online.followed import OPEN_TABLE_EVENTS
from web.online.relays.events import STORED
from web.strangers.line import EVENTS_AT_ONCE, FLOOD_PAUSE
from web.strangers.view import MOST_SHOWN


@pytest.fixture
def flood(internet):
    def flood(tab, numbers, pace, relays=("one", "two"), ago=lambda _number: 0):
        chosen = [internet.relays[name] for name in relays]
        tab._run(lambda: [post(chosen, false_table(n, pace, ago(n))) for n in numbers])

    return flood


@pytest.fixture
def checked(monkeypatch):
    """The events whose signatures have been checked, which is what would freeze a page."""
    events, verify = [], Cipher.verify
    monkeypatch.setattr(Cipher, "verify", lambda *both: events.append(both) or verify(*both))
    return events


def test_fifteen_false_live_tables_a_second_hide_nobody(seek, visit, flood, checked, internet):
    ann, bob = seek(), visit()
    before = internet.relays["one"].offered
    for second in range(40):
        if second == 20:
            assert internet.relays["one"].offered - before <= 20 * (15 + 1 / SECONDS_A_CALL) + (
                CALLS_AT_ONCE
            )
            assert (checked[3:], ann.values("data-waiting")) == ([], [])
            bob.act("find")
        flood(ann, range(15 * second, 15 * second + 15), "live")
        ann.wait(1)
    assert together(ann, bob)


def test_a_relay_that_is_flooded_past_the_limit_is_left_and_hides_no_other(seek, flood):
    ann = seek()
    before = ann.network.downloaded
    for thousand in range(3):
        flood(ann, range(1000 * thousand, 1000 * thousand + 1000), "live", ["one"])
        ann.wait(1)
    assert ann.network.downloaded - before < 1100 * len(json.dumps(false_table(0, "live"))) * 1.1
    assert "spam" in words(ann)
    bob = seek()
    bob.wait(2 * SECONDS_A_CALL)
    assert together(ann, bob)


def test_when_every_relay_is_flooded_the_page_says_so_and_recovers(seek, flood):
    ann = seek()
    flood(ann, range(EVENTS_AT_ONCE - 1), "live")
    ann.wait(15)
    assert NOBODY in words(ann)
    flood(ann, range(EVENTS_AT_ONCE + 1), "live")
    ann.wait(1)
    assert "spam" in words(ann)
    ann.wait(FLOOD_PAUSE + 2 * SECONDS_A_CALL)
    assert together(seek(), ann)


@pytest.mark.parametrize("seconds", [1, 60, 3600])
def test_a_slow_seat_from_just_before_a_flood_is_found(seek, visit, flood, checked, seconds):
    ann = seek("slow")
    wanted = table(ann).id
    ann.close()
    ann.wait(seconds)
    bob = visit()
    flood(bob, range(2000), "slow", ago=lambda number: number % seconds)
    checked.clear()
    seek("slow", bob).wait(30)
    assert table(bob).id == wanted
    assert len(checked) < 10


def test_a_flood_of_the_whole_week_is_read_only_in_part_and_the_next_seat_is_found(
    seek, visit, flood
):
    ann = visit()
    flood(ann, range(1500), "slow", ago=lambda number: 10 + 400 * number)
    seek(tab=ann)
    size = len(json.dumps(false_table(0, "slow"))) + 50
    assert ann.network.downloaded < 2 * (MOST_PAGES + 1) * PAGE * size
    assert len(ann.values("data-waiting")) == MOST_SHOWN
    ann.act("pace", {"pace": "slow"})
    ann.wait(40)
    assert "stays open for 7 days" in words(ann)
    assert together(seek("slow"), ann)


def test_a_table_that_is_stuffed_with_messages_is_read_only_in_part(seek, internet, checked):
    ann = seek("slow")
    tag = table(ann).invitation.tag
    ann.close()
    for number in range(1000):
        fields = false_table(number, "slow", -5)
        template = {"kind": STORED, "created_at": fields["created_at"] + number // 100}
        template["tags"] = [["t", tag], fields["tags"][1]]
        event = Cipher(str(number)).sign(template, f"SCOUT table 2\nsit||{number % 999}|x")
        post(internet.relays.values(), json.loads(event))
    bob = seek("slow")
    bob.wait(20)
    assert len(checked) <= 4 * OPEN_TABLE_EVENTS
    assert NOBODY in words(bob)


@pytest.mark.parametrize("field", ["content", "created_at", "kind", "tags", "id"])
def test_a_relay_may_send_anything(seek, internet, field):
    ann = seek()
    for socket in internet.relays["one"].sockets:
        for junk in None, [], {"a": 1}, -1, 2**80, 1.5, "\ud800", "SCOUT strangers 2\n":
            for pace in "live", "slow":
                frame = "EVENT", "0", false_table(1, pace) | {field: junk}
                ann._run(lambda socket=socket, frame=frame: socket.tell(*frame))
    assert together(seek(), ann)
