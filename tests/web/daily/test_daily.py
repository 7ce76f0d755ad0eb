"""The daily deal's number, links, calendar and streak. Here, today is 2027-01-03."""

from functools import cache

import pytest

from scout import link
from tests.web.stand_in import Elements, MemoryStorage
from tools.harness.games import played_out
from web.saves.daily import daily_session
from web.saves.format import Save, encode


@cache
def finished(day):
    session = daily_session(day)
    return session._replace(game=played_out(session.game, 1))


def history(*days, late=()):
    saves = [Save(f"daily-{day}", finished(day), shared=day in late, closed=True) for day in days]
    return MemoryStorage({f"past:{save.id}": encode(save, 0) for save in saves})


@pytest.mark.parametrize("day", ["2027-01-03", "2027-01-01", "2026-02-28"])
def test_a_link_opens_that_days_deal_once(open_tab, day):
    tab = open_tab(fragment=f"#daily={day}")
    assert tab.session == daily_session(day)
    tab.act("flip")
    assert open_tab(storage=tab.storage, fragment=f"#daily%3D{day}").session == tab.session


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("#daily=2027-01-04", "not out yet"),
        ("#challenge=" + link.pack(finished("2027-01-04")), "not out yet"),
        ("#daily=2027-02-30", "damaged"),
        ("#daily=", "damaged"),
    ],
    ids=["tomorrow", "a challenge for tomorrow", "no such day", "no day"],
)
def test_a_future_or_impossible_day_gives_nothing_away(open_tab, fragment, words):
    tab = open_tab(fragment=fragment)
    assert (tab.phase, words in tab.text, tab.storage.kept) == ("setup", True, {})


@pytest.mark.parametrize(
    ("days", "late", "streak"),
    [
        ((), (), "0 days"),
        (("2027-01-01", "2027-01-02"), (), "2 days"),  # today's is still to come
        (("2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"), (), "4 days"),
        (("2027-01-01", "2027-01-03"), (), "1 day"),
        (("2027-01-01", "2027-01-02", "2027-01-03"), ("2027-01-02",), "1 day"),
    ],
)
def test_the_streak_counts_deals_begun_on_their_day_and_finished(open_tab, days, late, streak):
    tab = open_tab(storage=history(*days, late=late))
    tab.act("calendar")
    assert f"Streak: {streak}" in tab.text


def test_the_calendar_shows_results_and_opens_past_days_only(open_tab):
    tab = open_tab(storage=history("2027-01-01"))
    tab.act("calendar")
    assert f"total {finished('2027-01-01').game.totals()[0]}" in tab.text
    days = [e for e in Elements(tab.frame.html).found if e.get("data-action") == "day"]
    assert ["disabled" not in day for day in days] == [True] * 3 + [False] * 28
    tab.act("day", "2027-01-02")
    assert tab.page.context.saves.load("daily-2027-01-02").shared


def test_the_lines_to_paste_give_the_result_and_no_card(open_tab):
    tab = open_tab(storage=history("2027-01-02", "2027-01-03"))
    for press in [("daily",), ("share",), ("copy", "result")]:
        tab.act(*press, settle=False)
    title, result, rounds, streak, address = tab.clipboard.splitlines()
    game = finished("2027-01-03").game
    place = sorted(game.totals(), reverse=True).index(game.totals()[0]) + 1
    assert (title, streak) == ("SCOUT · Daily deal no. 3", "🔥 Streak: 2 days")
    assert result == f"Place {place} of 4, total {game.totals()[0]}"
    assert [mark == "🥇" for mark in rounds] == [row[0] == max(row) for row in game.scores()]
    assert address == "https://example.org/scout/#daily=2027-01-03"
