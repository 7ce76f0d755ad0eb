"""Little is downloaded, and yet nothing is missed."""

import json
from random import Random

import pytest

from tests.web.online.relay import true_time
from tests.web.online.relays.device import HOUR, chat, eight_relays, set_all


@eight_relays
def test_a_game_costs_under_two_copies(device, relays):
    people = [device(name) for name in "abcde"]
    chat(*people, turns=15, seconds=1)  # they arrive
    chat(*people, turns=60, size=2000, seconds=4)
    one_copy = len(json.dumps(list(relays[0].events.values())))
    assert {len(each.heard) for each in people} == {len(relays[7].events)} == {75}
    assert max(each.network.downloaded for each in people) < 2 * one_copy


@eight_relays
@pytest.mark.parametrize("how", ["connect", "open"])
def test_coming_back_to_16_channels_with_nothing_new_costs_little(device, how):
    ann, bob = device("ann", channels=16), device("bob", skew=-HOUR, channels=16)
    for at in range(16):
        chat(ann, bob, turns=6, size=1500, seconds=1, channel=at)
    bob.close()
    ann.network.downloaded = 0
    getattr(ann, how)()
    ann.wait(20)
    assert all(talk.channel.connection[:3] == (True,) * 3 for talk in ann.talks)
    assert ann.network.downloaded < 80_000


@eight_relays
def test_friends_who_share_one_relay_find_it(device):
    ann, bob = device("ann", reaches=[0, 1, 2, 7]), device("bob", reaches=[3, 4, 5, 7])
    chat(ann, bob)
    ann.say("at once")
    bob.say("and back")
    bob.do(lambda: bob.channel.signal("here"))
    assert ann.heard == bob.heard
    assert ann.talks[0].signals == ["here"]


@eight_relays
def test_a_game_goes_on_when_the_first_relays_stop_carrying_a_friend(device, relays):
    ann, bob = device("ann"), device("bob")
    chat(ann, bob)
    bob.network.unreachable |= set(relays[:7])
    bob.connect()
    bob.say("late")
    ann.wait(13)
    assert "late" in ann.heard
    ann.wait(5)
    bob.say("at once")
    assert "at once" in ann.heard


@eight_relays
def test_a_device_passes_messages_between_friends_who_share_no_relay(ann, device):
    guests = [device(name, reaches=[at]) for name, at in (("bob", 3), ("cy", 5), ("di", 7))]
    chat(*guests, ann, turns=24, seconds=20)
    assert {len(each.heard) for each in guests} == {24}


@eight_relays
def test_a_newcomer_does_not_hide_an_earlier_one_at_another_relay(ann, device):
    ann.say("welcome")
    ann.close()
    for name, at in ("bob", 6), ("cy", 0), ("di", 0), ("ed", 0), ("flo", 0):
        guest = device(name, reaches=[at])
        guest.say(name)
        guest.close()
        ann.wait(1 if name == "bob" else 60)
    ann.open()
    assert "bob" in ann.heard


@pytest.mark.parametrize("seed", range(6))
def test_the_newest_message_is_found_whatever_the_clocks_do(device, relays, seed):
    random = Random(seed)
    skews = [0, 0, 90, -90, -HOUR, 2 * HOUR, -3 * HOUR, 12 * HOUR, -12 * HOUR]
    set_all(random.sample(relays, seed % 3), oldest=HOUR, furthest_ahead=900)
    people = [device(name, skew=random.choice(skews)) for name in ("ann", "bob", "cy")]
    for each in people:
        each.close()
    for turn in range(25):
        person = random.choice(people)
        if random.random() < 0.3:
            person.tab.skew = random.choice(skews)
        person.open()
        assert not turn or f"turn {turn - 1}." in person.heard
        if len(person.heard) < turn:  # which a reader can see, as each message quotes the last
            person.do(person.channel.fetch_all)
            person.wait(5)
        assert len(person.heard) == turn
        person.say(f"turn {turn}.")
        person.wait(5)
        person.close()
        person.wait(random.choice([1, 30, 600, 5 * HOUR]))


@pytest.mark.parametrize("behind", [10, 3 * HOUR])
def test_a_page_that_dates_its_events_by_its_own_clock_alone_is_heard(ann, bob, relays, behind):
    """As release 0.2.0 does, three hours early."""
    cipher = bob.network.cipher("old", "cipher")

    def say(text):
        template = next(iter(relays[0].events.values())) | {"created_at": int(true_time()) - behind}
        event = json.loads(cipher.sign(template, text))
        relays[1].events[event["id"]] = event

    ann.say("welcome")
    say("hello")
    for turn in range(3):
        ann.open()
        chat(ann, bob, seconds=1, size=30 + turn)
        ann.close()
        say(f"old {turn}")
    ann.open()
    assert ann.heard >= {"hello", "old 0", "old 1", "old 2"}


@eight_relays
def test_a_gap_is_filled_from_whichever_relay_can_and_not_asked_about_too_often(ann, bob, relays):
    chat(ann, bob)
    ann.close()
    bob.say("earlier", "lost", "later")
    bob.close()
    for relay in relays[:5] + relays[6:]:
        relay.events = {key: e for key, e in relay.events.items() if e["content"] != "lost"}
    ann.open()
    assert "lost" not in ann.heard
    ann.do(ann.channel.fetch_all)
    ann.wait(15)
    assert "lost" in ann.heard
    ann.network.downloaded = 0
    for _ in range(60):
        ann.do(ann.channel.fetch_all)
        ann.wait(1)
    assert ann.network.downloaded < 12 * len(json.dumps(relays[5].events))


def test_a_relay_that_answers_in_pages_is_read_to_the_end(ann, bob, device, relays):
    chat(ann, bob)
    bob.close()
    chat(ann, turns=130, seconds=0, size=30)
    set_all(relays, most=50)
    bob.open()
    assert device("cy").heard == bob.heard == ann.heard


def test_a_restricted_channel_hears_nobody_else_until_it_is_told_to(ann, bob, device):
    ann.do(lambda: ann.channel.restrict([ann.channel.public, bob.channel.public]))
    device("cy").say("stranger")
    chat(ann, bob)
    ann.open()
    assert "stranger" not in ann.heard
    ann.do(lambda: ann.channel.restrict(None))
    assert "stranger" in ann.heard


@pytest.mark.parametrize("damage", ["", "[1]", "[0, [1, 2, 3, 4], 5, 6, 7]"])
@pytest.mark.parametrize("what", ["progress", "newest"])
def test_what_storage_has_lost_is_read_again(ann, bob, what, damage):
    chat(ann, bob)
    ann.close()
    keys = [key for key in ann.tab.storage.keys("mail:") if "progress" not in key]
    ann.tab.storage.data["mail:name0:progress" if what == "progress" else keys[-1]] = damage
    ann.open()
    assert ann.heard == bob.heard
    assert ann.connection.sent


def test_forgetting_a_channel_leaves_nothing_in_storage(ann):
    ann.say("hello")
    ann.do(ann.channel.forget)
    ann.close()
    assert not ann.tab.storage.keys("mail:")
