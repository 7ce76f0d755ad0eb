"""The analysis board, through its buttons."""

from random import Random

import pytest

from scout import link
from scout.analysis import text
from scout.analysis.board import Board
from scout.analysis.faults import Fault
from scout.puzzles import collection
from tests.web.online.people import open_table
from tests.web.stand_in import Elements
from tools.harness.games import finished_game
from web.analysis.words import FAULTS
from web.saves import tries

DEALT = "1/2 5/3 9/4 2/5 7/6 1/7 4/8 10/1 3/9 6/10 2/3"


@pytest.fixture
def board(open_tab):
    def board(position=""):
        return open_tab(fragment=text.fragment(text.parse(position)) if position else "#analysis")

    return board


def tap(tab, *numbers):
    for number in numbers:
        tab.act("number", str(number))


def written(tab):
    tab.act("sheet", "position")
    tab.act("copy", "link")
    tab.act("back")
    return text.write(text.parse(tab.clipboard))


def blamed(tab):
    found = Elements(tab.frame.html).found
    return [each["data-card"] for each in found if "blamed" in each.get("class", "")]


def test_a_hand_of_eleven_takes_a_tap_a_card_and_no_text_field(board):
    tab = board()
    assert (tab.phase, "analysis" in tab.loaded) == ("analysis", True)
    tap(tab, 7, 7, 1, 4, 5, 6, 10, 2, 3, 3, 9)
    assert not {"input", "textarea"} & set(tab.values("tag"))
    tab.act("point", "1 0")
    tap(tab, 8, 9)
    assert len(tab.requests) == 1  # to start the worker; quick taps ask nothing more
    tab.act("advise")
    leads = list(map(float, tab.values("data-lead")))
    assert (len(leads), leads) == (4, sorted(leads, reverse=True))
    assert "the others hold this many cards: 10, 10, 10" in tab.text
    assert written(tab.reload()) == "hand 7 7 1 4 5 6 10 2 3 3 9 table 8 9 players 4"


def test_cards_are_put_right_where_they_lie(board):
    tab = board("1 2 4 9")
    tab.act("point", "0 1")
    tap(tab, 3)
    tab.reload().act("cursor", "1")
    tab.act("second-numbers")
    tap(tab, 8)
    tab.act("erase")  # the 8 again
    tap(tab, 7, 6)
    tab.act("erase")  # the last card, as its second number ended that job
    assert written(tab) == "hand 1 2 3 4/7 players 4"


def test_an_impossible_card_is_marked_and_gets_no_advice(board):
    tab = board("7/2 3 table 2/7")
    assert (blamed(tab), tab.values("data-lead")) == (["2/7"], [])
    assert "The card 2/7 is there twice." in tab.text
    assert "play-out" not in tab.values("data-action")
    assert set(FAULTS) == set(Fault)


def test_the_tables_second_numbers_are_asked_for_and_then_used(board):
    tab = board("1 2 4 5 table 9 9")
    tab.act("all-moves")
    assert "Scout the 3" not in tab.text
    tab.act("ask-second", "1")
    tap(tab, 3, 7)
    tab.act("advise")
    assert "Scout & Show 1, 2, 3, 4, 5" in tab.text
    assert "ask-second" not in tab.values("data-action")


def test_a_hand_as_dealt_is_told_which_way_up(board):
    cards = text.parse(DEALT).hand
    tab = board(" ".join(str(card.showing) for card in cards) + " turn 3")
    tab.act("ask-second", "0")
    tap(tab, *(card.other for card in cards))
    tab.act("advise")
    assert "Flip it." in tab.text
    tab.act("flip")
    assert "Keep it." in tab.text


def test_a_round_is_followed_move_by_move_and_taken_back(board):
    tab = board("9 9 1 table 2 3 others 4 4")
    start = written(tab)
    tab.act("play", "0")
    assert "What did Player 2 do?" in tab.text
    tap(tab, 4)
    assert "does not beat the table" in tab.text
    tab.act("erase")
    for _ in range(2):
        tab.act("scouted", "0")
        tab.act("confirm")
    assert "Nobody beat your set, so your hand costs you nothing. Your score: 4" in tab.text
    tab.reload()
    for _ in range(3):
        tab.act("undo")
    assert written(tab) == start


