"""The first screen and the menu."""

import pytest

from scout.levels import OPPONENTS
from tests import positions
from tests.web.home.players import regular
from tests.web.stand_in import Elements, MemoryStorage
from tools.harness.table import stored
from web.saves import ledgers, tour
from web.saves.storage import Storage
from web.words.names import level_name

FRAME = {"sheet", "back"}


def actions(html):
    found = [each.get("data-action") for each in Elements(html).found]
    return [name for name in found if name and name not in FRAME]


def test_a_first_visit_offers_little(open_tab):
    offered = ["start", "daily", "puzzle", "invite", "find", "club", "tutorial"]
    assert actions(open_tab().frame.html) == offered


def test_someone_who_has_played_has_their_turns_first_then_play_learn_and_real_cards(open_tab):
    tab = open_tab(storage=regular())
    assert tab.values("data-table") == ["turn", "waiting"]
    assert actions(tab.frame.html) == [
        *("open-table", "open", "ask-delete", "open-table"),
        *("start", "tour", "daily", "calendar", "invite", "find", "club"),
        *("course", "puzzle", "games"),
        *("pad", "analysis"),
        "club",
    ]


def test_it_says_how_far_the_player_has_come_and_loads_nothing_for_that(open_tab):
    tab = open_tab(storage=regular(waiting=False))
    assert f"Next up: {level_name(OPPONENTS[3])} (4 of {len(OPPONENTS)})" in tab.text
    assert all(words in tab.text for words in ("Course2 of 10", "Rating 1", "Streak: 2 days"))
    assert (tab.values("aria-label").count("Done"), tab.loaded) == (2, set())


def test_tomorrow_the_ticks_are_gone(open_tab):
    tab = open_tab(storage=regular(waiting=False))
    tab.today = lambda: "2027-01-04"
    assert "Daily deal no. 4 The same cards for everyone" in tab.reload().text
    assert "Done" not in tab.values("aria-label")
    tab.act("daily")
    tab.act("home")
    assert "Daily deal no. 4 Continue" in tab.text
    assert "Done" not in tab.values("aria-label")


def test_the_tour_can_be_finished(open_tab):
    memory = MemoryStorage()
    ledgers.enter(Storage(memory), tour.LEDGER, dict.fromkeys(OPPONENTS, 1))
    assert "You have beaten them all!" in open_tab(storage=memory).text


def test_the_tutorial_stays_until_a_game_is_finished(open_tab):
    tab = open_tab(storage=MemoryStorage(stored(positions.two_players())))
    tab.act("home")
    assert {"tutorial", "course"} & {*actions(tab.frame.html)} == {"tutorial"}


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({}, "against 3 bots (Medium)"),
        ({"players": "2", "seat1": "master"}, "against 1 bot (Master)"),
        ({"seat1": "hard", "seat2": "easy"}, "against 3 bots (Easy, Medium, Hard)"),
        ({"players": "2", "seat1": "person"}, "2 people on this device"),
        ({"seat1": "person"}, "2 people on this device · against 2 bots (Medium)"),
        ({"seat0": "medium"}, "watch 4 bots (Medium)"),
        ({"length": "one"}, "One round · against 3 bots (Medium)"),
    ],
)
def test_the_button_says_against_whom(open_tab, fields, words):
    tab = open_tab()
    tab.act("lineup", fields)
    assert f"Start game {words}Players" in tab.text


def test_a_game_of_one_round_starts_from_the_form_which_remembers_it(open_tab):
    tab = open_tab()
    tab.act("start", {"length": "one"})
    assert tab.session.game.deal.one_round
    tab.act("home")
    assert "One round · against" in tab.text


def test_the_menu_has_all_that_the_first_screen_leads_to(open_tab):
    tab = open_tab(storage=regular(waiting=False))
    at_home = {*actions(tab.frame.html)} - {"start"}
    tab.act("games")
    tab.act("sheet", "menu")
    in_menu = {*actions(tab.frame.html.partition("<dialog")[2])}
    assert in_menu == at_home | {"home", "tutorial", "devices"}
    tab.act("invite")
    assert tab.phase == "lobby"


def test_files_are_under_settings_and_not_in_your_games(open_tab):
    tab = open_tab(storage=regular(waiting=False))
    tab.act("games")
    assert ("export" in actions(tab.frame.html), tab.values("data-file")) == (False, [])
    tab.act("sheet", "settings")
    assert ("export" in actions(tab.frame.html), tab.values("data-file")) == (True, ["open-file"])
    assert "Open a record" in tab.text
