from random import Random

import pytest

from scout import Game, IllegalMoveError, Show
from scout.arena.entrants import OwnBot
from scout.arena.referee import play_game
from scout.bots import choose_move
from scout.bots.evaluation import move_points
from scout.coach.decisions import decisions
from scout.notation import parse_cards
from scout.review import NOISE, judge
from tools.harness.games import finished_game, long_round


@pytest.mark.parametrize("players", [2, 4])
def test_decisions_hold_each_view_as_it_was(players):
    game = finished_game(players, 1).game
    (dealt, flip), *moves = decisions(game, 1)
    assert (dealt.hand, dealt.log, flip) == (game.round.dealt[1], (), game.round.flips[1])
    expected = [
        (game.with_round(game.round.rewind(number)).view(1), event.move)
        for number, event in enumerate(game.round.log)
        if event.seat == 1
    ]
    assert moves == list(decisions(game, 1)[1:]) == expected


def test_there_is_no_decision_before_the_flip():
    assert not decisions(Game.new(3, 1), 0)


@pytest.mark.parametrize("players", [2, 3])
def test_following_the_hints_loses_nothing(players):
    game = play_game(Game.new(players, 1), [OwnBot("hard")] * players, Random(1))
    for view, played in decisions(game, 0):
        verdict = judge(view, played)
        assert (verdict.best, verdict.loss, verdict.mistake) == (played, 0, False)


def test_the_hint_loses_nothing_in_a_stalled_round_either():
    view = long_round(41).game.view(0)
    assert judge(view, choose_move("hard", view, 5)).loss == 0


def test_a_loss_is_the_gap_to_the_best_move_and_a_small_one_is_no_mistake():
    view, _ = decisions(finished_game(4, 2).game, 0)[2]
    points = move_points(view)
    verdicts = {move: judge(view, move) for move in list(points)[::5]}
    for move, verdict in verdicts.items():
        assert verdict.loss == points[verdict.best] - points[move] >= 0
        assert verdict.mistake == (verdict.loss > NOISE)
    assert any(verdict.mistake for verdict in verdicts.values())


def test_keeping_a_hand_with_its_sets_on_the_back_is_a_mistake():
    view = Game.new(5, 1).view(0)
    verdict = judge(view._replace(hand=parse_cards("1/7 9/7 3/7 10/7 1/4 8/4 2/4 6/9 2/9")), False)
    assert verdict.best is True
    assert verdict.mistake


def test_an_illegal_move_is_not_judged():
    view, _ = decisions(finished_game(3, 1).game, 0)[1]
    with pytest.raises(IllegalMoveError):
        judge(view, Show(20, 1))
