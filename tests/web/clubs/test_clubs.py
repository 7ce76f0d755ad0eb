import json

import pytest

from scout.clubs import choices
from scout.clubs.results import ClubResult, Finisher
from tests.web.clubs.people import enter, invitation, press, standings, start, to_club
from tests.web.online.people import connect, leave, move, offers, play, to_move, words
from tests.web.stand_in import MemoryStorage
from web.clubs.clubs import Clubs
from web.saves import clubs


def test_a_game_and_its_rematch_count_for_all_and_anyone_can_review_them(ann, join):
    bob, cat = join("Bob"), join("<i>Cat")
    assert "Tuesdays" in words(bob)
    start(ann, bob)
    assert "Watch" in words(cat)
    play(ann, bob)
    totals = ann.values("data-totals")
    for tab in bob, ann:
        tab.act("rematch")
    play(ann, bob)
    assert sorted(row[:2] for row in standings(ann, bob, cat)) == [("Ann", 2), ("Bob", 2)]
    assert "join-table" not in offers(cat)
    ann.wait(60)
    assert len(cat.page.go.screen._club.state.notes.said("record")) == 2
    reviewed = []
    for number in range(2):
        press(cat, "review", number)
        assert not cat.session.guessed
        reviewed.append(" ".join(map(str, cat.session.game.totals())))
        cat.go_back()
    assert totals[0] in reviewed
    press(cat, "member")
    assert "Head to head" in words(cat)
    cat.act("sheet", "club")
    assert "<i>Cat" in words(cat)


def test_no_key_is_used_both_in_a_club_and_at_a_table(ann, join, internet):
    bob = join("Bob")
    for _ in range(2):
        start(ann, bob)
        to_club(ann, bob)
    tags = {}
    for event in internet.relays["one"].events.values():
        tags.setdefault(event["pubkey"], set()).add(event["tags"][0][1])
    assert sorted(map(len, tags.values())) == [1] * 6


def test_a_private_table_is_not_the_club_s_and_cannot_be_made_so_afterwards(ann, join, clock):
    bob = join("Bob")
    ann.act("club-table")
    clubs_table = ann.values("data-invitation")
    ann.act("home")
    ann.act("invite")
    assert ann.values("data-invitation") != clubs_table
    bob.follow(*ann.values("data-invitation"))
    bob.act("sit", {"name": "Bob"})
    ann.act("start")
    private = ann.page.go.screen.mode._table.invitation
    play(ann, bob)
    to_club(ann)
    ann._run(lambda: choices.announce(ann.page.go.screen._club, private, clock.start))
    assert standings(ann, bob) == []


def test_tapping_twice_opens_one_table_and_closing_it_takes_it_off_the_list(ann, join):
    bob = join("Bob")
    bob.act("home")
    for _ in range(2):
        to_club(ann)
        ann.act("club-table")
    assert "Ann has opened a table" in words(bob)
    to_club(bob)
    assert bob.values("data-action").count("join-table") == 1
    leave(ann)
    assert "join-table" not in offers(bob)


def test_whoever_closes_the_page_at_the_end_confirms_on_their_next_visit(ann, join, monkeypatch):
    bob = join("Bob")
    start(ann, bob)
    with monkeypatch.context() as patch:
        told = Clubs.of(ann.page.context).held(ann.storage.keys("club:")[0][5:])
        confirm = choices.confirm
        patch.setattr(choices, "confirm", lambda c, r: c is told.club and confirm(c, r))
        play(ann, bob)
        bob.act("home")
        bob.close()
        assert standings(ann) == []
        assert "not confirmed by Bob" in words(ann)
    bob.reload()
    assert len(standings(ann)) == 2


def test_a_win_on_time_counts_only_once_the_loser_accepts_it(ann, join):
    start(ann, bob := join("Bob"))
    absent, winner = to_move(ann, bob)
    absent.show(False)
    winner.wait(100)
    winner.act("take-win")
    absent.show(True)
    assert standings(ann, bob) == []
    assert "confirm-game" not in offers(winner)
    press(absent, "confirm-game")
    absent.act("accept")
    assert standings(ann, bob)[0] == ("Ann" if winner is ann else "Bob", 1, 1)


def test_whoever_leaves_a_game_to_a_bot_comes_last(ann, join):
    bob, cat = join("Bob"), join("Cat")
    start(ann, bob, cat)
    move(to_move(ann, bob, cat)[0])
    leave(bob)
    for _ in range(20):
        play(ann, cat)
        ann.wait(3)
    assert standings(ann, bob, cat)[2] == ("Bob", 1, 0)
    assert "Bob did not finish" in words(cat)


def test_a_game_with_real_cards_is_matched_marked_and_can_be_left_out(ann, join):
    bob = join("Bob")
    enter(ann, ("ann", 5), ("Robert", 9), ("Gran", 2))
    assert "confirm" not in offers(ann)
    keys = list(bob.page.go.screen._club.state.members)
    ann.act("match", {"seat0": keys[0], "seat1": keys[1]})
    ann.act("confirm")
    assert standings(ann, bob) == [("Bob", 1, 1), ("Ann", 1, 0)]
    assert "entered by Ann" in words(bob)
    bob.act("standings", {"period": "all"})
    assert not bob.values("data-standing")
    to_club(bob)
    press(bob, "strike")
    bob.act("accept")
    assert standings(ann, bob) == []


