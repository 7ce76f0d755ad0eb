"""The daily deal's number, links, calendar and streak. Here, today is 2027-01-03."""

from functools import cache

import pytest

from scout import link
from tests.web.stand_in import Elements, MemoryStorage
from tools.harness.games import played_out
from web.saves.daily import daily_session
from web.saves.format import Save, encode
from web.saves.games import keys_of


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
    assert f"score {finished('2027-01-01').game.totals()[0]}" in tab.text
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
    assert result == f"{('1st', '2nd', '3rd', '4th')[place - 1]} of 4, score {game.totals()[0]}"
    assert [mark == "🥇" for mark in rounds] == [row[0] == max(row) for row in game.scores()]
    assert address == "https://example.org/scout/#daily=2027-01-03"


def days_that_are(look, tab):
    days = [e for e in Elements(tab.frame.html).found if e.get("data-action") == "day"]
    return [int(day["data-value"][-2:]) for day in days if look in day["class"].split()]


def test_a_late_day_looks_and_sounds_different_from_one_that_was_kept(open_tab):
    tab = open_tab(storage=history("2027-01-01", "2027-01-02", late=["2027-01-01"]))
    tab.act("calendar")
    assert (days_that_are("late", tab), days_that_are("kept", tab)) == ([1], [2])
    assert tab.text.index("Played late") < tab.text.index("Counts for the streak")


def test_deleting_a_game_neither_ends_a_streak_nor_makes_one(open_tab):
    days = "2027-01-01", "2027-01-02", "2027-01-03"
    tab, other = open_tab(storage=history(*days, late=days[:1])), open_tab()
    for day in days:
        tab.act("ask-delete", f"daily-{day}")
        tab.act("accept")
    assert ("Streak: 2 days" in tab.text, tab.storage.items("past:")) == (True, {})
    tab.act("export")
    other.choose_file(*tab.downloads.values())
    other.act("calendar")
    assert days_that_are("kept", other) == [2, 3]


def one_day(way):
    session = daily_session("2027-01-02")
    game = played_out(session.game, len(way))
    if way == "begun":
        game = game.through(1)
    save = Save("daily-2027-01-02", session._replace(game=game), way == "late", game.over)
    return save.session, MemoryStorage({keys_of(save)[0]: encode(save, 0)})


@pytest.mark.parametrize("way", ["begun", "late", "another way"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_day_played_in_two_browsers_keeps_both_games_and_the_streak(open_tab, way, order):
    (ours, here), (theirs, there) = [one_day("on time"), one_day(way)][::order]
    tab, other = open_tab(storage=here), open_tab(storage=there)
    other.act("export")
    for added in ("1 game added.", "0 games added."):
        tab.choose_file(*other.downloads.values())
        assert added in tab.text
    saves = tab.page.context.saves
    listed = sorted({value for value in tab.values("data-value") if "daily-" in value})
    assert [saves.load(game_id).session for game_id in listed] == [ours, theirs]
    tab.act("calendar")
    assert "Streak: 1 day" in tab.text
    tab.act("day", "2027-01-02", settle=False)
    assert tab.session.game.over
    assert not tab.page.go.screen.mode.table.save.shared


def midnight(tab, day):
    tab.today = lambda: day
    tab.redraw()


def test_the_number_the_streak_and_the_month_follow_the_date(open_tab):
    home, calendar = (open_tab(storage=history("2027-01-02")) for _ in range(2))
    calendar.act("calendar")
    for tab in (home, calendar):
        assert ("no. 3" in tab.text, "Streak: 1 day" in tab.text) == (True, True)
        midnight(tab, "2027-01-04")
        assert ("no. 4" in tab.text, "Streak: 1 day" in tab.text) == (True, False)
    midnight(calendar, "2027-02-01")
    assert "2027-02-28" in calendar.values("data-value")


@pytest.mark.parametrize("screen", ["home", "calendar"])
def test_a_button_opens_the_deal_that_it_names_even_once_the_day_is_over(open_tab, screen):
    tab = open_tab()
    tab.act(screen)
    (button,) = [e for e in Elements(tab.frame.html).found if e.get("data-action") == "daily"]
    tab.today = lambda: "2027-01-04"
    tab.act("daily", button["data-value"])
    assert tab.session.daily == "2027-01-03"
