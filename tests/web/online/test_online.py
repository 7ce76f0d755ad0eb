"""Online tables, from the page's side."""

import json
import time

import pytest

from scout import link
from scout.online import invitation
from scout.online.invitation import Invitation
from scout.online.statements import REACTIONS
from tests.web.online.people import (
    connect,
    leave,
    move,
    open_table,
    play,
    seat_link,
    snapshot,
    to_move,
    words,
)
from tests.web.stand_in import MemoryStorage
from web.saves import tables
from web.saves.storage import Storage


def test_nothing_online_is_loaded_for_a_game_alone(visit):
    tab = visit()
    tab.act("start", {})
    assert "online" not in tab.reload().loaded


def test_a_game_from_link_to_review_and_rematch(host, join):
    guest = join("<b>Bob")
    assert (host.phase, guest.phase) == ("lobby", "lobby")
    assert "<b>Bob" in host.text
    assert "<b>Bob" not in host.frame.html
    host.act("start")
    assert not {"hint", "undo"} & {*host.values("data-action"), *guest.values("data-action")}
    host.act("hint")  # as its key does
    assert host.requests == []
    play(host, guest, until=lambda: host.phase == "round-over")
    assert "review" not in host.values("data-action")
    play(host, guest)
    assert host.values("data-totals") == guest.values("data-totals") != []

    assert "<b>Bob" not in host.frame.html

    guest.act("review")
    assert guest.phase == "review"
    assert guest.page.go.screen.place().state.split()[1] == "1"
    guest.act("back")
    guest.act("rematch")
    assert "Waiting for Ann." in words(guest)
    assert "Up for a rematch: <b>Bob" in words(host)
    host.act("rematch")
    assert (host.phase, guest.phase) == ("orient", "orient")
    guest.act("games")
    assert "Online" in guest.text
    assert guest.page.context.saves.listing("past:").games[0].you == 1


def test_no_record_or_link_carries_a_secret(pair):
    host, guest = pair
    seat = seat_link(guest).partition("#table=")[2]
    table, key = invitation.unpack(seat)
    play(host, guest)
    guest.act("share")
    guest.act("copy", "game")
    guest.act("download-record")
    shared = " ".join([guest.clipboard, *guest.downloads.values()])
    assert link.read(guest.clipboard).game.over
    assert guest.downloads
    for secret in (*table, table.tag, key, seat[4:20], seat[-20:]):
        assert secret not in shared


def test_a_name_is_remembered_and_can_be_changed(visit, host, join):
    guest = join("Bob")
    host.act("lobby", {"name": "Anna"})
    guest.act("start")
    host.act("add-bot")
    assert "Waiting for Anna" in words(guest)
    host.act("home")
    host.act("invite")
    again = visit(host.values("data-invitation")[0], guest.storage)
    assert (again.phase, again.values("value")[0]) == ("invited", "Bob")


def test_a_table_that_is_full_closed_or_gone_says_so(visit, host, join, internet):
    removed = join("Bob")
    host.act("remove", next(v for v in host.values("data-value") if len(v) == 64))
    assert "removed you" in removed.text
    for _ in range(5):
        host.act("add-bot")
    late = visit(join.link)
    assert "is full" in late.text
    host.act("start")
    assert late.phase == "watching"
    assert not late.storage.keys("table:") + late.storage.keys("mail:")
    late.act("home")
    late.act("lineup", {"name0": "Cy"})
    late.act("invite")
    guest = visit(late.values("data-invitation")[0])
    leave(late)
    assert "closed it" in guest.text
    assert not late.storage.keys("table:") + late.storage.keys("mail:")
    for relay in internet.relays.values():
        relay.events.clear()
    assert "expired" in visit(join.link).text


@pytest.mark.parametrize(
    ("payload", "said"),
    [
        ("1.i.AAAA", "damaged or cut short"),
        (invitation.pack(Invitation("a" * 32, "b" * 64), "0" * 64), "damaged or cut short"),
        ("3.i.AAAA", "needs a newer version"),
    ],
    ids=["short", "no key", "newer"],
)
def test_a_link_that_cannot_be_followed_says_why(visit, payload, said):
    tab = visit(f"#table={payload}")
    assert said in tab.reload().text
    assert ("update" in tab.values("data-action")) == ("newer" in said)


def test_no_link_is_shown_until_a_relay_has_the_table(visit):
    tab = visit()
    tab.network.online = False
    open_table(tab)
    assert not tab.values("data-invitation")
    assert "Can’t get through" in tab.text
    tab.network.online = True
    tab.act("reconnect")
    assert tab.values("data-invitation")


