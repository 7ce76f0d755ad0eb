"""Advice on a position with no log: by the API, the engine and the command."""

import doctest
from pathlib import Path
from random import Random

import pytest

from scout import IllegalMoveError, Scout, Show
from scout.analysis.advice import advise, advise_flip
from scout.analysis.board import UNKNOWN, Board
from scout.analysis.filling import filled
from scout.analysis.playout import dealt
from scout.analysis.text import read, write
from scout.cli.main import main
from scout.protocol import answer
from scout.review import flip_hint
from scout.rules.cards import Card, deck, numbers
from scout.rules.moves import parts
from scout.wire import cards_to_json, move_from_json
from tests.analysis.views import views
from web.words.advice import reason


def request(view):
    seats = view.public.seats
    return {
        "ask": "advise",
        "seat": view.seat,
        "hand": cards_to_json(view.hand),
        "table": cards_to_json(view.public.table),
        "owner": view.public.owner,
        "sizes": [len(seat.hand) for seat in seats],
        "captured": [seat.captured for seat in seats],
        "chips": [seat.chips for seat in seats],
        "scout_and_show": [seat.scout_and_show for seat in seats],
    }


def without_second_numbers(board):
    hand, table = (tuple(Card(c.showing, UNKNOWN) for c in cards) for cards in board[:2])
    return board._replace(hand=hand, table=table)


def test_the_engine_ranks_every_legal_move_once():
    for view in views()[::9]:
        ranked = answer(request(view))["moves"]
        moves, leads = [move_from_json(m["move"]) for m in ranked], [m["lead"] for m in ranked]
        assert sorted(map(repr, moves)) == sorted(map(repr, view.legal_moves()))
        assert leads == sorted(leads, reverse=True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"hand": [[7, 2]], "table": [[2, 7]]}, "the card 2/7 is there twice"),
        ({"table": [[10, 1]]}, "10/1 is not used"),
        ({"owner": None}, "'owner' is missing"),
        ({"owner": 0}, "the round is over"),
        ({"sizes": [2, 5, 5]}, "gives seat 0 2 cards"),
        ({"captured": [0, 30, 0]}, "more than the 36 cards"),
        ({"chips": [0, -1, 0]}, "'chips' must have"),
        ({"scout_and_show": [1, 1, 1]}, "true or false for each seat"),
    ],
)
def test_the_engine_refuses_what_cannot_be(change, words):
    good = {"ask": "advise", "seat": 0, "hand": [[7]], "table": [[3, 4]], "owner": 2}
    good |= {"sizes": [1, 5, 5], "captured": [0] * 3, "chips": [0] * 3}
    good |= {"scout_and_show": [True] * 3}
    assert "moves" in answer(good)
    assert words in answer(good | change)["error"]


def test_a_move_that_ends_the_round_has_its_exact_lead():
    leads = advise(read("7 8 9 table 3 3 others 5 7 captured 2 1 0 chips 1 0 3"))
    assert next(iter(leads.items())) == (Show(0, 3), 5 - (-4 - 4) / 2)


def test_a_card_is_turned_only_if_its_second_number_is_given():
    board = read("1 3 5 table 8/2 9")
    turned = {(s.end, s.flip) for move in advise(board) if (s := parts(move)[0])}
    assert turned == {("left", False), ("left", True), ("right", False)}


def test_no_reason_rests_on_what_was_made_up():
    for view in views()[::7]:
        board = without_second_numbers(Board.of(view))
        made_up = filled(board, Random(1))
        for move in board.legal_moves()[::11]:
            assert reason(made_up, move) == reason(view, move)


def test_the_made_up_cards_hardly_move_a_value(monkeypatch):
    board = read("7 7 1 4 5 9 table 3 4 others 6 5 7")
    usual = advise(board, distinct=True)
    monkeypatch.setattr("scout.analysis.advice.Random", lambda _seed: Random(5))
    other = advise(board, distinct=True)
    gaps = [abs(usual[move] - other[move]) for move in usual.keys() & other.keys()]
    assert 0 < sum(gaps) / len(gaps) < 0.15


def test_which_way_up_needs_a_whole_hand_as_dealt():
    for view in [view for view in views() if not view.log]:
        board = Board.of(view)
        assert next(iter(advise_flip(board))) == flip_hint(view)
        assert advise_flip(without_second_numbers(board)) == {}
        assert advise_flip(board._replace(hand=board.hand[1:])) == {}


def test_a_board_follows_a_round_as_the_rules_do():
    for players in (2, 3, 4, 5):
        seen = [v for v in views(every_seat=True) if (v.seat, v.public.players) == (1, players)]
        board = Board.of(seen[0])
        for view in seen[1:]:
            seat, move, _, shown, _ = view.log[-1]
            board = board.after(move) if seat == 1 else board.after_other(parts(move)[0], shown)
            assert board == Board.of(view)


def test_the_others_keep_to_the_rules_and_can_end_the_round():
    board = read("1 2 table 5 5 by 1 turn 2 players 3")
    with pytest.raises(IllegalMoveError, match="does not beat"):
        board.after_other(None, read("8 9").hand)
    scout = Scout("left", False, 0)
    ended = read(write(board.after_other(scout, ()).after_other(scout, ())))
    assert (ended.public().ending, ended.public().scores()[0]) == ("unbeaten", 2)


def test_a_deal_to_play_out_agrees_with_the_board():
    for seed, view in enumerate(views()[::3]):
        board = without_second_numbers(Board.of(view))
        public, hands = dealt(board, seed)
        cards = [card.upright() for row in (*hands, public.table, public.out) for card in row]
        assert len(cards) == len(set(cards) & set(deck(board.players))) == board.cards_dealt
        assert (numbers(hands[0]), tuple(map(len, hands))) == (numbers(board.hand), board.sizes())


def test_the_command_takes_words_or_a_file(capsys, tmp_path):
    words = "7 8 9 table 3 3 others 5 7"
    (tmp_path / "p.txt").write_text(words)
    assert main(["advise", *words.split()]) == main(["advise", str(tmp_path / "p.txt")]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[3] == "  +8.0  show 1-3 (shows 7 8 9)"
    assert lines[: len(lines) // 2] == lines[len(lines) // 2 :]
    assert main(["advise", "7/2", "2/7"]) == 1
    assert capsys.readouterr().err == "scout advise: the card 2/7 is there twice\n"


def test_the_manual():
    page = Path(__file__).parents[2] / "docs" / "analysis.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
