import json
from collections import Counter
from pathlib import Path

import pytest

from scout import Game, IllegalMoveError, Show
from scout.bots.guard import sound_moves
from scout.coach.decisions import decisions
from scout.notation import parse_cards
from scout.protocol import answer
from scout.review import NOISE, hint, judge
from scout.wire import move_from_json, move_to_json, view_from_json, view_to_json
from tests.coach.samples import views, winners_after
from tools.harness.games import finished_game, long_round


def ask(question, view, **keys):
    return answer(view_to_json(view) | {"ask": question, **keys})


def cases(name):
    return list(map(json.loads, (Path(__file__).parents[1] / "bots" / name).read_text().split()))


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


@pytest.mark.parametrize("players", [2, 4])
def test_a_review_request_gives_the_verdicts_of_judging_each_move(players):
    game = finished_game(players, 1).game
    moves = [made for made in decisions(game, 1)[1:] if len(made[0].log) >= 3]
    assert ask("review", game.view(1), since=3)["verdicts"] == [
        ask("judge", view, played=move_to_json(played)) for view, played in moves
    ]


@pytest.mark.parametrize("players", [2, 3])
def test_following_the_hints_loses_nothing(players):
    game = finished_game(players, 1).game
    for view, played in decisions(game, 0):
        best = ask("hint", view, **{"log": None} if isinstance(played, bool) else {})["best"]
        verdict = ask("judge", view, played=best)
        assert (verdict["best"], verdict["loss"], verdict["mistake"]) == (best, 0, False)


def test_the_hint_loses_nothing_in_a_stalled_round_either():
    view = long_round(41).game.view(0)
    assert judge(view, hint(view)).loss == 0


def test_a_loss_is_the_gap_to_the_hint_and_a_small_one_is_no_mistake():
    view, _ = decisions(finished_game(4, 2).game.through(0), 0)[2]
    verdicts = [judge(view, move) for move in view.legal_moves()[::60]]
    for verdict in verdicts:
        assert verdict.loss == verdict.best_points - verdict.played_points >= 0
        assert verdict.best == hint(view) or not verdict.loss
        assert verdict.loss > NOISE or not verdict.mistake
    assert any(verdict.mistake for verdict in verdicts)


@pytest.mark.parametrize("request_", cases("played-wins.jsonl"))
def test_the_move_that_wins_the_game_is_the_best_and_the_hint_wins_too(request_):
    verdict, view = answer(request_), view_from_json(request_)
    assert (verdict["best"], verdict["loss"], verdict["mistake"]) == (request_["played"], 0, False)
    assert winners_after(view, move_from_json(ask("hint", view)["best"])) == [view.seat]


@pytest.mark.parametrize("request_", cases("played-loses.jsonl"))
def test_ending_the_game_as_a_loss_is_a_mistake_that_the_hint_avoids(request_):
    verdict, view = answer(request_), view_from_json(request_)
    assert verdict["mistake"]
    assert verdict["played_chance"] == 0 < verdict["loss"]
    assert verdict["best"] == ask("hint", view)["best"]
    assert not winners_after(view, move_from_json(verdict["best"]))


def test_no_hint_or_verdict_throws_a_game_away():
    met = Counter()
    for view in views():
        if view.round == 0:
            continue
        ends = {move: winners_after(view, move) for move in view.legal_moves()}
        wins = [move for move, winners in ends.items() if winners == [view.seat]]
        losses = [move for move, winners in ends.items() if winners and view.seat not in winners]
        if wins:
            met["win"] += 1
            assert hint(view) in wins
            assert judge(view, wins[-1]).loss == 0
        elif losses and losses[0] not in sound_moves(view):
            met["loss"] += 1
            assert hint(view) not in losses
            assert judge(view, losses[0]).mistake
    assert min(met["win"], met["loss"]) >= 5


def test_keeping_a_hand_with_its_sets_on_the_back_is_a_mistake():
    view = Game.new(5, 1).view(0)
    verdict = judge(view._replace(hand=parse_cards("1/7 9/7 3/7 10/7 1/4 8/4 2/4 6/9 2/9")), False)
    assert verdict.best is True
    assert verdict.mistake


def test_an_illegal_move_is_not_judged():
    view, _ = decisions(finished_game(3, 1).game, 0)[1]
    with pytest.raises(IllegalMoveError):
        judge(view, Show(20, 1))
