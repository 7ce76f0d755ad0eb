"""What a release stored or sent opens whole. Never change a sample: add one for a new version."""

import json
from pathlib import Path

import pytest

from scout import link, record
from tests.web.stand_in import MemoryStorage
from web.saves import backup, settings
from web.saves.daily import daily_session
from web.saves.format import decode
from web.saves.games import Saves
from web.saves.storage import Storage


def sample(name):
    return json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("game_id", "text"), sample("records-1.json").items(), ids=lambda v: v[:16]
)
def test_a_save_holds_the_same_game(game_id, text):
    stored = sample("storage-1.json")
    saved = stored.get(f"game:{game_id}") or stored[f"past:{game_id}"]
    assert record.write(decode(game_id, saved).session) == text


def test_links_hold_the_same_game():
    sent = sample("fragments-1.json")
    game, deal = (link.unpack(sent[kind].partition("=")[2]) for kind in ("game", "deal"))
    assert game == record.read(sent["record"])
    assert (deal.game.deal, deal.game.round.log) == (game.game.deal, ())


def test_each_date_keeps_its_daily_deal():
    for date, packed in sample("dailies-1.json").items():
        assert daily_session(date) == link.unpack(packed)


def test_settings_keep_their_values():
    read = settings.read(sample("storage-1.json")["settings"])
    assert (read.theme, read.speed, read.tracker, read.sound) == ("dark", "fast", True, False)
    assert dict(read.lineup)["name0"] == "Zoë"


def test_a_backup_restores_every_game_and_the_settings_as_they_were():
    storage, stored = MemoryStorage(), sample("storage-1.json")
    text = Path(__file__).with_name("full-backup-1.json").read_text(encoding="utf-8")
    restored = backup.restore(Saves(Storage(storage)), text)
    assert sum(key.startswith(("game:", "past:")) for key in restored) == 6
    assert storage.kept | {"current": stored["current"]} == stored