def test_a_new_season_starts_empty_and_all_time_keeps_the_rest(ann, join, visit):
    join("Bob").close()
    enter(ann, ("Ann", 5), ("Bob", 9))
    ann.act("confirm")
    ann.close()
    ann.wait(93 * 24 * 3600)
    assert standings(ann.reload()) == []
    ann.act("standings", {"period": "all", "entries": "on"})
    assert len(ann.values("data-standing")) == 2


@pytest.mark.parametrize("days", [0, 70])
def test_a_club_outlives_its_founder_and_the_relays_memory(ann, join, internet, visit, days):
    bob = join("Bob")
    enter(ann, ("Ann", 5), ("Bob", 9))
    ann.act("confirm")
    ann.act("change-link")
    ann.act("accept")
    link = invitation(bob)
    for tab in ann, bob:
        tab.close()
    for relay in internet.relays.values():
        relay.events.clear()
    bob.wait(days * 24 * 3600)
    cat = visit(link)
    assert "as soon as a member opens it" in words(cat)
    bob.reload().wait(120)
    cat.act("sit", {"name": "Cat"})
    cat.act("standings", {"period": "all", "entries": "on"})
    assert "Tuesdays" in words(cat)
    assert len(cat.values("data-standing")) == 2


def test_the_founder_removes_a_member_and_changes_the_link(ann, join, visit):
    bob, cat = join("Bob"), join("Cat")
    cat.close()
    ann.act("sheet", "club")
    press(ann, "member", 1)
    press(ann, "remove")
    ann.act("accept")
    assert "has removed you" in words(bob)
    connect(ann, False)
    ann.wait(30)
    ann.act("change-link")
    ann.act("accept")
    assert invitation(ann) == join.link
    connect(ann)
    ann.wait(30)
    ann.act("change-link")
    ann.act("accept")
    link = invitation(ann)
    assert join.link != link == invitation(cat.reload())
    assert "has a new link" in words(join("Eve"))
    assert join("Dan", link).phase == "club"
    cat.act("sheet", "club")
    assert "Members: 3 of 50" in words(cat)
    assert "change-link" not in offers(cat)
    bob.act("forget")
    assert not bob.storage.keys("mail:")


def test_leaving_frees_the_storage_and_coming_back_finds_the_games(ann, join):
    bob = join("Bob")
    enter(ann, ("Ann", 5), ("Bob", 9))
    ann.act("confirm")
    bob.act("leave")
    bob.act("accept")
    assert bob.storage.keys("mail:") == clubs.memberships(bob.storage) == []
    bob.follow(join.link)
    bob.act("sit", {"name": "Robert"})
    assert standings(ann, bob)[0] == ("Robert", 1, 1)


def test_the_membership_alone_brings_a_club_to_another_device_or_tab(ann, join, visit):
    join("Bob")
    enter(ann, ("Ann", 5), ("Bob", 9))
    ann.act("confirm")
    other, second_tab = visit("", MemoryStorage(ann.storage.items("club:"))), visit("", ann.storage)
    assert len(standings(ann, other, second_tab)) == 2
    other.act("change-link")
    other.act("accept")
    assert invitation(ann) == invitation(second_tab) == invitation(other) != join.link


def test_looking_stores_nothing_and_solo_play_loads_no_club(ann, join, visit):
    looker = visit(join.link)
    looker.act("sit", {"name": " "})
    assert looker.phase == "club-invited"
    assert looker.storage.keys("mail:") == looker.storage.keys("club:") == []
    assert not visit().loaded


def test_bad_links_and_too_many_clubs_say_why(ann, join, visit):
    assert "damaged or cut short" in words(visit(join.link[:-9]))
    assert "newer version" in words(visit("#club=99.x"))
    for _ in range(3):
        ann.act("club")
    assert "You can be in 3 clubs" in words(ann)
    stored = json.dumps([1, "2.s.damaged", "Old", False, 0, 0, False])
    broken = visit("", MemoryStorage({"club:0": stored}))
    press(broken, "club")
    assert "could not be read" in words(broken)
    assert not clubs.memberships(broken.storage)


def test_a_backup_brings_a_club_back_and_merges_two_members_into_the_first(ann, join, visit):
    first = join("Bob")
    first.wait(5)
    second = join("Bob")
    enter(ann, ("Ann", 5), ("Bob", 9))
    ann.act("confirm")
    ann.act("sheet", "club")
    assert "Bob (2)" in words(ann)
    first.act("export")
    (backup,) = first.downloads.values()
    for tab in second, visit():
        tab.choose_file(backup)
        assert len(standings(ann, tab)) == 2
        assert tab.storage.items("club:") == first.storage.items("club:")
        assert len({key.split(":")[2] for key in tab.storage.keys("mail:")}) == 1


def test_a_result_that_a_relay_gives_back_late_is_noticed_and_fetched(ann, join, internet):
    bob, cat = join("Bob"), join("Cat")
    cat.close()
    club = bob.page.go.screen._club
    seats = tuple(Finisher(member, 0) for member in club.state.members)
    told = ClubResult("a" * 12, 1, "b" * 12, seats)
    for tab in bob, ann:
        tab._run(lambda tab=tab: choices.confirm(tab.page.go.screen._club, told))
    for tab in ann, bob:
        tab.close()
    lost = {}
    for name, relay in internet.relays.items():
        bobs = [e for e in relay.events.values() if e["pubkey"] == club.state.notes.keys[club.me]]
        lost[name] = relay.events.pop(bobs[-1]["id"])
    cat.reload()
    club = cat.page.go.screen._club
    assert club.has_gap
    for name, event in lost.items():
        internet.relays[name].events[event["id"]] = event
    cat.wait(10)
    assert len(club.state.games[0].counted) == 2
