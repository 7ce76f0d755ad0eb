"""Being called to a table with the browser closed, through a stand-in for ntfy."""

import pytest

from tests.web.online.people import (
    connect,
    move,
    offers,
    open_table,
    play,
    seat_link,
    snapshot,
    to_move,
    words,
)
from tools.harness import ntfy
from web.saves import tables
from web.saves.tables import DAY
from web.words import text


@pytest.fixture(autouse=True)
def pushes(internet):
    internet.pushes.server = internet.pushes.ntfy.url
    return internet.pushes


def browser(tab):
    return tab.internet.pushes.browser(tab.storage)


def ask(tab):
    tab.act("sheet", "table")
    tab.act("notify")
    tab.wait(1)


def listen(*tabs):
    for tab in tabs:
        ask(tab)
        assert tab.values("data-outcome") == ["arrived"]
        tab.act("back")


def stop(tab):
    ask(tab)
    tab.act("notify-stop")
    tab.wait(1)


def go_away(tab):
    tab.show(False)
    tab.close()


@pytest.fixture
def slow(host, join):
    """The one who is to move, and the other, who has asked to be called."""
    guest = join("Bob")
    host.act("lobby", {"pace": "slow"})
    host.act("start")
    mover, other = to_move(host, guest)
    listen(other)
    mover.wait(5)
    return mover, other


def pass_turn(tab):
    while tab.phase == "turn":
        move(tab)
    tab.wait(0.1)


def test_nobody_contacts_the_server_until_someone_asks(pair, pushes):
    mover, other = to_move(*pair)
    go_away(other)
    pass_turn(mover)
    mover.act("remind", str(snapshot(other).view.seat))
    mover.wait(60)
    assert pushes.ntfy.requests == []


def test_a_closed_browser_is_called_once_and_a_tap_opens_the_table(slow, visit):
    mover, other = slow
    other.act("home")
    go_away(other)
    pass_turn(mover)
    assert browser(other).calls == ["Your turn"]
    mover.reload().wait(600)
    assert browser(other).calls == ["Your turn"]
    (seat,) = tables.seats(other.page.context.saves.storage)
    shown = browser(other).shown[seat.id]
    assert "Online with" in shown.body
    assert visit(shown.link, other.storage).phase == "turn"
    assert seat.id not in browser(other).shown


def test_the_server_learns_no_name_card_move_or_link(slow, pushes):
    mover, other = slow
    go_away(other)
    pass_turn(mover)
    assert [word for _, word in pushes.ntfy.published] == ["test", "turn"]
    table = mover.page.go.screen.mode._table
    for secret in "Ann", "Bob", table.id, table.invitation.tag, *table.status.keys:
        assert secret not in str(pushes.ntfy.requests)


def test_two_tables_of_one_player_share_nothing_that_others_see(host, join, pushes):
    join("Bob")
    listen(host)
    host.act("home")
    open_table(host)
    host.wait(1)
    followed = host.online.followed()
    first, second = [{*t.table.device.notes.said("call")[0][1].fields} - {"0"} for t in followed]
    assert len(first) == len(second) == 2
    assert not first & second
    assert len(pushes.ntfy.registrations[browser(host).endpoint].topics) == 3


def test_nobody_is_called_at_the_table_but_is_on_leaving_their_turn(slow, pushes):
    mover, other = slow
    pass_turn(mover)
    mover.wait(200)
    assert [word for _, word in pushes.ntfy.published] == ["test"]
    go_away(other)
    mover.wait(60)
    assert browser(other).calls == ["Your turn"]


@pytest.mark.parametrize("there", [True, False])
def test_a_device_that_is_away_asks_who_is_here_before_it_calls(slow, visit, there):
    mover, other = slow
    connect(mover, False)
    pass_turn(mover)
    mover.act("home")
    mover.close()
    if not there:
        other.close()  # without a word
    home = visit(storage=mover.storage)
    home.act("home")
    home.wait(100)
    assert browser(other).calls == ([] if there else ["Your turn"])
    if there:
        assert other.values("data-presence") == ["away"]


def test_someone_who_moves_and_closes_the_page_at_once_has_called(slow, visit):
    mover, other = slow
    go_away(other)
    go_away(mover)
    mover = visit(storage=mover.storage)
    pass_turn(mover)
    assert browser(other).calls == []  # it has yet to hear who is here
    go_away(mover)
    assert browser(other).calls == ["Your turn"]


