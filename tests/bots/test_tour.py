"""The tour's opponents. `python -m tools.tour` measures their strength and their habits."""

from random import Random

import pytest

from scout import Scout, ScoutAndShow, Show
from scout.bots import choose_flip, choose_move
from scout.bots.stall import PATIENCE, allowed_moves
from scout.bots.tour import tastes
from scout.bots.tour.opponents import BY_NAME
from scout.bots.tour.oversights import Oversight
from scout.bots.tour.style import Style
from scout.levels import OPPONENTS
from scout.protocol import answer
from scout.wire import move_to_json, view_to_json
from tests import positions
from tools.harness.games import long_round

STYLED = [name for name in OPPONENTS if isinstance(BY_NAME[name], Style)]
OTHERS = "1/4 3/9 5/9 7/9 1/9 4/9 6/9", "2/4 4/8 6/8 1/8 3/8 5/8 2/8"


def choice(view, *missed, liking=None):
    return Style(liking or {}, dict.fromkeys(missed, 1)).move(view, Random(0))


def test_each_name_has_a_way_of_playing_and_the_last_is_master():
    assert tuple(BY_NAME) == OPPONENTS
    view = positions.view_after(("1/2 2/3", "4/5 6/7", "7/8 9/1"))
    assert choose_move("maestro", view, 1) == choose_move("master", view, 1)
    assert choose_move("zora", view, 1) == Show(0, 2)


@pytest.mark.parametrize("name", STYLED)
def test_each_gives_one_legal_answer_to_a_request_with_two_players_or_more(name):
    for session in positions.two_players(), positions.to_beat_a_run():
        view = session.game.view(0)
        move = choose_move(name, view, 7)
        assert move in view.legal_moves()
        request = view_to_json(view) | {"ask": "move", "bot": name, "seed": 7}
        assert answer(request) == {"move": move_to_json(move)}
    assert choose_flip(name, positions.dealt("", "", "").game.view(0), 7) in (True, False)


@pytest.mark.parametrize("name", STYLED)
def test_each_obeys_the_guard_against_stalling(name):
    for moves in range(PATIENCE * 3, PATIENCE * 3 + 2):
        view = long_round(moves, players=3, seed=moves).game.view(0)
        assert choose_move(name, view, 1) in allowed_moves(view)


def test_the_far_end_the_other_number_and_the_gaps_can_be_overlooked():
    hands = "7/1 7/2 7/5 1/2 3/4 5/6 9/8", "9/2 5/1 5/2 1/6 9/7 2/6", OTHERS[0]
    view = positions.view_after(hands, "show 1-3")
    view = view._replace(public=view.public._replace(seats=_spent(view.public.seats)))
    assert choice(view)[:2] == ("right", True)
    assert choice(view, Oversight.FAR_END).end == "left"
    assert not choice(view, Oversight.TURNING).flip
    assert 0 < choice(view).to < len(view.hand)
    assert choice(view, Oversight.GAPS).to in (0, len(view.hand))


def _spent(seats):
    return tuple(seat._replace(scout_and_show=False) for seat in seats)


def test_scout_and_show_can_be_overlooked():
    view = positions.view_after(("3/1 3/2 3/4 7/8", "3/5 3/6", OTHERS[0]), "show 1-3")
    assert isinstance(choice(view), ScoutAndShow)
    assert isinstance(choice(view, Oversight.SCOUT_AND_SHOW), Scout)


def test_cards_that_join_up_can_be_overlooked():
    view = positions.view_after(("7/1 2/3 7/3 9/2 1/5 5/4", *OTHERS))
    assert choice(view) == Show(1, 1)
    assert choice(view, Oversight.JOINS) != Show(1, 1)


def test_the_end_can_be_overlooked():
    hands = "5/1 5/2 5/3 9/2", OTHERS[0], "1/2 3/4 6/7 7/8 2/3 9/8 4/5"
    view = positions.view_after(hands, "show 1-3", "scout left to 1")
    assert not view.after(choice(view)).public.ending
    assert view.after(choice(view, Oversight.ENDING)).public.ending


def test_the_flip_can_be_overlooked():
    view = positions.view_after(("1/7 4/7 9/7 2/7", *OTHERS))
    assert Style({}, {}).flip(view, Random(0))
    assert not Style({}, {Oversight.FLIP: 1}).flip(view, Random(0))


def test_a_taste_outweighs_judgement():
    view = positions.view_after(("7/1 7/2 7/3 2/3 7/4 7/5 4/5", *OTHERS))
    assert choice(view) == Show(3, 1)
    assert choice(view, liking={tastes.earning_chips: 20}) == Show(0, 3)
