from collections import defaultdict

from tests.web.clubs.people import start, to_club
from tests.web.online.people import leave, move, open_table, play, snapshot, to_move
from tests.web.pairing.owner import (
    accept,
    events,
    forget_everything,
    offer,
    seats,
    sit_down,
    unpair,
)
from web.saves import backup, clubs


def exported(tab):
    tab.act("export")
    return list(tab.downloads.values())[-1]


def test_either_device_moves_and_both_have_the_game_once(me):
    phone, laptop = me.device(), me.device()
    friend = me.table(phone)
    me.pair(phone, laptop)
    for tab in phone, laptop:
        sit_down(tab)
    for tab in phone, laptop:
        play(tab, friend, until=lambda tab=tab: tab.phase == "turn")
        before = len(snapshot(friend).view.log)
        move(tab)
        assert len(snapshot(friend).view.log) == before + 1
    play(phone, friend)
    phone.wait(30)
    assert len(phone.storage.keys("past:")) == len(laptop.storage.keys("past:")) == 1
    laptop.act("home")
    assert not laptop.values("data-table")  # its result has been seen


def test_a_table_opened_later_appears_on_the_other_device(me):
    phone, laptop = me.device(), me.device()
    me.pair(phone, laptop)
    laptop.act("home")
    me.table(phone)
    phone.wait(5)
    assert laptop.values("data-table") == ["turn"]


def test_a_table_that_was_left_goes_from_both_and_no_backup_brings_it_back(me, internet):
    phone, laptop = me.device(), me.device()
    friend = me.table(phone)
    me.pair(phone, laptop)
    old = exported(phone)
    laptop.close()
    friend.close()
    sit_down(phone)
    leave(phone)
    phone.wait(5)
    forget_everything(internet)
    phone.reload().wait(30)
    laptop.reload().wait(30)
    laptop.choose_file(old)
    assert seats(phone) == seats(laptop) == []


def test_a_seat_that_was_let_go_stays_on_the_other_device_alone(me):
    phone, laptop = me.device(), me.device()
    me.table(phone)
    me.pair(phone, laptop)
    sit_down(phone)
    phone.act("sheet", "table")
    phone.act("let-go")
    phone.act("accept")
    unpair(phone)
    phone.wait(5)
    me.pair(phone, laptop)
    assert (len(seats(phone)), len(seats(laptop))) == (0, 1)


def test_two_seats_at_one_table_are_both_kept(me):
    phone = me.device()
    laptop = me.table(phone)
    me.pair(phone, laptop)
    for tab, seat in (phone, 0), (laptop, 1):
        sit_down(tab)
        assert snapshot(tab).seating.you == seat
    laptop.close()
    for seat in 1, 0:
        phone.act("sheet", "table")
        phone.act("switch-seat")
        assert snapshot(phone).seating.you == seat
        phone.act("keep")
    assert snapshot(phone).oriented
    leave(phone)
    sit_down(phone)
    assert snapshot(phone).seating.you == 1


def test_a_device_that_only_watched_gets_the_seat(me):
    phone = me.device()
    open_table(phone)
    (address,) = phone.values("data-invitation")
    phone.act("add-bot")
    phone.act("start")
    laptop = me.visit(address)
    laptop.act("sheet", "ask")
    laptop.act("ask-seat", {"seat": "next", "name": "Ann"})
    me.pair(phone, laptop)
    assert seats(laptop) == seats(phone)


def test_a_club_comes_along_and_its_tables_are_joined_as_the_same_member(me):
    phone, laptop = me.device(), me.device()
    phone.act("club")
    phone.act("save-names", {"name": "Ann", "club": "Tuesdays"})
    friend = me.visit(phone.values("data-invitation")[0])
    friend.act("sit", {"name": "Bob"})
    me.pair(phone, laptop)
    phone.close()
    to_club(laptop)
    start(friend, laptop)
    assert laptop.phase == "orient"
    to_club(friend)
    assert len(friend.page.go.screen._club.state.people) == 2


def test_a_backup_brings_seats_and_clubs_back_and_says_that_it_holds_keys(me):
    club = clubs.write(clubs.Membership("c", "link"))
    phone, fresh = me.device(stored={"club:c": club}), me.device()
    friend = me.table(phone)
    me.pair(phone, me.device())
    secret = offer(phone)[-30:-6]
    saved = exported(phone)
    assert "holds the keys" in phone.text
    assert secret not in saved
    phone.close()
    exported(fresh)
    assert "holds the keys" not in fresh.text
    for _twice in range(2):
        fresh.choose_file(saved)
    assert fresh.storage.data["club:c"] == club
    assert fresh.network.dials
    assert backup.holds_keys(fresh.page.context.saves.storage)
    sit_down(fresh)
    assert to_move(fresh, friend)[0].phase == "turn"


def test_no_key_or_tag_is_shared_by_two_tables_a_rematch_and_a_pairing(me, internet):
    phone, laptop = me.device(), me.device()
    accept(laptop, offer(phone))
    me.table(laptop)
    friend = me.table(phone)
    play(phone, friend)
    for tab in friend, phone:
        tab.act("rematch")
    phone.wait(10)
    assert phone.phase == friend.phase == "orient"
    tags = defaultdict(set)
    for event in events(internet):
        (tag,) = [value for name, value in event["tags"] if name != "expiration"]
        tags[event["pubkey"]].add(tag)
    assert (len(tags), len(set.union(*tags.values()))) == (8, 4)
    assert all(len(each) == 1 for each in tags.values())