def test_nobody_is_called_for_a_move_that_has_not_been_sent(slow):
    mover, other = slow
    go_away(other)
    mover.network.unreachable = set(mover.internet.relays.values())
    connect(mover, False)
    mover.network.online = True
    pass_turn(mover)
    mover.wait(30)
    assert browser(other).calls == []
    mover.network.unreachable = set()
    connect(mover)
    mover.wait(30)
    assert browser(other).calls == ["Your turn"]


def test_of_several_devices_only_one_calls(host, join, visit):
    tabs = [host, join("Bob"), join("Cy")]
    host.act("start")
    mover, *others = to_move(*tabs)
    next_seat = (snapshot(mover).view.seat + 1) % 3
    (called,) = [tab for tab in others if snapshot(tab).view.seat == next_seat]
    visit(seat_link(mover))
    listen(called)
    go_away(called)
    mover.wait(5)
    pass_turn(mover)
    mover.wait(60)
    assert browser(called).calls == ["Your turn"]


def test_each_device_of_a_seat_chooses_for_itself(slow, visit, pushes):
    mover, phone = slow
    laptop, tablet = visit(seat_link(phone)), visit(seat_link(phone))
    listen(laptop, tablet)
    stop(tablet)
    for tab in phone, laptop, tablet:
        go_away(tab)
    pass_turn(mover)
    assert [len(browser(tab).calls) for tab in (phone, laptop, tablet)] == [1, 1, 0]
    assert [word for _, word in pushes.ntfy.published].count("turn") == 1


def test_turned_off_nothing_is_kept_or_posted_and_it_can_be_turned_on_again(slow, pushes):
    mover, other = slow
    stop(other)
    assert pushes.ntfy.registrations == {}
    requests = len(pushes.ntfy.requests)
    other.show(False)
    pass_turn(mover)
    mover.wait(60)
    assert len(pushes.ntfy.requests) == requests
    assert list(browser(other).shown) == ["test"]
    other.show()
    listen(other)
    go_away(other)
    mover.wait(60)
    assert browser(other).calls == ["Your turn"]


def test_each_person_who_sits_down_calls_the_lobbys_creator(host, join):
    host.act("notify")  # one tap, from the lobby
    host.wait(1)
    go_away(host)
    for number, name in enumerate(("Bob", "Cy"), 1):
        join(name).wait(30)
        assert browser(host).calls == ["Ready to start?"] * number


def test_a_rematch_calls(pair):
    ann, bob = pair
    listen(bob)
    play(ann, bob)
    go_away(bob)
    ann.wait(60)
    assert browser(bob).calls == []
    ann.act("rematch")
    ann.wait(60)
    assert browser(bob).calls == ["Rematch?"]


def test_a_reminder_is_one_tap_and_calls_too_but_not_twice(slow):
    mover, other = slow
    go_away(other)
    pass_turn(mover)
    shared = []
    mover.can_share, mover.share = True, lambda said: shared.append(said) or mover.copy("")
    mover.wait(1)
    assert "remind" in offers(mover)
    for _ in range(2):
        mover.act("remind", str(snapshot(other).view.seat))
        mover.act("back")
    assert "your turn" in shared[0]
    assert "#table=" in shared[0]
    assert browser(other).calls == ["Your turn", "Your table is waiting for you"]


def test_losing_a_seat_to_a_bot_calls(slow):
    mover, other = slow
    go_away(other)
    pass_turn(mover)
    mover.show(False)
    mover.close()
    mover.wait(3 * DAY + 5)
    mover.reload().act("replace")
    mover.wait(30)
    assert browser(other).calls == ["Your turn", "A bot is playing for you"]


def test_a_request_for_a_seat_calls(host, join, visit):
    guest = join("Bob")
    host.act("add-bot")
    host.act("start")
    _, other = to_move(host, guest)
    listen(other)
    go_away(other)
    late = visit(join.link)
    late.act("sheet", "ask")
    late.act("ask-seat", {"name": "Cy", "seat": "2"})
    late.wait(30)
    assert browser(other).calls == ["They need your answer"]


