"""Friends who are slow, late or absent, as the page treats them."""

import pytest

from scout import link
from tests.web.online.people import (
    connect,
    move,
    offers,
    play,
    snapshot,
    to_move,
    words,
)  # fmt: skip
from web.saves.tables import DAY


@pytest.fixture
def trio(host, join):
    tabs = host, join("Bob"), join("Cy")
    host.act("start")
    return tabs


def home(tab):
    tab.act("home")
    return tab.values("data-table")


def test_the_creator_gives_a_name_before_there_is_a_link(visit):
    tab = visit()
    tab.act("invite")
    tab.act("sit", {"name": "  "})
    assert not tab.values("data-invitation") + tab.storage.keys("table:")
    tab.act("sit", {"name": "Ann"})
    assert "Ann" in visit(tab.values("data-invitation")[0]).text


def test_a_second_tap_on_play_online_leads_to_my_empty_table(host, join):
    host.act("home")
    host.reload().act("invite")
    assert host.values("data-invitation") == [join.link]
    join("Bob")
    host.act("home")
    host.act("invite")
    assert host.values("data-invitation") != [join.link]


def test_the_tutorial_seats_me_first_and_the_call_stays_until_i_answer(visit, host, join):
    guest = visit(join.link)
    guest.act("type-name", {"name": "Bob"})
    guest.act("tutorial")
    assert "Lesson 1" in guest.text
    assert "Bob" in host.text
    host.act("start")
    assert "Your turn · Online with Ann" in words(guest)
    guest.act("hint")
    assert "Your turn" in guest.text
    guest.act("open-table", guest.storage.keys("table:")[0].removeprefix("table:"))
    assert guest.phase == "orient"
    assert "open-table" not in offers(guest)


def test_the_time_runs_for_all_and_a_bot_is_offered_only_once_it_is_up(trio):
    slow, first, second = to_move(*trio)
    slow.wait(60)
    assert all("0:30" in tab.text or "0:31" in tab.text for tab in trio)
    slow.wait(25)
    assert "seconds left to move" in slow.text
    assert not {"replace", "take-win"} & (offers(first) | offers(second))
    slow.wait(8)
    assert "Your time is up" in slow.text
    assert "take-win" not in offers(first)
    first.act("replace")
    slow.wait(6)
    assert slow.phase == "turn"
    assert "to agree" in first.text
    second.act("replace")
    slow.wait(6)
    assert "A bot has taken over" in first.text
    assert "a bot is playing for you" in slow.text
    slow.act("take-seat")
    assert "The seat is yours" in slow.text
    play(*trio)
    assert len({tab.values("data-totals")[0] for tab in trio}) == 1
    assert first.values("data-deal") == ["fair"]


def test_someone_who_comes_back_has_their_seat_without_a_tap(trio):
    absent, *others = to_move(*trio)
    absent.show(False)
    assert others[0].values("data-presence").count("away") == 1
    absent.wait(95)
    for tab in others:
        tab.act("replace")
    absent.wait(6)
    assert absent.network.title.startswith("A bot is playing for you")
    absent.show()
    absent.wait(1)
    assert not snapshot(others[0]).seating.players[snapshot(absent).view.seat].level


def test_of_two_people_the_one_who_waited_can_take_the_win(pair, visit):
    absent, stays = to_move(*pair)
    absent.close()
    stays.wait(95)
    stays.act("take-win")
    assert (stays.phase, "You win!" in stays.text) == ("game-over", True)
    assert home(stays) == []
    back = visit(storage=absent.storage)
    assert back.phase == "game-over"
    assert "Time ran out" in back.text


def test_a_slow_tables_time_runs_while_every_page_is_closed(host, join, visit):
    guest = join("Bob")
    host.act("lobby", {"pace": "slow"})
    host.act("start")
    absent, stays = to_move(host, guest)
    assert not stays.network.awake
    for tab in absent, stays:
        tab.close()
    stays.wait(2 * DAY)
    stays = visit(storage=stays.storage)
    assert "replace" not in offers(stays)
    assert "2 d ago" in stays.text
    assert "remind" in offers(stays)
    stays.act("remind", str(snapshot(absent).view.seat))
    assert "your turn" in stays.clipboard
    assert stays.clipboard.endswith(join.link)
    stays.close()
    stays.wait(DAY + 5)
    stays = visit(storage=stays.storage)
    assert "replace" in offers(stays)
    assert home(stays) == ["overdue"]


def test_the_screen_stays_awake_during_a_live_game_and_only_then(host, join):
    guest = join("Bob")
    assert not host.network.awake
    host.act("start")
    assert host.network.awake
    host.act("home")
    assert not host.network.awake
    host.go_back()
    assert host.network.awake
    play(host, guest)
    assert not host.network.awake


def test_a_nudge_is_seen_and_heard(pair):
    slow, other = to_move(*pair)
    slow.sounds.clear()
    other.act("sheet", "table")
    other.act("nudge-person", str(snapshot(slow).view.seat))
    assert "🔔" in slow.text
    assert slow.sounds == ["turn"]


