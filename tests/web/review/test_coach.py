from scout import link, record
from scout.errors import Reason
from scout.session import Player
from tests import positions
from tests.web.stand_in import MemoryStorage
from tools.harness.games import finished_game
from tools.harness.table import stored
from web.games.stats import Tally, tallies
from web.saves.daily import daily_session
from web.saves.format import Summary
from web.words.errors import CAUSES

FINISHED = finished_game(3, 1)


def test_following_hints_loses_nothing(open_tab):
    tab = open_tab(positions.dealt("", "", ""))
    tab.follow_hints(until="round-over")
    tab.act("review")
    assert set(tab.values("data-loss")) == {"0.0"}
    assert "share" not in tab.values("data-action")


def test_playing_on_leaves_the_game_intact_and_its_later_deals_secret(open_tab):
    tab = open_tab(positions.dealt("", "", ""))
    tab.follow_hints(until="round-over")
    original, text = tab.session.game, tab.storage.data["game:g"]
    tab.act("review")
    tab.act("go", "3")
    tab.act("play-on")
    assert tab.session.game.round.log == original.round.log[:3]
    assert tab.session.assisted
    assert tab.session.game.deal.rounds[1] != original.deal.rounds[1]
    assert record.read(record.write(tab.session)) == tab.session
    assert tab.storage.data["game:g"] == text


def test_a_deal_link_has_the_cards_but_no_names_and_changes_nothing_unasked(open_tab):
    sender = open_tab(FINISHED)
    sender.act("next")
    sender.act("share")
    sender.act("copy", "deal")
    storage = MemoryStorage(stored(positions.two_players()))
    before = dict(storage.kept)
    tab = open_tab(storage=storage, fragment=sender.clipboard[sender.clipboard.index("#") :])
    assert storage.kept == before
    tab.act("accept")
    assert (tab.phase, tab.session.game.deal) == ("orient", FINISHED.game.deal)
    assert tab.session.players[0] == Player("")
    assert storage.data["game:g"] == before["game:g"]


def test_the_daily_deal_is_one_game_a_day_and_ends_with_masters_score(open_tab):
    tab = open_tab()
    tab.act("daily")
    assert tab.session == daily_session("2027-01-03") != daily_session("2027-01-04")
    tab.follow_hints(until="game-over")
    assert "In your seat, Master scored" in tab.text
    assert {request["seat"] for request in tab.requests if request.get("bot") == "master"} == {0}
    tab.act("home")
    tab.act("daily")
    assert tab.phase == "game-over"


def test_a_pasted_record_or_link_opens_and_a_broken_one_names_its_line(open_tab):
    text = record.write(FINISHED)
    address = f"Look: https://example.org/#game={link.pack(FINISHED)}\n"
    for pasted in ("My game\r\n\r\n" + text.upper(), address, address + "What do you think?"):
        tab = open_tab()
        tab.paste(pasted)
        assert tab.session.game == FINISHED.game
    lines = text.splitlines()
    lines[20] = "<b>nonsense</b>"
    tab = open_tab()
    tab.paste("\n".join(lines))
    assert "Line 21: This line cannot be read. (<b>nonsense</b>)" in tab.text


def test_every_refusal_has_words():
    assert set(CAUSES) == {*record.Cause, *Reason}


def test_statistics_count_solo_games_by_size_and_strongest_bot():
    def game(levels, totals, assisted=False):
        players = tuple(Player("", level) for level in levels)
        return Summary("", 0, players, totals, len(levels), True, assisted, False)

    games = [
        game((None, "easy", "hard"), (9, 9, 1)),
        game(("hard", None, "hard"), (9, -2, 1)),
        game((None, "easy"), (5, 1), assisted=True),
        game((None, None), (5, 1)),
        game(("easy", "easy"), (5, 1)),
    ]
    assert tallies(games, assisted=False) == [Tally(3, "hard", 2, 1, 3.5)]
    assert tallies(games, assisted=True) == [Tally(2, "easy", 1, 1, 5)]


def test_an_earlier_round_can_be_reviewed_without_showing_the_one_in_progress(open_tab):
    tab = open_tab(positions.dealt("", "", ""))
    tab.follow_hints(until="round-over")
    tab.act("next")
    tab.act("sheet", "scores")
    assert "review" in tab.values("data-action")
    tab.act("review")
    assert (tab.phase, tab.values("data-action").count("round")) == ("review", 1)
    tab.act("round", "0")
    tab.act("go", "999")
    assert tab.page.go.screen.place().state == f"0 0 {len(tab.session.game.rounds[0].log)}"
    tab.act("back")
    assert tab.phase == "orient"
