"""Storage that is filling up, and asking the browser not to clear it."""

import pytest

from tests import positions
from tests.web.saves.test_tabs import scout_left
from tests.web.stand_in import MemoryStorage
from web.saves import reserve, tables
from web.saves.storage import Health, Storage

SEAT = tables.SavedSeat("t", "link")


def post(storage, characters, table="t"):
    for number in range(characters // 1000):
        storage.set(f"{tables.MAIL}{table}:{number}", "x" * 1000)


def test_the_page_warns_while_everything_is_still_saved_and_until_there_is_room(open_tab):
    tab = open_tab(positions.two_players())
    assert "Storage low" not in tab.text
    tab.storage.fill()
    scout_left(tab)
    assert ("Storage low" in tab.text, "Not being saved" in tab.text) == (True, False)
    tab.act("sheet", "storage")
    assert ("still being saved" in tab.text, "export" in tab.values("data-action")) == (True, True)
    assert open_tab(storage=tab.storage).session == tab.session
    assert "Storage low" in tab.reload().text
    tab.storage.room += 100_000
    assert "Storage low" not in tab.reload().text


def test_blocked_storage_is_not_called_nearly_full():
    memory = MemoryStorage()
    memory.blocked = True
    assert Storage(memory).health is Health.SOUND


def test_two_of_the_largest_online_games_fit_in_a_storage_that_has_filled_up():
    memory = MemoryStorage()
    storage = Storage(memory)
    memory.fill()
    for table in "tu":
        post(storage, 130_000, table)
    assert (storage.health, len(memory.items(tables.MAIL))) == (Health.NEARLY_FULL, 260)


def test_online_messages_leave_room_for_a_game_and_for_a_seat(open_tab):
    tab = open_tab(positions.two_players())
    storage = tab.page.context.saves.storage
    tab.storage.fill()
    post(storage, 400_000)
    assert len(tab.storage.keys(reserve.PREFIX)) == reserve.LAST
    written = tab.storage.items(tables.MAIL)
    tab.storage.fill()
    tables.store(storage, SEAT)
    scout_left(tab)
    post(storage, 10_000, "u")  # nor do they get the room that the game has just freed
    assert tab.storage.items(tables.MAIL) == written
    assert len(storage.items(tables.MAIL)) == 410  # the tables play on from memory
    assert tables.load(Storage(tab.storage), "t")
    assert open_tab(storage=tab.storage).session == tab.session != positions.two_players()
    tab.storage.room += 500_000
    storage.remove("anything")
    assert (storage.health, len(tab.storage.items(tables.MAIL))) == (Health.SOUND, 410)


@pytest.mark.parametrize("way", ["game", "seat", "puzzle", "import"])
def test_persistence_is_asked_for_once_when_there_is_first_something_to_lose(
    open_tab, monkeypatch, way
):
    source = open_tab(positions.two_players())
    source.act("export")
    asked = []
    monkeypatch.setattr("tests.web.stand_in.Tab.keep_storage", lambda _tab: asked.append(way))
    tab = open_tab(fragment="#puzzle=daily" if way == "puzzle" else "")
    tab.page.context.change_settings({"theme": "dark"})
    assert asked == []
    {
        "game": lambda: (tab.act("start", {}), tab.act("keep")),
        "seat": lambda: tables.store(tab.page.context.saves.storage, SEAT),
        "puzzle": lambda: (tab.act("hint"), tab.act("confirm")),
        "import": lambda: tab.choose_file(*source.downloads.values()),
    }[way]()
    assert asked == [way]
