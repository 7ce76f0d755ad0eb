import json
from pathlib import Path
from random import Random

import pytest

from tests import positions
from tests.web.stand_in import MemoryStorage
from tools.harness.games import finished_game
from tools.harness.table import stored
from web.saves import settings
from web.saves.format import VERSION, Save, UnreadableError, decode, encode

SAMPLES = Path(__file__).parents[2] / "released"
GAME = stored(positions.to_beat_a_run())
FINISHED = stored(finished_game(4, 1), "old")


def scout_left(tab):
    tab.select("left 0", "gap 0")
    tab.act("confirm")


def backup_of(tab):
    tab.act("export")
    return tab.downloads["scout-backup-2027-01-03.json"]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_what_each_version_stored_still_opens(open_tab, version):
    """Never change a sample: add one for each new version."""
    tab = open_tab()
    tab.choose_file((SAMPLES / f"backup-{version}.json").read_text(encoding="utf-8"))
    assert "2 games added." in tab.text
    tab.act("open", "unfinished")
    assert tab.values("data-card")[:6] == ["3/10", "4/8", "5/6", "5/1", "7/1", "8/1"]
    tab.act("open", "finished")
    assert tab.session.game.totals() == {1: (19, 35, 41, 40), 2: (6, 16, 8, 7)}[version]
    assert tab.frame.theme == "dark"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "damaged"),
        ("null", "damaged"),
        ("[" * 100_000, "damaged"),
        (GAME["game:g"][:-40], "damaged"),
        (GAME["game:g"].replace("3/10", "10/3"), "damaged"),
        (GAME["game:g"].replace('"version":1', '"version":3'), "newer version"),
    ],
    ids=["empty", "null", "deep", "cut", "altered", "newer"],
)
def test_an_unreadable_save_is_set_aside_and_never_overwritten(open_tab, text, words):
    tab = open_tab(storage=MemoryStorage(GAME | {"game:g": text}))
    assert tab.phase == "setup"
    assert words in tab.text
    tab.act("download-save", "g")
    assert list(tab.downloads.values()) == [text]
    tab.act("start", {})
    assert tab.phase == "orient"
    assert tab.storage.data["game:g"] == text
    assert json.loads(backup_of(tab))["set_aside"] == {"game:g": text}


def test_a_changed_save_is_refused_or_round_trips():
    random, refused = Random(1), 0
    oddities = [
        None,
        True,
        -1,
        1.5,
        10**40,
        "",
        "x",
        "\ud800",
        [],
        [[]],
        [[1, 2]],
        {},
        [["a", {}]] * 4,
    ]
    for text in (GAME["game:g"], FINISHED["past:old"]):
        cuts = [random.randrange(len(text)) for _ in range(150)]
        changed = [text[:at] + random.choice('0"{[,x') + text[at + 1 :] for at in cuts]
        fields = json.loads(text)
        changed += [json.dumps(fields | {key: odd}) for key in fields for odd in oddities]
        for candidate in changed:
            try:
                save = decode("g", candidate)
            except UnreadableError:
                refused += 1
            else:
                assert save.session == decode("g", text).session
                assert decode("g", encode(save, 0)) == save
    assert refused > 400


@pytest.mark.parametrize("text", ["", "7", "[1]", '{"speed": [], "sound": 1, "lineup": 3}'])
def test_damaged_settings_give_the_defaults(text):
    assert settings.read(text) == settings.Settings()


def test_blocked_storage_is_playable_and_says_so(open_tab):
    storage = MemoryStorage()
    storage.blocked = True
    tab = open_tab(storage=storage)
    tab.act("start", {"players": "2"})
    assert "Not being saved" in tab.text
    tab.follow_hints(until="game-over")
    assert len(json.loads(backup_of(tab))["games"]) == 1


