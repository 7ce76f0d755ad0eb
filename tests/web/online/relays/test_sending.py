"""A message gets there whatever the clocks say, and is not called sent before it has."""

import json

import pytest

from tests.web.online.relays.device import DAY, HOUR, chat, eight_relays, set_all

STRICT = {"oldest": HOUR, "furthest_ahead": 15 * 60}


def test_a_strict_relay_takes_a_message_at_the_first_try(ann, relays):
    set_all(relays, **STRICT)
    ann.say("hello")
    assert ann.connection.sent
    assert relays[0].offered == 1


@pytest.mark.parametrize("site_tells_time", [True, False])
def test_what_was_signed_by_a_fast_clock_is_sent_once_it_is_right(
    ann, bob, relays, internet, site_tells_time
):
    set_all(relays, **STRICT)
    internet.site_tells_time = site_tells_time
    ann.tab.skew = 12 * HOUR
    ann.say("move")
    assert ann.connection.sent == site_tells_time == bool(bob.heard)
    ann.tab.skew = 0
    ann.wait(40)
    ann.say("next")
    assert bob.heard == {"move", "next"}
    assert ann.connection.sent


@pytest.mark.parametrize("hours", [-30, -12, -2, 2, 12, 30])
def test_a_clock_that_stays_wrong_does_no_harm(device, bob, relays, hours):
    set_all(relays, **STRICT)
    ann = device("ann", skew=hours * HOUR)
    ann.say("first")
    before = relays[0].offered
    ann.say("second")
    ann.do(lambda: ann.channel.signal("here"))
    assert (bob.heard, bob.talks[0].signals) == ({"first", "second"}, ["here"])
    assert relays[0].offered == before + 2


def test_a_refused_signal_puts_the_time_right_for_the_next(device, bob, relays):
    set_all(relays, **STRICT)
    ann = device("ann", skew=-2 * HOUR)
    for text in ("lost", "heard"):
        ann.do(lambda text=text: ann.channel.signal(text))
    assert bob.talks[0].signals == ["heard"]


@pytest.mark.parametrize("days", [1, 61])
@pytest.mark.parametrize("strict", [True, False])
def test_what_was_said_offline_is_sent_however_much_later(ann, bob, relays, days, strict):
    set_all(relays, **STRICT if strict else {})
    chat(ann, bob, turns=4)
    bob.close()
    ann.connect(False)
    ann.say("move")
    ann.close()
    ann.wait(days * DAY)
    set_all(relays, up=False)
    ann.open()
    assert not ann.connection.sent
    set_all(relays, up=True)
    ann.wait(10)
    assert ann.connection.sent
    bob.open()
    assert "move" in bob.heard


def test_a_move_that_expired_unseen_is_sent_again(ann, bob, relays):
    bob.close()
    ann.say("move")
    ann.close()
    ann.wait(61 * DAY)
    set_all(relays, refusal="blocked: not today")
    ann.open()
    assert not ann.connection.sent
    set_all(relays, refusal="")
    ann.wait(40)
    bob.open()
    assert bob.heard == {"move"}


@pytest.mark.parametrize("strict", [True, False])
def test_a_friend_s_lost_messages_are_put_back_as_theirs(ann, bob, device, relays, strict):
    set_all(relays, **STRICT if strict else {})
    chat(ann, bob, turns=6)
    ann.close()
    bob.close()
    ann.wait(4 * DAY)
    for relay in relays:
        relay.events.clear()
    ann.open()
    ann.wait(10)
    found = device("cy").talks[0].messages
    assert {each[:2] for each in found} == {each[:2] for each in bob.talks[0].messages}
    offered = [relay.offered for relay in relays]
    ann.open()
    ann.wait(60)
    assert [relay.offered for relay in relays] == offered


def test_a_wrapped_message_needs_its_author_s_signature(ann, bob, device, relays):
    bob.say("true")
    (event,) = relays[0].events.values()
    cipher = ann.network.cipher("ann", "cipher")
    wrapped = cipher.sign_as_is(event | {"content": json.dumps(event | {"content": "false"})})
    relays[0].events[json.loads(wrapped)["id"]] = json.loads(wrapped)
    assert device("cy").heard == {"true"}


def test_a_relay_that_has_forgotten_only_the_oldest_gets_them_back(ann, bob, device, relays):
    chat(ann, bob, turns=4)
    old = list(relays[0].events)
    ann.close()
    bob.close()
    ann.wait(2 * DAY)
    ann.open()
    ann.say("new")
    for relay in relays:
        relay.events = {key: each for key, each in relay.events.items() if key not in old}
    ann.open()
    ann.wait(10)
    assert device("cy").heard == ann.heard


def test_a_move_is_put_back_though_a_friend_has_put_back_all_the_rest(ann, bob, relays):
    chat(ann, bob)
    bob.close()
    ann.say("unseen")
    ann.close()
    for relay in relays:
        relay.events.clear()
    bob.open()
    bob.wait(10)
    ann.open()
    assert "unseen" in bob.heard


@pytest.mark.parametrize(
    ("behaviour", "said"),
    [
        ({"refusal": "Policy violated: no strangers"}, "Policy violated: no strangers"),
        ({"refusal": "error: disk full"}, "error: disk full"),
        ({"refusal": "go\naway" + "!" * 900, "by_notice": True}, "go away" + "!" * 113),
        ({"stores": False}, "messages are taken but not kept"),
    ],
    ids=["own words", "error", "notice", "dropped"],
)
def test_refusals_are_given_up_on_and_reported(ann, relays, behaviour, said):
    ann.say("first")
    usual = {name: getattr(relays[0], name) for name in behaviour}
    set_all(relays, offered=0, **behaviour)
    ann.say("second")
    ann.wait(15)
    assert ann.connection == (True, True, False, said, False)
    ann.wait(300)
    assert relays[0].offered <= 16
    set_all(relays[1:], **usual)
    ann.connect()
    assert ann.connection == (True, True, True, "", False)


def test_a_relay_that_stores_without_a_word_is_good_enough(ann, relays):
    set_all(relays, says_ok=False)
    ann.say("hello")
    ann.wait(10)
    assert ann.connection == (True, True, True, "", False)


def test_one_relay_s_refusal_is_not_reported_and_it_is_left_alone(ann, bob, relays):
    relays[0].refusal = "blocked: members only"
    bob.close()
    chat(ann, seconds=1)
    assert ann.connection == (True, True, True, "", False)
    assert relays[0].offered <= 4 + 20


@eight_relays
def test_a_relay_that_was_down_for_a_move_gets_it_on_the_next_visit(ann, device, relays):
    bob = device("bob", reaches=[6])
    chat(ann, bob, seconds=10)
    ann.network.unreachable.add(relays[6])
    ann.connect()
    ann.say("move")
    ann.network.unreachable.clear()
    ann.open()
    ann.wait(15)
    assert "move" in bob.heard


def test_a_channel_that_is_forgotten_between_two_tries_spoils_no_other(device, relays):
    ann = device("ann", channels=2)
    set_all(relays, says_ok=False, stores=False)
    ann.say("lost", channel=1)
    ann.do(lambda: (ann.talks[1].channel.close(), ann.talks[1].channel.forget()))
    ann.wait(20)
    set_all(relays, says_ok=True, stores=True)
    ann.say("heard")
    assert ann.connection.sent