def test_what_is_known_of_the_players(board):
    tab = board("1 2 table 5")
    tab.act("sheet", "players")
    tab.act("players", {"players": "3"})
    counts = {f"{name}{seat}": "1" for name in ("captured", "chips") for seat in range(3)}
    known = {"players": "3", "size1": "4", "size2": "", "unused1": "on", "owner": "1", "turn": "0"}
    tab.act("players", counts | known)
    tab.act("back")
    assert written(tab) == (
        "hand 1 2 table 5 by 2 others 4 ? captured 1 1 1 chips 1 1 1 used 1 3 players 3"
    )


@pytest.mark.parametrize("position", ["3 3 5 table 2 others 2 2", "3 5 table 2 3 others 3"])
def test_a_round_is_played_out_against_bots(board, position):
    tab = board(position)
    start = written(tab)
    tab.act("play-out")
    hand = tab.values("data-card")
    assert "dealt at random" in tab.text
    tab.act("hint")
    tab.act("confirm")
    later = tab.phase, tab.values("data-card")
    assert (tab.reload().phase, tab.values("data-card")) == later
    tab.act("undo")
    assert tab.values("data-card") == hand
    tab.follow_hints(until="game-over")
    tab.act("deal-again")
    assert tab.phase == "turn"
    tab.act("back")
    assert (written(tab), tab.storage.keys("game:")) == (start, [])


def test_a_typed_position_opens_where_records_do(open_tab):
    tab = open_tab()
    tab.paste("My hand: 7, 7, 1 vs 8 9")
    assert (tab.phase, written(tab)) == ("analysis", "hand 7 7 1 table 8 9 players 4")
    tab.paste("7 7 1 tabel 8 9")
    assert "“tabel” cannot be read." in tab.text
    assert "7 7 1 tabel 8 9" in tab.text
    tab.act("read-position", {"position": "7 7 table 8"})
    assert tab.values("data-card") == ["8", "7", "7"]
    tab.follow("#analysis=hand_7_7_tab")
    assert "damaged or cut short" in tab.text


def test_any_position_of_a_review_opens_from_the_side_of_its_mover(open_tab):
    session = finished_game(3, 1)
    tab, played = open_tab(fragment=f"#game={link.pack(session)}"), session.game.rounds[0]
    tab.act("round", "0")
    tab.act("analyse")
    assert "Which way up?" in tab.text
    for step in (1, 2, 3):
        tab.act("back")
        tab.act("go", str(step))
        tab.act("analyse")
        game = session.game.through(0).with_round(played.rewind(step))
        assert written(tab) == text.write(Board.of(game.view(game.turn)))


def test_a_puzzle_opens_there_and_that_counts_as_a_hint(open_tab):
    name = next(iter(collection.labels()))
    tab = open_tab(fragment=f"#puzzle={name}")
    tab.act("sheet", "puzzle")
    tab.act("analyse")
    assert written(tab) == text.write(Board.of(collection.get(name).view))
    assert [each.streak for each in tries.read(tab.page.context.saves.storage)] == [0]


def test_no_press_raises_and_a_reload_keeps_the_position(board):
    random, tab = Random(1), board("7 7 1 4/2 table 2/5 3 others 3 ? captured 1 0 2")
    likely = {"number": 0.3, "advise": 9, "play": 4, "confirm": 12, "scouted": 4, "point": 0.4}
    likely |= dict.fromkeys(["erase", "cursor", "second-numbers", "undo"], 1)
    pressed = set()
    for _ in range(150):
        buttons = [e for e in Elements(tab.frame.html).found if e.get("data-action") in likely]
        (chosen,) = random.choices(buttons, [likely[e["data-action"]] for e in buttons])
        tab.act(chosen["data-action"], chosen.get("data-value", ""), settle=random.random() < 0.8)
        pressed.add(chosen["data-action"])
        if random.random() < 0.1:
            before = written(tab)
            assert written(tab.reload()) == before
    assert pressed == set(likely)


def test_the_menu_leads_there_but_no_online_table_does(open_tab):
    tab = open_tab()
    tab.act("sheet", "menu")
    assert tab.values("data-action").count("analysis") == 1
    tab.act("back")
    open_table(tab)
    tab.act("add-bot")
    tab.act("start")
    tab.wait(5)
    assert tab.phase == "orient"
    tab.act("sheet", "menu")
    assert not {"analysis", "analyse", "review"} & set(tab.values("data-action"))