def test_full_storage_keeps_the_last_save_and_recovers_when_there_is_room(open_tab):
    storage = MemoryStorage(FINISHED | GAME)
    storage.room = 0
    tab = open_tab(storage=storage)
    scout_left(tab)
    assert "Not being saved" in tab.text
    assert storage.kept == FINISHED | GAME
    storage.fill()
    tab.act("ask-delete", "old")
    tab.act("accept")
    assert "Not being saved" not in tab.text
    assert open_tab(storage=storage).session == tab.session


def test_a_tab_that_is_behind_catches_up_instead_of_overwriting(open_tab):
    one = open_tab(storage=MemoryStorage(GAME))
    other = open_tab(storage=one.storage)
    scout_left(one)
    saved = dict(one.storage.kept)
    other.select("span 3 6")
    other.act("confirm")
    assert one.storage.kept == saved
    assert other.session == one.session
    assert "went on in another tab" in other.text


def test_a_save_damaged_during_play_is_left_alone(open_tab):
    tab = open_tab(storage=MemoryStorage(GAME))
    tab.storage.data["game:g"] = "junk"
    scout_left(tab)
    assert tab.storage.data["game:g"] == "junk"
    assert open_tab(storage=tab.storage).session == tab.session


def test_a_new_game_asks_first_and_keeps_the_old_one(open_tab):
    tab = open_tab(storage=MemoryStorage(GAME))
    tab.act("home")
    tab.act("start", {})
    assert (tab.phase, tab.storage.data["current"]) == ("setup", "g")
    tab.act("accept")
    assert tab.phase == "orient"
    tab.act("open", "g")
    assert tab.session == positions.to_beat_a_run()


def test_an_import_adds_once_and_keeps_both_of_two_games_with_one_id(open_tab):
    backup = backup_of(open_tab(storage=MemoryStorage(FINISHED | GAME)))
    mine = stored(positions.two_players())
    tab = open_tab(storage=MemoryStorage(mine))
    for added in ("2 games added.", "0 games added."):
        tab.choose_file(backup)
        assert added in tab.text
    assert mine.items() <= tab.storage.kept.items()
    assert {GAME["game:g"], FINISHED["past:old"]} < set(tab.storage.kept.values())


def test_a_bad_backup_or_one_that_does_not_fit_changes_nothing(open_tab):
    backup = backup_of(open_tab(storage=MemoryStorage(FINISHED | GAME)))
    tab = open_tab()
    tab.storage.fill()
    tab.storage.room += len(GAME["game:g"]) + 10
    for text, words in {
        backup: "could not store the backup",
        backup[:-9]: "not a SCOUT backup",
        backup.replace("3/10", "3/9"): "not a SCOUT backup",
        backup.replace('"game:g"', '"settings"'): "not a SCOUT backup",
        GAME["game:g"]: "not a SCOUT backup",
        backup.replace('"version": 1', '"version": 2'): "newer version",
    }.items():
        tab.choose_file(text)
        assert words in tab.text
        assert tab.storage.kept == {}


def test_a_thousand_of_the_longest_games_take_under_half_of_the_storage():
    sizes = [len(encode(Save("g", finished_game(5, seed)), 0)) for seed in range(10)]
    assert 1000 * sum(sizes) / len(sizes) < 5 * 2**20 / 2


def test_a_game_past_the_limit_keeps_its_last_readable_save(open_tab, monkeypatch):
    monkeypatch.setattr("web.play.saved_table.MAX_MOVES", 1)
    tab = open_tab(storage=MemoryStorage(GAME))
    scout_left(tab)
    assert "Later ones are not saved" in tab.text
    assert tab.storage.kept == GAME


def test_back_does_not_lead_into_a_game_that_was_deleted(open_tab):
    tab = open_tab(storage=MemoryStorage(GAME))
    for press in [
        ("games",),
        ("ask-delete", "g"),
        ("accept",),
        ("tutorial",),
        ("back",),
        ("back",),
    ]:
        tab.act(*press)
    assert (tab.phase, tab.storage.items("game:")) == ("setup", {})
