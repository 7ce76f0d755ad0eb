"""One player's storage, backup and links, as 0.2.0 wrote them. Here, today is 2027-01-03.

`meaning.json` is what 0.2.0 itself read from them. Never change a sample.
"""

import json
from pathlib import Path

import pytest

from scout import record
from scout.puzzles.puzzle import position_text
from tests.web.stand_in import MemoryStorage
from web.puzzles import choice, progress
from web.saves import ledgers, seen
from web.saves.daily import daily_session
from web.ui.places import Place, Route


def sample(name):
    return (Path(__file__).with_name("0.2.0") / name).read_text(encoding="utf-8")


STORED, SENT, MEANING = (json.loads(sample(f"{n}.json")) for n in ("storage", "sent", "meaning"))
PLAYED = record.read(SENT["record"])


@pytest.fixture(params=["storage", "backup"])
def tab(request, open_tab):
    if request.param == "storage":
        return open_tab(storage=MemoryStorage(STORED))
    tab = open_tab()
    tab.choose_file(sample("backup.json"))
    assert "8 games added." in tab.text
    return tab


def test_every_game_and_the_settings_are_whole(tab):
    for game_id, meant in MEANING["games"].items():
        save = tab.page.context.saves.load(game_id)
        assert meant == {
            "moves": [len(played.log) for played in save.session.game.rounds],
            "totals": list(save.session.game.totals()),
            "origin": save.origin,
            "shared": save.shared,
            "assisted": save.session.assisted,
        }
    assert tab.page.context.saves.load("5f3a9c01d2e47b68").you == 1
    tab.act("home")
    assert (tab.frame.theme, "Zoë" in tab.values("value")) == ("dark", True)
    assert "Streak: 2 days" in tab.text


def test_every_ledger_means_what_it_did(tab):
    saves = tab.page.context.saves
    solved = progress.read(saves.storage)
    assert list(solved.tries.items()) == list(MEANING["tries"].items())
    assert (solved.streak, solved.best_streak) == (MEANING["streak"], MEANING["best"])
    assert solved.days == {"2027-01-02", "2027-01-03"}
    assert choice.read(saves.storage) == ("medium", "join")
    assert ledgers.read(saves.storage, "learned") == {"tutorial": 1}
    assert seen.fingerprint(PLAYED.game.deal) in ledgers.read(saves.storage, seen.LEDGER)
    tab.act("games")
    assert tab.values("data-skill") == MEANING["skill"]
    assert [request for request in tab.requests if request["ask"] == "rate"] == []


def test_a_challenge_that_was_taken_up_is_still_beside_its_game(tab):
    tab.follow(SENT["daily result"])
    assert tab.session.game.totals() == (20, 29, 17, 38)
    tab.go_to(Place(Route.GAME, "sentbeb89d84"), settle=False)
    tab.act("dismiss", settle=False)
    assert "side by sideYouBen" in tab.text


def test_the_game_in_progress_opens_at_its_turn(open_tab):
    tab = open_tab(storage=MemoryStorage(STORED))
    assert (tab.phase, len(tab.session.game.round.log)) == ("turn", 8)


def test_a_game_link_opens_its_review(open_tab):
    tab = open_tab(fragment=SENT["game"])
    assert (tab.phase, tab.session, PLAYED.game.totals()) == ("review", PLAYED, (-6, 16, -4))


@pytest.mark.parametrize("kind", ["deal", "challenge"])
def test_a_deal_or_a_challenge_leads_to_the_same_cards_and_bots(open_tab, kind):
    tab = open_tab(fragment=SENT[kind])
    assert ("Zoë\u20693rd of 3" in tab.text) == (kind == "challenge")
    tab.act("accept")
    assert (tab.session.game.deal, tab.session.seed) == (PLAYED.game.deal, PLAYED.seed)
    assert [player.level for player in tab.session.players] == [None, "easy", "medium"]


def test_a_daily_result_and_a_daily_challenge_lead_to_that_days_deal(open_tab):
    pasted, challenged = open_tab(), open_tab(fragment=SENT["daily challenge"])
    pasted.paste(SENT["daily result"])
    assert "3rd of 4, score 20" in challenged.text
    challenged.act("accept")
    assert pasted.session == challenged.session == daily_session("2027-01-03")


def test_a_puzzle_link_opens_the_same_position(open_tab):
    tab = open_tab(fragment=SENT["puzzle"])
    assert position_text(tab.page.go.screen.mode.table.puzzle.view) == MEANING["puzzle"]
