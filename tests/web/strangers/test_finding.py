"""One tap, and what follows when somebody is there, nobody is, or nobody can tell."""

import pytest

from scout.online.statements import Kind, statement
from scout.strangers import hour
from scout.strangers.meeting import CALL_SECONDS, DEAL_SECONDS, MOST_VISITORS, WELCOME_SECONDS
from tests.web.online.people import leave, offers, open_table, play, words
from tests.web.strangers.people import NOBODY, blink, say, seats, table, together
from web.online.tables import MAX_TABLES
from web.saves.tables import DAY


def test_one_tap_each_starts_a_live_game_and_a_rematch_follows(seek):
    ann = seek()
    assert ann.phase == "lobby"
    assert NOBODY in words(ann)
    bob = seek()
    assert together(ann, bob)
    assert table(ann).status.game.pace == "live"
    play(ann, bob)
    assert ann.values("data-totals") == bob.values("data-totals") != []
    ann.act("rematch")
    assert f"Waiting for {table(bob).status.name}" in words(ann)
    assert not {"add-bot", "start"} & offers(ann)
    bob.act("rematch")
    bob.wait(5)
    assert together(ann, bob)


def test_nobody_is_contacted_before_the_tap_or_after_stopping(visit, seek, internet):
    ann = visit()
    ann.wait(60)
    assert not internet.traffic
    seek(tab=ann).act("stop")
    ann.wait(10)
    assert (ann.phase, seats(ann)) == ("setup", [])
    assert not any(relay.sockets for relay in internet.relays.values())
    assert NOBODY in words(seek())


@pytest.mark.parametrize("pace", ["live", "slow"])
@pytest.mark.parametrize("fault", [{"up": False}, {"answers": False}, {"query_refusal": "no"}])
def test_silent_relays_are_never_taken_for_nobody(visit, internet, pace, fault):
    healthy = {name: getattr(internet.relays["one"], name) for name in fault}
    for relay in internet.relays.values():
        vars(relay).update(fault)
    ann = visit()
    ann.act("find")
    ann.act("pace", {"pace": pace})
    for _ in range(20):
        ann.wait(2)
        assert NOBODY not in words(ann)
    assert "Can’t tell who is waiting" in words(ann)
    for relay in internet.relays.values():
        vars(relay).update(healthy)
    ann.act("reconnect")
    ann.wait(30)
    assert NOBODY in words(ann)


def test_relays_that_pass_no_call_on_are_not_taken_for_nobody(seek, internet):
    for relay in internet.relays.values():
        relay.refusal = "blocked"
    ann = seek()
    ann.wait(20)
    assert "Can’t tell who is waiting" in words(ann)


def test_someone_who_plays_a_bot_meanwhile_is_called(seek):
    ann = seek()
    ann.act("play-bot")
    assert ann.phase == "orient"
    ann.wait(200)
    bob = seek()
    assert "They have been told" in words(bob)
    assert "turn" in ann.sounds
    ann.act("open-table", *set(ann.values("data-value")) & {table(bob).id})
    ann.wait(2)
    assert together(ann, bob)


def test_two_who_both_went_to_play_a_bot_at_once_are_both_called(visit):
    both = visit(), visit()
    for tab in both:
        tab.act("find")
        tab.act("play-bot")
    tab.wait(20)
    for tab in both:
        tab.act("open-table", tab.page.context.table_in_need.id)
    tab.wait(6)
    assert together(*both)


def test_an_owner_who_does_not_come_holds_nobody_and_is_told(seek):
    ann = seek()
    ann.show(False)
    bob = seek()
    assert "Ready to start?" in ann.network.title
    bob.wait(CALL_SECONDS + 5)
    assert NOBODY in words(bob)
    assert "The search has stopped" in words(ann)
    assert seats(ann) == []
    assert together(bob, seek())


def test_an_owner_who_has_gone_is_not_even_listed(seek):
    seek().network.cut = True
    bob = seek()
    assert NOBODY in words(bob)
    assert together(bob, seek())


@pytest.mark.parametrize("moment", ["offered", "started"])
def test_an_owner_who_vanishes_while_i_sit_down_holds_me_for_seconds(seek, visit, clock, moment):
    ann, bob = seek(), visit()
    first = table(ann)
    gone = {
        "offered": lambda: any(first.id == each.id for each in bob.online.followed()),
        "started": lambda: any(each.status.started for each in bob.online.followed()),
    }[moment]
    bob.act("find", settle=False)
    while not (bob.online and gone()):
        blink(bob, clock)
    ann.network.cut = True
    bob.wait(WELCOME_SECONDS + 3 if moment == "offered" else DEAL_SECONDS + 3)
    assert NOBODY in words(bob)
    assert len(seats(bob)) == 1


def test_a_guest_who_vanishes_does_not_get_a_game_or_keep_the_seat(seek):
    ann = seek()
    ann.act("play-bot")
    seek().network.cut = True
    ann.act("open-table", ann.page.context.table_in_need.id)
    ann.wait(CALL_SECONDS + DEAL_SECONDS)
    assert together(ann, seek())


