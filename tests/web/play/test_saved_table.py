from scout.table.commands import Signal
from scout.table.snapshot import Phase
from tests import positions
from tests.table.players import easy_bots, play
from tests.web.stand_in import MemoryStorage
from web.play.saved_table import SavedTable
from web.saves.format import Save
from web.saves.games import Saves
from web.saves.storage import Storage


def test_a_whole_game_with_bots_saving_and_undo_needs_no_screen():
    saves, mishaps, undone = Saves(Storage(MemoryStorage())), [], set()
    save = Save("g", positions.dealt("", "", ""))
    saves.store(save)
    table = SavedTable(saves, save, easy_bots, mishaps.append)

    def look(snapshot):
        assert saves.load("g").session == table.session
        if snapshot.phase is Phase.ROUND_OVER and table.snapshot().view.round not in undone:
            undone.add(snapshot.view.round)
            return Signal.UNDO
        return None

    result = play(table, look)
    stored = saves.load("g")
    assert (stored.closed, stored.session.game.totals()) == (True, result.totals)
    assert (result.assisted, mishaps) == (True, [])
