"""Two tabs on one storage, which may be full."""

from scout.bots import choose_move
from tests import positions
from tests.web.stand_in import MemoryStorage
from tools.harness.games import finished_game
from tools.harness.table import stored
from web.saves import reserve

GAME = stored(positions.two_players())
DAILY = "daily-2027-01-03"


def scout_left(tab):
    tab.select("left 0", "gap 0")
    tab.act("confirm")


def two_tabs(open_tab):
    one = open_tab(storage=MemoryStorage(GAME))
    return one, open_tab(storage=one.storage)


def test_a_question_left_open_does_not_erase_the_daily_game_begun_elsewhere(open_tab):
    one, other = two_tabs(open_tab)
    one.act("daily")
    for action in ("daily", "accept", "flip"):
        other.act(action)
    one.act("accept")
    assert one.session == other.session
    assert one.session.game.round.flips[0] is True


def test_a_reload_keeps_each_tab_at_its_own_game(open_tab):
    one, other = two_tabs(open_tab)
    for action in ("daily", "accept"):
        other.act(action)
    assert one.storage.data["current"] == DAILY
    assert one.reload().session == positions.two_players()
    assert other.reload().session.daily


def test_a_deleted_game_does_not_come_back_whether_or_not_the_tab_has_heard(open_tab):
    for heard in (True, False):
        one, other = two_tabs(open_tab)
        for press in [("games",), ("ask-delete", "g"), ("accept",)]:
            other.act(*press)
        one.hear("game:g") if heard else scout_left(one)
        assert (one.phase, one.storage.items("game:")) == ("setup", {})
        assert "deleted in another tab" in one.text


def test_a_game_outlives_a_storage_that_another_site_wipes(open_tab):
    tab = open_tab(storage=MemoryStorage(GAME))
    tab.storage.data.clear()
    scout_left(tab)
    assert open_tab(storage=tab.storage).session == tab.session != positions.two_players()


def test_a_whole_new_game_has_room_in_a_storage_that_has_filled_up(open_tab):
    tab = open_tab()
    tab.storage.fill()
    tab.act("start", {"players": "5"})
    draw = tab.draw
    tab.draw = lambda frame: (draw(frame), saving.append("Not being saved" not in frame.html))
    saving = []
    while tab.phase != "game-over":
        if tab.phase == "turn":
            tab.play(choose_move("easy", tab.session.game.view(0), 0))
        else:
            tab.act("keep" if tab.phase == "orient" else "next")
    assert all(saving)
    assert open_tab(storage=tab.storage).session == tab.session


def test_a_game_goes_on_being_saved_where_there_never_was_a_reserve(open_tab):
    storage = MemoryStorage(GAME)
    storage.fill()
    tab = open_tab(storage=storage)
    scout_left(tab)
    assert not storage.keys(reserve.PREFIX)
    assert open_tab(storage=storage).session == tab.session != positions.two_players()


def test_moves_that_could_not_be_saved_outlast_a_write_by_a_tab_that_is_behind(open_tab):
    one, other = two_tabs(open_tab)
    one.storage.room = 0
    scout_left(one)
    ahead = one.session.game
    one.storage.room = float("inf")
    other.act("hint")
    one.hear("game:g")
    assert one.session.game == ahead != other.session.game


def test_the_list_of_games_follows_a_finished_game_that_changes(open_tab):
    one = open_tab(storage=MemoryStorage(stored(finished_game(2, 1))))
    other = open_tab(storage=one.storage)
    other.act("games")
    one.act("undo")
    one.follow_hints(until="game-over")
    assert "With help" not in other.text
    other.hear("past:g")
    assert "With help" in other.text