def test_calls_follow_the_players_language(slow, monkeypatch):
    mover, other = slow
    monkeypatch.setattr(text._InUse, "catalog", Shouting())
    go_away(other)
    text.use("en", None)
    pass_turn(mover)
    assert browser(other).calls == ["YOUR TURN"]


class Shouting(text.NullTranslations):
    def gettext(self, message):
        return message if "{" in message else message.upper()


def test_a_visit_renews_what_would_lapse_or_has_been_lost(slow, pushes):
    mover, other = slow
    go_away(mover)
    for _ in range(2):
        go_away(other)
        other.wait(40 * DAY)
        other.reload().wait(1)
    pushes.ntfy.prune()
    assert list(pushes.ntfy.registrations) == [browser(other).endpoint]
    requests = len(pushes.ntfy.requests)
    other.reload().wait(1)
    assert len(pushes.ntfy.requests) == requests
    pushes.ntfy.key = "another"
    other.close()
    other.wait(2 * DAY)
    other.reload().wait(1)
    assert browser(other).server_key == "another"
    assert browser(other).endpoint in pushes.ntfy.registrations


def test_more_tables_than_the_server_takes_lose_only_finished_ones(host, pushes):
    storage = host.page.context.saves.storage
    (seat,) = tables.seats(storage)
    for number in range(ntfy.TOPICS):
        tables.store(storage, seat._replace(id=f"{number}", state=tables.TableState.RESULT))
    listen(host)
    assert len(pushes.ntfy.registrations[browser(host).endpoint].topics) == ntfy.TOPICS
    assert host.online.notifications.subscriber._seats()[0].id == seat.id


def test_a_caller_whose_messages_are_used_up_is_told_and_stops_asking(slow, pushes, monkeypatch):
    mover, other = slow
    monkeypatch.setattr(ntfy, "DAILY_MESSAGES", 0)
    go_away(other)
    pass_turn(mover)
    assert "could not be notified" in words(mover)
    requests = len(pushes.ntfy.requests)
    mover.wait(600)
    assert len(pushes.ntfy.requests) == requests


def test_a_call_that_did_not_get_through_is_tried_again(slow, pushes):
    mover, other = slow
    go_away(other)
    pushes.up = False
    pass_turn(mover)
    pushes.up = True
    mover.wait(120)
    assert browser(other).calls == ["Your turn"]


TROUBLES = {
    "denied": lambda pushes, mine, patch: patch(mine, "answer", "denied"),
    "home_screen": lambda pushes, mine, patch: patch(mine, "iphone", True),
    "no_push": lambda pushes, mine, patch: patch(mine, "service", ""),
    "no_push unknown": lambda pushes, mine, patch: patch(mine, "service", "https://push.example"),
    "unreachable": lambda pushes, mine, patch: patch(pushes, "up", False),
    "refused": lambda pushes, mine, patch: patch(pushes.ntfy, "key", ""),
    "refused crowded": lambda pushes, mine, patch: patch(ntfy, "ENDPOINTS", 0),
    "busy": lambda pushes, mine, patch: patch(ntfy, "BURST", 0),
    "used_up": lambda pushes, mine, patch: patch(ntfy, "DAILY_MESSAGES", 0),
    "silent": lambda pushes, mine, patch: patch(pushes, "delivers", False),
    "tab_only": lambda pushes, mine, patch: patch(pushes, "server", ""),
}


@pytest.mark.parametrize("trouble", TROUBLES)
def test_the_page_says_what_went_wrong(host, pushes, monkeypatch, trouble):
    TROUBLES[trouble](pushes, browser(host), monkeypatch.setattr)
    ask(host)
    host.wait(25)
    outcome = trouble.split()[0]
    assert host.values("data-outcome") == [outcome]
    assert ("even when SCOUT is closed" in host.text) == (outcome == "used_up")
    if outcome in ("denied", "home_screen", "tab_only"):
        assert pushes.ntfy.requests == []


def test_a_wish_from_before_there_was_a_server_contacts_none(pair, pushes):
    mover, other = to_move(*pair)
    other.storage.set("notify", "on")
    browser(other).permission = "granted"
    other.reload().show(False)
    pass_turn(mover)
    mover.wait(60)
    assert [each.title for each in browser(other).shown.values()] == ["Your turn"]
    assert pushes.ntfy.requests == []
