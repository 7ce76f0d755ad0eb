"""Sockets that die, relays that do not answer, and relays that limit their users."""

import pytest

from tests.web.online.relays.device import chat, eight_relays, set_all


def test_one_relay_that_works_is_enough(ann, bob, relays):
    ann.do(relays[0].stop)
    ann.say("hello")
    assert bob.heard == {"hello"}
    assert ann.connection == (True, True, True, "", False)


def test_a_silent_cut_is_noticed_within_30_seconds_and_mended(ann, bob):
    chat(ann, bob)
    bob.network.cut = True
    ann.say("your turn")
    bob.wait(29)
    assert not bob.connection.connected
    bob.network.cut = False
    bob.wait(20)
    assert "your turn" in bob.heard
    assert bob.connection.connected


def test_on_coming_back_nothing_is_believed_until_a_relay_answers(ann, bob):
    bob.network.cut = True
    ann.say("your turn")
    bob.network.cut = False
    bob.do(lambda: bob.network.show(True))
    assert not bob.connection.connected
    bob.wait(4)
    assert bob.heard == {"your turn"}
    assert bob.connection.connected


def test_a_socket_that_answers_on_coming_back_is_kept(ann):
    ann.do(lambda: ann.network.show(True))
    ann.wait(300)
    assert ann.connection.connected
    assert len(ann.network.dials) == 2


def test_a_relay_that_never_answers_does_not_say_that_nothing_is_there(device, relays):
    set_all(relays, answers=False)
    ann = device("ann")
    for _ in range(60):
        assert not ann.connection.empty
        assert not ann.connection.connected
        ann.wait(1)
    assert ann.connection.settled
    relays[1].answers = True
    ann.wait(30)
    assert ann.connection.empty


def test_nothing_is_there_only_once_every_relay_has_had_its_time(device, relays):
    relays[0].answers = False
    ann = device("ann")
    assert ann.connection[:2] == (True, False)
    assert not ann.connection.empty
    ann.wait(11)
    assert ann.connection.empty


@pytest.mark.parametrize("limit", [{"most_subscriptions": 10}, {"most_filters": 2}])
def test_sixteen_channels_fit_within_a_relay_s_limits(device, relays, limit):
    set_all(relays, **limit)
    ann, bob = device("ann", channels=16), device("bob", channels=16)
    for at in range(16):
        chat(ann, bob, turns=4, channel=at)
    ann.say("last", channel=15)
    bob.open()
    bob.wait(60)
    assert len(bob.heard) == 16 * 4 + 1
    assert all(talk.channel.connection.connected for talk in bob.talks)
    assert len(ann.network.dials) == len(bob.network.dials) == 2
    assert {len(socket.subscriptions) for socket in relays[0].sockets} == {1}


def test_a_closed_subscription_is_made_again_on_the_same_socket(ann, bob, relays):
    def close_all():
        for socket in bob.network.sockets:
            socket.tell("CLOSED", socket.subscriptions.popitem()[0], "error: shutting down idle")

    bob.do(close_all)
    ann.say("meanwhile")
    bob.wait(5)
    ann.say("after")
    assert bob.heard == {"meanwhile", "after"}
    assert len(bob.network.dials) == 2


@pytest.mark.parametrize("by_notice", [False, True])
def test_relays_that_refuse_to_be_read_say_why(device, relays, by_notice):
    set_all(relays, query_refusal="auth-required: members only", by_notice=by_notice)
    ann = device("ann")
    ann.wait(40)
    assert ann.connection == (False, True, True, "auth-required: members only", False)


@eight_relays
@pytest.mark.parametrize("restless", [False, True])
def test_all_relays_together_are_dialled_under_60_times_a_minute(ann, relays, restless):
    ann.do(lambda: [relay.stop() for relay in relays])
    for _ in range(150):
        ann.wait(2)
        if restless:
            ann.connect()
    dials = ann.network.dials
    assert max(sum(first <= each < first + 60 for each in dials) for first in dials) < 60
    relays[5].up = True
    ann.wait(60)
    assert ann.connection.connected


def test_a_relay_that_takes_five_events_a_minute_is_not_pestered(ann, bob, relays):
    ann.do(relays[0].stop)
    relays[1].per_minute = 5
    ann.say(*map(str, range(12)))
    assert not ann.connection.sent
    ann.wait(200)
    assert len(bob.heard) == 12
    assert ann.connection == (True, True, True, "", False)
    assert relays[1].offered < 12 + 15


def test_a_signal_goes_out_at_once_and_is_heard_once(ann, bob, relays):
    def signal():
        ann.channel.signal("bye")
        assert [relay.offered for relay in relays] == [1, 1]

    ann.do(signal)
    assert (ann.talks[0].signals, bob.talks[0].signals) == ([], ["bye"])
    assert not relays[0].events


def test_a_signal_waits_for_a_connection_that_is_on_its_way(ann, bob):
    ann.do(lambda: (ann.network.returned(True), ann.channel.signal("here")))
    assert bob.talks[0].signals == ["here"]


def test_the_sockets_close_with_the_last_channel(ann, relays):
    assert all(relay.sockets for relay in relays)
    ann.close()
    assert not any(relay.sockets for relay in relays)


def test_nonsense_from_a_relay_does_no_harm(ann, bob, relays):
    ann.say("hello")
    (event,) = relays[0].events.values()
    frames = [
        [],
        ["EVENT"],
        ["EVENT", "0", 7],
        ["OK", 1],
        ["NOTICE", {}],
        ["CLOSED", "9"],
        ["AUTH"],
    ]
    frames += [
        ["EVENT", "0", event | {"id": "other", name: value}]
        for name in event
        for value in (None, 7, [], "forged", '{"sig": 1}')
    ]
    bob.do(lambda: [bob.network.sockets[0].tell(*frame) for frame in frames])
    ann.say("again")
    assert bob.heard == {"hello", "again"}


def test_a_fault_in_the_page_is_reported_and_the_relays_are_dialled_again(device, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("web.online.relays.writing.Writing.offer", lambda _writing: 1 / 0)
        ann = device("ann")
    assert not ann.connection.connected
    ann.wait(10)
    assert ann.connection.connected
    assert {type(error["exception"]) for error in ann.tab.loop.errors} == {ZeroDivisionError}
    ann.tab.loop.errors.clear()
