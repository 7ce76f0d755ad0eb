from itertools import permutations

import pytest

from tests.web.online.people import offers, words
from tests.web.pairing.owner import (
    accept,
    events,
    forget_everything,
    game,
    games,
    note,
    noted,
    offer,
    storage,
    unpair,
)
from web.pairing import letters, link
from web.pairing.devices import Devices
from web.saves import clubs, daily, profile
from web.saves.tables import DAY


def test_two_used_devices_end_with_all_that_either_had(me):
    club = clubs.Membership("c", "link", "Tuesdays", joined=5)
    phone = me.device(1, 2, stored={"ledger:daily-days": '{"2027-01-02":1}'})
    laptop = me.device(2, 3, stored={"club:c": clubs.write(club), "settings": '{"theme":"dark"}'})
    laptop.storage.data |= {"ledger:daily-days": '{"2027-01-03":1}', game(1)[0]: game(4)[1]}
    profile.choose(storage(phone), "Ann", "seal")
    me.pair(phone, laptop)
    for tab in phone, laptop:
        context = tab.page.context
        assert games(tab) == [1, 2, 3, 4]
        assert daily.streak(context.saves, context.today) == 2
        assert clubs.memberships(storage(tab)) == [club]
        assert profile.read(storage(tab)) == ("Ann", "seal")
        assert "Paired with 1 other device" in tab.text
    assert "settings" not in phone.storage.data
    laptop._run(lambda: clubs.store(storage(laptop), club._replace(changes=1, left=True)))
    phone.wait(5)
    assert clubs.memberships(storage(phone)) == []


def test_devices_with_nothing_to_send_know_that_they_are_paired(me):
    tabs = me.device(), me.device()
    me.pair(*tabs)
    assert [tab.values("data-devices") for tab in tabs] == [["1"], ["1"]]
    assert not any(tab.page.context.notice for tab in tabs)


def test_a_link_can_be_pasted_and_does_nothing_until_it_is_confirmed(me):
    phone, app = me.device(1), me.device()
    address = offer(phone)
    offer(app)
    for text, said in ("hello", "not a pairing link"), (address[:-1], "damaged or cut short"):
        app.act("paste-pairing", {"link": text})
        assert said in app.text
    app.act("paste-pairing", {"link": address.replace("=1.", "=2.")})
    assert "newer version" in app.text
    app.paste(f"Here: {address} ok?")
    app.reload().wait(30)
    assert (app.phase, games(app)) == ("accept-pairing", [])
    app.act("confirm")
    app.wait(40)
    assert games(app) == [1]
    phone.follow(offer(phone))
    assert "own link" in phone.text


def test_someone_who_never_paired_contacts_nobody(me):
    solo, curious = me.device(1), me.device(2)
    offer(curious)
    curious.act("home")
    curious.close()
    solo.act("start", {})
    solo.wait(DAY + 1)
    for tab in solo, curious:
        assert not tab.reload().network.dials
    assert not solo.loaded


def test_the_devices_need_never_be_open_together(me):
    phone, laptop = me.device(1), me.device(2)
    address = offer(phone)
    phone.wait(5)
    phone.close()
    accept(laptop, address)
    laptop.wait(30)
    assert "Waiting for your other device" in laptop.text
    laptop.close()
    for tab in phone, laptop:
        tab.reload().wait(30)
        tab.close()
    assert games(phone) == games(laptop) == [1, 2]


