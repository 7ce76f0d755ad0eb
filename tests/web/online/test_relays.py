"""Relays that fail in the ways that real ones do."""

import pytest

from tests.web.online.network import Internet
from tests.web.online.people import connect, move, play, seat_link, snapshot, to_move
from web.online.relays import channel, line, relays


@pytest.fixture(autouse=True)
def _no_grace(monkeypatch):
    monkeypatch.setattr(channel, "GRACE_SECONDS", 0)


@pytest.fixture
def both(internet):
    return list(internet.relays.values())


def until(tab, reached):
    for _ in range(3000):
        if reached():
            return
        tab.wait(0.01)
    raise AssertionError("it never happened")


def test_one_relay_that_works_is_enough(pair, both):
    pair[0]._run(both[0].stop)
    play(*pair)
    assert [tab.phase for tab in pair] == ["game-over"] * 2


def test_a_page_comes_back_by_itself_and_puts_back_what_was_lost(pair, both, visit, monkeypatch):
    monkeypatch.setattr(relays, "FIRST_WAIT", 0.001)
    mover, other = to_move(*pair)
    link = seat_link(other)
    other.close()
    for relay in both:
        mover._run(relay.stop)
        relay.events.clear()
    move(mover)
    assert "No connection" in mover.text
    both[1].up = True
    until(mover, lambda: "Sent" in mover.text)
    assert visit(link).phase == "turn"  # which needs the messages of both seats


def test_a_relay_that_says_to_slow_down_is_left_alone_for_a_while(pair, both, monkeypatch):
    mover, other = to_move(*pair)
    mover._run(both[0].stop)
    both[1].refusal, both[1].offered = "rate-limited: slow down", 0
    monkeypatch.setattr(line, "FIRST_REST", 1000)
    monkeypatch.setattr(relays, "LONGEST_WAIT", 1000)
    move(mover)
    assert (both[1].offered, other.phase) == (1, "waiting")
    assert "Sending…" in mover.text
    monkeypatch.setattr(line, "FIRST_REST", 0.001)
    connect(mover)
    both[1].refusal = ""
    until(mover, lambda: other.phase == "turn")


def test_what_a_relay_has_blocked_is_not_offered_again(pair, both, monkeypatch):
    monkeypatch.setattr(line, "FIRST_REST", 0)
    mover, other = to_move(*pair)
    other.close()  # or it would pass the move on
    both[0].refusal, both[0].offered = "blocked: members only", 0
    move(mover)
    assert both[0].offered == 1


def test_relays_that_store_nothing_give_no_invitation(visit, both):
    for relay in both:
        relay.stores = False
    tab = visit()
    tab.act("invite")
    assert both[0].offered
    assert not tab.values("data-invitation")
    assert "No relay will store" in tab.text


def test_a_move_that_every_relay_refuses_is_said_to_be_unsent(pair, both):
    mover, _other = to_move(*pair)
    for relay in both:
        relay.refusal = "invalid: created_at too late"
    move(mover)
    assert "Not sent" in mover.text


def test_a_relay_that_answers_in_pages_is_read_to_the_end(pair, both, visit, monkeypatch):
    link = seat_link(pair[1])
    play(*pair)
    monkeypatch.setattr(line, "FULL_PAGE", 5)
    for relay in both:
        relay.most = 5
    assert snapshot(visit(link)).scores == snapshot(pair[0]).scores


def test_a_device_passes_messages_between_friends_who_share_no_relay(host, join):
    guests = join("Bob"), join("Cy")
    for guest, kept in zip(guests, ("one", "two"), strict=True):
        guest.network.internet = Internet()
        guest.network.internet.relays[kept] = host.internet.relays[kept]
        connect(guest)
    host.act("start")
    play(host, *guests, until=lambda: host.phase == "round-over")
    assert {tab.phase for tab in guests} == {"round-over"}


def test_the_sockets_close_with_the_last_table(host, both):
    assert all(relay.sockets for relay in both)
    host.close()
    assert not any(relay.sockets for relay in both)
