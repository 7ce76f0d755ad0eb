"""A game has one identity and one copy, the one furthest along."""

import json

from scout import Scout
from tests import positions
from tests.web.stand_in import MemoryStorage
from tools.harness.games import finished_game
from tools.harness.table import stored

FINISHED = finished_game(3, 1)
EARLIER = FINISHED._replace(game=FINISHED.game.with_round(FINISHED.game.round.rewind(2)))


def backup_of(tab):
    tab.act("export")
    return tab.downloads["scout-backup-2027-01-03.json"]


def games(tab):
    return sorted(tab.storage.items("game:") | tab.storage.items("past:"))


def test_a_game_exported_before_and_after_its_result_counts_once(open_tab):
    tab, other = open_tab(FINISHED), open_tab()
    at_the_scores = backup_of(tab)
    tab.act("next")
    for backup in (at_the_scores, backup_of(tab), at_the_scores):
        other.choose_file(backup)
        assert games(other) == ["past:g"]
    assert other.page.context.saves.load("g").closed


def test_an_older_backup_brings_no_finished_game_back_and_a_newer_one_finishes_it(open_tab):
    old, new = (
        open_tab(storage=MemoryStorage(stored(s) | {"current": ""})) for s in (EARLIER, FINISHED)
    )
    backups = backup_of(old), backup_of(new)
    for tab, backup, added in ((new, backups[0], "0 games"), (old, backups[1], "1 game")):
        tab.choose_file(backup)
        assert (games(tab), added in tab.text, "Continue" in tab.text) == (["past:g"], True, False)


def test_another_game_with_the_same_id_keeps_one_copy_too(open_tab):
    tab = open_tab(positions.to_beat_a_run())
    for session in (
        positions.two_players(),
        positions.two_players().decide(Scout("left", False, 0)),
    ):
        tab.choose_file(backup_of(open_tab(session)))
        assert len(games(tab)) == 2
    tab.act("open", games(tab)[1].removeprefix("game:"))
    assert tab.session == session


def test_copies_that_the_first_release_made_become_one(open_tab):
    both = stored(FINISHED) | stored(EARLIER, "g-0123abcd") | {"current": ""}
    tab = open_tab(storage=MemoryStorage(both))
    assert (games(tab), "Continue" in tab.text) == (["past:g"], False)
    del both["current"]
    tab = open_tab()
    tab.choose_file(
        json.dumps({"kind": "scout-backup", "version": 1, "games": both, "set_aside": {}})
    )
    assert games(tab) == ["past:g"]


def test_a_copy_that_was_played_on_differently_is_not_thrown_away_unasked(open_tab):
    one, other = (positions.two_players().decide(Scout("left", False, to)) for to in (0, 1))
    tab = open_tab(
        storage=MemoryStorage(stored(one) | stored(other, "g-0123abcd") | {"current": ""})
    )
    assert len(games(tab)) == 2
