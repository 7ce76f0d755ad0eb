from random import Random

import pytest

from scout import Game, Show
from scout.coach import endings
from scout.session import Player
from scout.table.snapshot import Seating
from tests import positions
from web.words.warnings import warnings

NAMES = tuple(map(Player, ["Ann", "Bob", "Cy", "Di"]))
LONG = ["1/2 3/4 1/5 3/6 1/7", "2/3 4/5 2/6 4/7 2/8", "1/3 6/7 1/4 6/8 1/9"]


def said(hands, *moves):
    view = positions.view_after(hands, *moves)
    return [*warnings(Seating(NAMES[: len(hands)], None), view)]


def test_scouts_that_would_end_the_round_are_counted_down():
    hands = [f"9/2 9/3 9/4 {LONG[0]}", LONG[1], LONG[2], "5/6 8/9 5/7 8/3 5/8"]
    show, scout = "show 1-3", "scout left to 1"
    assert said(hands, show) == ["The round ends if the next 3 players scout."]
    assert said(hands, show, scout) == ["If you and Di scout, the round ends."]
    assert said(hands, show, scout, scout) == ["If you scout, the round ends."]
    assert said(hands, "show 1-2") == []  # the table would be empty too soon


def test_last_cards_are_a_warning_only_if_they_may_beat_the_set():
    assert said([LONG[0], "5/6 8/9", LONG[1]]) == ["Bob may go out and end the round."]
    assert said(["5/6 6/9", *LONG[:2]]) == ["You can show your last cards and end the round."]
    five = f"9/2 9/3 9/4 9/5 9/6 {LONG[0]}"
    assert said([five, LONG[1], "5/6"], "show 1-5") == ["If you and Cy scout, the round ends."]


def test_with_two_players_the_last_chip_is_a_warning():
    hands = [f"9/2 9/3 9/4 9/5 {LONG[0]}", "2/3 4/5 2/6 4/7 2/8"]
    moves = ["show 1-4", "scout left to 1", "scout left to 1"]
    assert said(hands, *moves[:2]) == []
    assert said(hands, *moves) == ["Your last chip: if you then cannot show, the round ends."]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_round_never_ends_unannounced_unless_a_long_unseen_hand_goes_out(players):
    random, seating = Random(players), Seating((Player(""),) * players, None)
    for seed in range(40):
        game = Game.new(players, seed)
        for seat in range(players):
            game = game.orient(seat, False)
        while not game.round.over:
            before, legal = game, game.round.position.legal_moves()
            shows = [move for move in legal if isinstance(move, Show)]
            game = game.play(random.choice(shows if shows and random.random() < 0.7 else legal))
        emptied = game.view(0).public.ending == "emptied"
        unseen = before.view(0).public.seats[before.turn].hand.count(None)
        for seat in range(players):
            if seat == before.turn or not emptied or unseen <= endings.FEW:
                assert warnings(seating, before.view(seat)), (seed, seat)