def test_an_opponent_who_leaves_as_the_game_begins_leaves_me_no_bot(seek):
    ann, bob = seek(), seek()
    leave(bob)
    ann.wait(5)
    assert "Your opponent has left" in words(ann)
    assert (ann.phase, len(seats(ann))) == ("lobby", 1)
    assert together(seek(), ann)


def test_a_table_that_many_have_left_is_swapped_for_a_new_one(seek, visit):
    ann = seek()
    first, bob = table(ann).id, visit()
    ann.act("play-bot")
    for _ in range(MOST_VISITORS):
        seek(tab=bob).act("stop")
    ann.wait(1)
    assert [seat.id != first for seat in seats(ann)] == [True]


def test_a_slow_seat_is_listed_and_taken_days_after_its_page_closed(seek, visit):
    ann = seek("slow")
    assert "stays open for 7 days" in words(ann)
    name = table(ann).status.name
    ann.close()
    ann.wait(6 * DAY)
    bob = seek()
    assert (bob.values("data-waiting"), name in words(bob)) == (["slow"], True)
    (offered,) = [each for each in bob.values("data-value") if each.startswith("slow ")]
    bob.act("join", offered)
    bob.wait(2)
    assert f"You have found {name}" in words(bob)
    cy = seek("slow")
    assert NOBODY in words(cy)
    cy.act("stop")
    bob.close()
    bob.wait(DAY)
    ann = visit(ann.storage)
    ann.wait(10)
    bob = visit(bob.storage)
    bob.wait(2)
    assert together(ann, bob)
    assert table(bob).status.game.pace == "slow"
    assert seek().values("data-waiting") == []


def test_a_slow_seat_lapses_and_a_visit_renews_it(seek, visit):
    ann = seek("slow")
    ann.close()
    ann.wait(7 * DAY + 60)
    bob = seek()
    assert bob.values("data-waiting") == []
    visit(ann.storage).wait(5)
    assert bob.values("data-waiting") == ["slow"]


def test_a_slow_owner_who_never_returns_holds_me_for_three_days(seek, visit):
    seek("slow").close()
    bob = seek("slow")
    assert "move-on" in offers(bob)
    bob.close()
    bob.wait(3 * DAY + 60)
    bob = visit(bob.storage)
    bob.wait(10)
    assert NOBODY in words(bob)
    assert together(seek("slow"), bob)


def test_a_slow_seat_stays_open_through_a_live_game(seek):
    ann = seek("slow")
    ann.act("home")
    assert "Your seat for a slow game stays open" in words(seek(tab=ann))
    assert together(ann, seek())
    cy = seek("slow")
    assert cy.phase == "orient"
    assert ann.page.context.table_in_need.id == table(cy).id


def test_a_search_survives_a_reload_a_second_tap_and_a_second_tab(seek, visit):
    ann = seek()
    first = table(ann).id
    ann.reload().act("home")
    assert table(seek(tab=ann)).id == first
    second = visit(ann.storage)
    second.show(False)
    assert (second.phase, table(second).id) == ("lobby", first)
    assert together(ann, seek())


def test_two_tabs_that_each_began_a_search_end_with_one(seek, visit):
    ann = visit()
    second = visit(ann.storage)
    seek("slow", ann), seek("slow", second)
    assert len(seats(ann)) == 2
    ann.close()
    second.reload().wait(5)
    assert (second.phase, len(seats(second))) == ("lobby", 1)


def test_a_reload_follows_a_search_that_gives_way_to_another_tab_s(seek, visit):
    ann = visit()
    second = visit(ann.storage)
    seek("slow", ann), seek("slow", second)
    kept, dropped = sorted((ann, second), key=lambda tab: table(tab).id)
    wanted = table(kept).id
    kept.close()
    assert dropped.reload().page.go.screen.place().key == wanted


def test_a_slow_guest_who_was_not_chosen_gets_a_slow_seat_on_returning(seek, visit):
    ann = seek("slow")
    ann.network.cut = True
    bob = seek("slow")
    owner, lobby = table(bob).invitation.creator, table(bob).table.device.history.lobby.id
    bob.close()
    say(ann, statement(Kind.START, lobby, f"{owner} {'f' * 64}", 0, "full"))
    ann.close()
    bob.wait(DAY)
    bob = visit(bob.storage)
    bob.wait(10)
    assert "stays open for 7 days" in words(bob)


def test_yesterdays_live_search_is_not_taken_up(seek, visit):
    ann = seek()
    ann.close()
    ann.wait(DAY)
    ann = visit(ann.storage)
    ann.wait(5)
    assert (ann.phase, seats(ann)) == ("setup", [])


def test_an_invitation_to_friends_is_never_the_public_table(seek):
    ann = seek()
    ann.act("home")
    open_table(ann)
    assert not table(ann).invitation.among_strangers


def test_too_many_tables_are_said_to_be_the_cause(visit):
    ann = visit()
    open_table(ann)
    ann._run(lambda: [ann.online.open("Ann") for _ in range(MAX_TABLES - 1)])
    ann.act("home")
    ann.act("find")
    assert (ann.phase, "online tables at most" in words(ann)) == ("setup", True)


def test_the_weekly_hour_is_shown(seek, clock):
    assert seek().values("data-seconds") == [str(hour.start(int(clock.time())))]