def test_home_says_what_each_table_is_waiting_for(host, join, visit):
    assert home(host) == ["lobby"]
    guest = join("Bob")
    assert (host.values("data-table"), home(guest)) == (["start"], ["lobby"])
    for tab in host, guest:
        tab.go_back()
    host.act("start")
    mover, other = to_move(host, guest)
    connect(mover, False)
    move(mover)
    assert home(mover) == ["unsent"]
    connect(mover)
    assert mover.values("data-table") == ["waiting"]
    assert "Waiting for " + ("Bob" if other is guest else "Ann") in words(mover)
    late = visit(join.link)
    other.close()
    late.act("sheet", "ask")
    late.act("ask-seat", {"name": "Cy", "seat": str(snapshot(other).view.seat)})
    assert mover.values("data-table") == ["agree"]


def test_a_game_that_a_bot_finished_for_me_is_mine_and_assisted(host, join):
    guest = join("Bob")
    host.act("lobby", {"length": "one"})
    host.act("start")
    absent, other = to_move(host, guest)
    absent.show(False)
    absent.wait(95)
    other.act("replace")
    other.wait(6)
    play(other)
    (mine,), (theirs,) = (tab.page.context.saves.listing("past:").games for tab in (absent, other))
    assert (mine.assisted, mine.players[mine.you].level, theirs.assisted) == (True, None, False)


def test_a_late_friend_watches_with_no_hand_and_gets_a_bots_seat(host, join, visit):
    guest = join("Bob")
    host.act("add-bot")
    host.act("start")
    to_move(host, guest)
    late = visit(join.link)
    assert late.reload().phase == "watching"
    late.wait(80)
    assert all(set(tab.values("data-presence")) == {"here"} for tab in (host, guest, late))
    assert late.values("data-card") == [str(card) for card in snapshot(host).view.public.table]
    late.act("sheet", "ask")
    late.act("ask-seat", {"name": "Cy", "seat": "2"})
    assert "Cy asks for the seat of Owl" in words(host)
    (key,) = [value for value in set(host.values("data-value")) if len(value) == 64]
    host.act("admit", key)
    assert "Waiting for Bob to agree" in words(late)
    guest.act("admit", key)
    assert snapshot(late.reload()).view.hand
    play(host, guest, late)
    assert late.values("data-totals") == host.values("data-totals") != []


def test_a_watcher_sits_down_at_the_rematch(pair, join, visit):
    late = visit(join.link)
    late.act("sheet", "ask")
    late.act("ask-seat", {"name": "Cy", "seat": "next"})
    play(*pair)
    late.act("next")
    for tab in (*pair, late):
        tab.act("rematch")
    assert [tab.phase for tab in (*pair, late)] == ["orient"] * 3
    play(*pair, late)
    assert "Games won so far" in late.text


def test_a_rematch_reaches_a_friend_tomorrow_who_can_decline(pair, visit):
    host, guest = pair
    play(host, guest)
    host.act("home")
    host.close()
    guest.act("rematch")
    stranger = visit(guest.values("data-invitation")[0])
    assert stranger.phase == "invited"
    for tab in guest, stranger:
        tab.close()
    guest.wait(DAY)
    host = visit(storage=host.storage)
    assert home(host) == ["rematch"]
    host.act("open-table", host.storage.keys("table:")[0].removeprefix("table:"))
    host.act("decline")
    assert not host.storage.keys("table:")
    assert host.storage.keys("past:")
    assert "Not playing again: Ann" in words(visit(storage=guest.storage))


def test_a_finished_table_can_be_taken_off_the_home_screen(pair):
    host, guest = pair
    play(host, guest, until=lambda: len(snapshot(host).scores) == 2)
    assert home(host) == ["result"]
    host.act("put-away", host.storage.keys("table:")[0].removeprefix("table:"))
    assert host.reload().values("data-table") == []


def test_a_browser_lets_go_of_a_seat_without_leaving_the_game(pair):
    host, guest = pair
    guest.act("sheet", "table")
    guest.act("let-go")
    guest.act("accept")
    assert not guest.storage.keys("table:") + guest.storage.keys("mail:")
    assert not any(player.level for player in snapshot(host).seating.players)


def test_a_stored_game_says_which_hands_are_guessed_and_the_review_hides_them(trio):
    stays, *absent = to_move(*trio)
    for tab in absent:
        tab.close()
    # A set that both can scout from, which ends the round with their hands unseen.
    stays.play(next(show for show in snapshot(stays).view.legal_moves() if show.count > 1))
    while stays.phase != "game-over":
        stays.wait(10)
        if "replace" in offers(stays):
            stays.act("replace")
        play(stays)
    session = stays.page.context.saves.readable(stays.page.go.screen.place().key).session
    assert link.unpack(link.pack(session)).guessed == session.guessed != ()
    stays.act("review")
    stays.act("round", "0")
    assert stays.text.count("This hand was never opened.") == len(session.guessed)
