"""The easy and medium bots."""

from random import Random

import pytest

from scout import Game
from scout.arena.entrants import OwnBot
from scout.arena.referee import LONGEST_ROUND, play_game
from scout.bots import easy, medium
from scout.notation import format_move, parse_move
from tests.positions import view_after


def choice(bot, hands, *moves):
    return format_move(bot.move(view_after(hands, *moves), Random(0)))


RIVAL = "1/2 3/1 1/4 5/1 1/6 7/1 1/8"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("level", ["easy", "medium"])
def test_a_table_of_one_level_finishes_a_game(level, players):
    game = play_game(Game.new(players, 1), [OwnBot(level)] * players, Random(1))
    assert max(len(played.log) for played in game.rounds) < LONGEST_ROUND


@pytest.mark.parametrize("bot", [easy, medium])
def test_the_hand_is_held_the_way_up_that_has_the_sets(bot):
    assert bot.flip(view_after(["2/7 9/7 4/7 10/7", RIVAL]), Random(1))
    assert not bot.flip(view_after(["7/2 7/9 7/4 7/10", RIVAL]), Random(1))


@pytest.mark.parametrize("bot", [easy, medium])
def test_a_scout_fills_the_gap_in_a_run(bot):
    hands = ["10/5 10/9 1/9", "2/8 4/2 6/2 9/3"]
    assert bot.move(view_after(hands, "show 1-2"), Random(0)) == parse_move(
        "scout left turned to 3"
    )


def test_medium_shows_the_card_that_parts_a_set():
    assert choice(medium, ["6/2 6/3 9/2 6/4 6/5", RIVAL, "2/3 2/4 2/5"]) == "show 3"


def test_medium_spends_scout_and_show_to_go_out():
    hands = [f"3/8 {RIVAL}", "7/2 9/2", "2/3 2/4 2/5"]
    assert choice(medium, hands, "show 1") == "scout left turned to 2 and show 1-3"


def test_medium_does_not_end_a_round_that_it_would_lose():
    hands = [f"5/2 5/3 5/4 {RIVAL}", "2/3 9/2", "6/2 6/3 8/2 10/2 4/3 8/3"]
    assert "show" in choice(medium, hands, "show 1-3", "scout left to 1")