@pytest.mark.parametrize("secrets", list(permutations("123"))[::2])
def test_devices_that_were_paired_with_others_all_end_together(me, secrets):
    tabs = [me.device(seed) for seed in range(6)]
    for at, tab in enumerate(tabs):
        accept(tab, "#pair=" + link.pack(secrets[at // 2] * 32))
    tabs[0].wait(40)
    tabs[1].close()
    links = [offer(tab) for tab in tabs[::2]]
    for tab, address in zip(tabs[::2], [*links[1:], links[0]], strict=True):
        if offer(tab) != address:
            accept(tab, address)
    tabs[0].wait(60)
    forget_everything(me.device().internet)
    for tab in tabs:
        tab.reload().wait(20)
    tabs[0].wait(700)
    note(tabs[1], "late")
    tabs[0].wait(30)
    for tab in tabs:
        assert (games(tab), noted(tab)) == ([*range(6)], {"late"})
    assert len({offer(tab) for tab in tabs}) == 1
    for tab in tabs:
        tab.close()
    tabs[0].wait(62 * DAY)
    assert [len(tab.reload().storage.keys("pairing:")) for tab in tabs] == [1] * 6


def test_a_link_that_everyone_has_left_breaks_no_pairing(me):
    old, phone, laptop = [me.device(), me.device()], me.device(), me.device()
    for secret, tabs in ("f", old), ("1", [phone, laptop]):
        for tab in tabs:
            accept(tab, "#pair=" + link.pack(secret * 32))
    phone.wait(10)
    unpair(old[0])
    phone.wait(10)
    accept(phone, "#pair=" + link.pack("f" * 32))
    phone.wait(30)
    note(phone, "later")
    phone.wait(30)
    assert noted(laptop) == {"later"}


def test_what_the_relays_forgot_is_sent_again(me, internet):
    phone, laptop = me.device(1), me.device(2)
    me.pair(phone, laptop)
    laptop.close()
    for number in range(20):
        note(phone, str(number))
        phone.wait(5)
    forget_everything(internet)
    phone.reload().wait(30)
    laptop.reload().wait(60)
    assert noted(laptop) == set(map(str, range(20)))


def test_little_is_sent_and_little_is_stored(me, internet):
    phone, laptop = me.device(*range(300)), me.device(*range(290))
    me.pair(phone, laptop)
    assert games(laptop) == games(phone)
    assert len(internet.relays["one"].events) < 15
    assert max(len(event["content"]) for event in events(internet)) <= 2500
    before = len(events(internet))
    for tab in phone, laptop:
        tab.reload().wait(600)
    assert len(events(internet)) == before

    newcomer = me.device()
    me.pair(phone, newcomer)
    phone.wait(100)
    assert games(newcomer) == games(phone)
    assert len(phone.storage.keys("mail:")) <= 13


def test_a_game_in_progress_travels_when_the_page_is_put_away(me, internet):
    phone, laptop = me.device(), me.device()
    me.pair(phone, laptop)
    before = len(events(internet))
    phone.act("home")
    phone.act("start", {"players": "3"})
    phone.act("keep")
    phone.wait(20)
    assert len(events(internet)) == before
    phone.show(False)
    assert laptop.storage.items("game:") == phone.storage.items("game:") != {}


def test_a_deleted_game_is_not_sent_back(me):
    phone, laptop = me.device(1, 2), me.device()
    me.pair(phone, laptop)
    phone.act("ask-delete", f"{1:012x}")
    phone.act("accept")
    third = me.device()
    me.pair(laptop, third)
    assert (games(phone), games(third)) == ([2], [1, 2])


def test_a_full_device_says_so_and_catches_up_once_there_is_room(me):
    phone, laptop = me.device(*range(30)), me.device()
    laptop.storage.fill()
    laptop.storage.room += 4000
    me.pair(phone, laptop)
    assert "no room here" in laptop.text
    laptop.storage.room = float("inf")
    laptop.act("ask-again")
    laptop.wait(30)
    assert games(laptop) == games(phone)
    assert "ask-again" not in offers(laptop)


def test_an_unpaired_device_keeps_what_it_has_and_hears_no_more(me):
    phone, laptop, tablet = me.device(1), me.device(2), me.device()
    me.pair(phone, laptop)
    me.pair(phone, tablet)
    assert "Paired with 2 other devices" in words(phone)
    unpair(tablet)
    note(phone, "later")
    phone.wait(30)
    assert "Paired with 1 other device" in words(phone)
    assert (games(tablet), noted(tablet), noted(laptop)) == ([1, 2], set(), {"later"})
    unpair(laptop)
    phone.wait(30)
    for tab in phone, laptop, tablet:
        tab.act("home")
        assert not tab.reload().network.dials
        assert not [key for key in tab.storage.data if key.startswith(("pairing", "had", "mail"))]


def test_two_tabs_of_one_device_both_pass_on_what_they_do(me):
    phone, laptop = me.device(), me.device()
    second = me.visit(storage=phone.storage)
    me.pair(phone, laptop)
    second.hear(*phone.storage.keys("pairing:"))
    for tab, entry in (second, "a"), (phone, "b"), (laptop, "c"), (second, "d"):
        note(tab, entry)
        tab.wait(10)
    assert noted(phone) == noted(laptop) == set("abcd")


def test_nonsense_changes_nothing_and_a_newer_device_is_named(me):
    phone, laptop = me.device(1), me.device()
    me.pair(phone, laptop)
    channel = Devices.of(laptop.page.context).member._channel
    odd = {"settings": "{}", "table:x": "[", "current": "x", "ledger:seen": "7"}
    texts = ["x", "SCOUT devices 1\n00000000 0 1\n!", "SCOUT devices 2\nmore"]
    texts += letters.write(letters.Letter("1", {}, [], "", {}, "", ""))
    texts += letters.write(letters.Letter(1, {}, [], "", odd, "", ""))
    laptop._run(lambda: channel.keep(map(channel.sign, texts)))
    assert games(phone) == [1]
    assert not odd.keys() & phone.storage.data.keys()
    assert "newer version" in phone.text