def test_a_move_made_in_a_tunnel_is_sent_after_a_reload(pair):
    mover, other = to_move(*pair)
    connect(mover, False)
    move(mover)
    assert "No connection" in mover.text
    assert other.phase == "waiting"
    assert "Sent" in mover.reload().text
    assert other.phase == "turn"


def test_a_hidden_tab_calls_its_player(pair):
    mover, other = to_move(*pair)
    other.act("sheet", "table")
    other.act("notify")
    other.network.hidden = True
    other.sounds.clear()
    move(mover)
    assert other.network.title.startswith("Your turn")
    assert [each.title for each in other.network.notifier.browser.shown.values()] == ["Your turn"]
    assert other.sounds.count("turn") == 1


def test_home_shows_where_it_is_my_turn(visit, pair):
    mover, other = to_move(*pair)
    other.act("home")
    assert other.values("data-table") == ["waiting"]
    other.close()
    move(mover)
    assert visit(storage=other.storage).values("data-table") == ["turn"]


def test_a_new_tab_opens_at_the_table(visit, pair):
    mover, _other = to_move(*pair)
    assert visit(storage=mover.storage).phase == "turn"


def test_a_seat_moves_to_another_browser(visit, pair):
    mover, other = to_move(*pair)
    twin = visit(seat_link(mover))
    assert snapshot(twin) == snapshot(mover)
    move(twin)
    assert (mover.phase, other.phase) == ("waiting", "turn")
    other.follow(seat_link(mover))
    assert "already has another seat" in other.text


def test_two_tabs_agree_without_any_relay(visit, pair):
    mover, _other = to_move(*pair)
    twin = visit(storage=mover.storage)
    connect(mover, False)
    connect(twin, False)
    move(mover)
    twin.hear(*mover.storage.keys(""))
    assert snapshot(twin) == snapshot(mover)


def test_two_tabs_on_one_invitation_take_one_seat(visit, host, join):
    first = visit(join.link)
    second = visit(join.link, first.storage)
    first.act("sit", {"name": "Bob"})
    second.hear(*first.storage.keys(""))
    assert second.phase == "lobby"
    assert host.text.count("Bob") == 1


def test_a_bot_takes_over_from_someone_who_leaves(pair):
    mover, other = to_move(*pair)
    leave(mover)
    assert mover.phase == "setup"
    assert not mover.storage.keys("table:") + mover.storage.keys("mail:")
    assert "A bot has taken over" in other.text
    assert other.phase == "turn"


def test_a_reaction_is_shown_and_not_repeated_at_once(pair):
    host, guest = pair
    for number in "01":
        host.act("sheet", "react")
        host.act("react", number)
    assert REACTIONS[0] in guest.text
    assert REACTIONS[1] not in guest.text


def test_bots_that_cannot_think_can_be_tried_again(host):
    host.act("add-bot")
    host.act("start")
    host.broken = "out of memory"
    host.act("keep")
    assert "out of memory" in host.text
    host.broken = ""
    host.act("retry")
    assert host.phase == "turn"


def test_there_is_a_limit_on_open_tables(visit):
    tab = visit()
    for _ in range(17):
        tab.act("home")
        open_table(tab)
        for sent in tab.values("data-invitation"):
            guest = visit(sent)
            guest.act("sit", {"name": "Bob"})
            guest.close()
    assert len(tab.storage.keys("table:")) == 16
    assert "You can be at 16 online tables" in tab.text


@pytest.mark.parametrize(("days", "kept"), [([1, 2, 3, 4, 5], "1234"), ([6, 8], "6")])
def test_four_finished_tables_are_kept_for_a_week(days, kept):
    storage = Storage(MemoryStorage())
    for age in days:
        ended = int(time.time()) - age * tables.DAY
        seat = tables.SavedSeat(str(age), "link", state=tables.TableState.DONE, unsent=False)
        tables.store(storage, seat._replace(time=ended))
    tables.tidy(storage)
    assert [seat.id for seat in tables.seats(storage)] == list(kept)


def test_old_tables_are_no_longer_followed(visit, pair, monkeypatch):
    host, _guest = pair
    host.act("home")
    host.close()
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 59 * tables.DAY)
    assert not tables.seats(host.page.context.saves.storage)[0].expired
    monkeypatch.setattr(time, "time", lambda: now + 60 * tables.DAY + 1)
    tab = visit(storage=host.storage)
    assert "Expired" in tab.text
    assert "online" not in tab.loaded


@pytest.mark.parametrize("damage", ["", "[1]", json.dumps([1, "x", 0, "turn", [], 0, True, 0])])
def test_a_damaged_seat_does_not_stop_the_page(visit, host, damage):
    host.storage.data[host.storage.keys("table:")[0]] = damage
    assert visit(storage=host.storage).phase == "setup"
