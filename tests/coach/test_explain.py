"""A mistake's reason: its parts, its line, its JSON and its words."""

import json
import re
from functools import cache, reduce
from itertools import product
from random import Random

import pytest

from scout import Game, Scout, ScoutAndShow, Show, View
from scout.bots.evaluator import trained
from scout.coach import comparison
from scout.coach.chapters import chapter_of, chapter_of_kind
from scout.coach.consequences import builds, consequences
from scout.coach.contrast import Cause
from scout.coach.explaining import explanation, main_idea
from scout.coach.explanation import (
    Consequence,
    Explanation,
    Idea,
    Odds,
    Punishment,
    explanation_from_json,
    explanation_to_json,
)
from scout.coach.reasons import game_winners
from scout.coach.skill import Kind
from scout.course.chapters import Chapter
from scout.errors import MalformedError
from scout.protocol import answer
from scout.review import explain, flip_hint, hint
from scout.rules.cards import numbers, turn_over
from scout.rules.sets import strength
from scout.rules.turn import legal_shows
from scout.session import Player
from scout.table.snapshot import Seating
from scout.wire import move_to_json, view_to_json
from tests.coach.samples import views
from tests.positions import dealt, played, view_after
from web.words.contrast import explained, line_ending

SEATING = Seating((Player(""), *[Player("", "medium")] * 4), 0)
TAKE = Scout("left", False, 0)


@cache
def cases():
    """The hint against another decision, on only a few guesses each."""
    random, pairs = Random(3), []
    for view in random.sample(views(), 44):
        best = hint(view)
        kind = random.choice(list(dict.fromkeys(map(type, view.legal_moves()))))
        others = [move for move in view.legal_moves() if move != best and type(move) is kind]
        pairs += [(view, best, random.choice(others))] if others else []
    for players in (2, 3, 4, 5):
        view = Game.new(players, 2).view(1)
        pairs.append((view, flip_hint(view), not flip_hint(view)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(comparison, "GUESSES", 5)
        compared = [comparison.compare(*pair, trained()) for pair in pairs]
    return [(each, explanation(each, trained())) for each in compared]


def lines():
    return [(each.view, each.worse, found) for each, found in cases() if found.line]


def dying_round():
    """Four 9s lie on the table. The next player has no Scout & Show, so can hardly beat them."""
    ann = "1/5 2/1 2/3 2/4 2/5 7/1 4/1 8/1 3/1 6/1 8/3 7/3"
    spent = ScoutAndShow(TAKE, Show(0, 1))
    return played(dealt(ann, "", "9/1 9/2 9/3 9/4"), Show(0, 1), spent, Show(0, 4)).game.view(0)


def test_a_scout_that_lets_the_round_die_is_told_to_spend_the_scout_and_show():
    view = dying_round()
    found = explain(view, ScoutAndShow(Scout("left", False, 11), Show(0, 4)), TAKE)
    assert explained(SEATING, view, found).startswith(
        "Spend your Scout & Show before the round ends: this move leaves you 12 cards to pay for."
    )
    assert found.odds.consequence is Consequence.CAUGHT
    assert found.odds.worse > 0.5
    assert chapter_of(found.idea) is Chapter.SPEND
    assert list(map(type, found.line.moves)) == [Scout, Scout]
    assert "ends with 12 cards in your hand" in line_ending(SEATING, view, found.line)


@pytest.mark.parametrize(
    ("totals", "better", "worse", "idea"),
    [
        ((30, 0, 0), TAKE, Show(0, 3), Idea.WIN_NOW),
        ((0, 30, 0), Show(0, 3), TAKE, Idea.DO_NOT_LOSE_NOW),
    ],
)
def test_in_the_last_round_the_totals_decide(totals, better, worse, idea):
    hands = ["5/1 5/2 1/2", "9/1 3/1 7/1", "2/3 2/4 2/5 8/1"]
    view = view_after(hands, "show 1-2", "scout left to 1")._replace(round=2)
    view = view._replace(totals=(totals[1], totals[2], totals[0]))
    assert explain(view, better, worse).idea is idea
    assert chapter_of(explain(view._replace(round=0), better, worse).idea) is Chapter.ENDING


def test_the_parts_add_up_to_the_difference():
    met = set()
    for each, _ in cases():
        gap = sum(trial.gap for trial in each.trials) / len(each.trials)
        assert sum(each.parts().values()) == pytest.approx(gap)
        met |= {cause for cause, size in each.parts().items() if size}
    assert met == set(Cause)


def test_a_part_is_nothing_where_the_moves_do_not_differ_in_it():
    view = dying_round()
    parts = comparison.compare(view, Scout("left", True, 0), TAKE, trained()).parts()
    assert parts[Cause.SPARE] == parts[Cause.CAPTURES] == 0


@pytest.mark.parametrize(
    ("cause", "idea"),
    [(Cause.CAPTURES, Idea.CAPTURE_ALL), (Cause.SPARE, Idea.SAVE_SCOUT_AND_SHOW)],
)
def test_the_largest_part_gives_the_reason(cause, idea):
    view = view_after(["5/1 5/2 1/2 9/3", "7/1 7/2 3/1 9/1", "2/3 8/1 4/1 6/1"], "show 1-2")
    each = comparison.compare(view, Show(0, 2), ScoutAndShow(TAKE, Show(1, 2)), trained())
    trials = [each.trials[0]._replace(parts=dict.fromkeys(Cause, 0.1) | {cause: 0.2})]
    assert main_idea(each._replace(trials=trials))[1].idea is idea


def test_a_line_is_legal_on_hands_that_agree_with_the_view():
    assert len(lines()) > len(cases()) * 0.7
    for view, worse, found in lines():
        hands, moves, *_ = found.line
        assert hands[view.seat] == (turn_over(view.hand) if worse is True else view.hand)
        assert isinstance(worse, bool) or moves[0] == worse
        cards = [
            card.upright() for hand in (*hands, view.public.table, view.public.out) for card in hand
        ]
        assert len(set(cards)) == len(cards)
        for hand, seat in zip(hands, view.public.seats, strict=True):
            assert all(known in (None, card) for card, known in zip(hand, seat.hand, strict=True))
        assert len(found.line.positions(view)) == len(moves) + 1


def test_a_line_ends_as_it_says():
    for view, _, found in lines():
        line, seat = found.line, view.seat
        *_, before, (public, hands) = line.positions(view)
        stuck = public.turn == seat and not legal_shows(hands[seat], public.table)
        beats = not line.missed or strength(line.missed) > strength(numbers(public.table))
        winners = game_winners(view._replace(public=public))
        assert {
            Punishment.RIVAL_SHOWS: public.owner == before.public.turn != seat,
            Punishment.RIVAL_BUILDS: builds(before, line.moves[-1]),
            Punishment.NO_ANSWER: stuck and beats and line.missed in ((), found.cards),
            Punishment.NO_SCOUT_AND_SHOW: stuck and not public.seats[seat].scout_and_show,
            Punishment.LOWER_SCORE: public.ending and public.scores()[seat] < line.score,
            Punishment.GAME_LOST: winners and seat not in winners,
        }[line.punishment], (view, found)
        assert re.fullmatch(r"[A-Z][^{}]+\.", line_ending(SEATING, view, line))
    assert len({found.line.punishment for *_, found in lines()}) >= 3


def test_a_two_player_scout_is_followed_to_the_end_of_its_turn():
    turns = [(each.view, turn) for each, _ in cases() for turn in each.turns if len(turn) > 1]
    assert turns
    for view, turn in turns:
        assert view.public.players == 2
        after = reduce(View.after, turn, view).public
        assert after.ending or after.turn != view.seat


def test_consequences_stop_at_the_next_turn():
    session = dealt("1/2 9/1", "2/3 2/4 2/5", "7/1 7/2 7/3")
    game = played(session).game
    moves = [Show(0, 1), Show(0, 2), Show(0, 3), TAKE, TAKE]  # and then the round is over
    came = consequences(game.view(0), game.round.position, moves)
    assert (Consequence.NEXT_SHOWS, 1) in came
    assert not {(Consequence.CAUGHT, 0), (Consequence.CAN_SHOW, 0)} & came
    game = played(session, *moves[:3]).game
    assert (Consequence.CAUGHT, 0) in consequences(game.view(0), game.round.position, moves[3:])


def test_it_survives_json_and_anything_else_is_refused():
    for _, found in cases():
        data = json.loads(json.dumps(explanation_to_json(found)))
        assert explanation_from_json(data) == found
    for key, wrong in product(data, ("?", [["?"]])):
        with pytest.raises(MalformedError):
            explanation_from_json(data | {key: wrong})


def test_the_engine_gives_the_same_answer_and_refuses_a_move_beside_a_flip():
    view, better = dying_round(), Scout("left", True, 0)
    request = view_to_json(view) | {"ask": "explain", "better": move_to_json(better)}
    said = answer(request | {"worse": move_to_json(TAKE)})
    assert explanation_from_json(said) == explain(view, better, TAKE)
    assert "error" in answer(request | {"worse": True})
    assert "'worse' is missing" in answer(request)["error"]


def test_every_idea_and_consequence_has_its_own_sentence():
    view = dying_round()
    found = [Explanation(idea, (4, 5), other, 2) for idea in Idea for other in ((), (3, 3))]
    found += [Explanation(Idea.HOLD, (7, 7), odds=Odds(c, 1, 0.84, 0.02)) for c in Consequence]
    said = [explained(SEATING, view, each) for each in found]
    assert len(set(said)) >= len(Idea) + len(Consequence)
    assert all("from under 10% to 80%" in each for each in said[-len(Consequence) :])
    assert not any(re.search("[{}]|rates|would empty", each) for each in said)


def test_every_idea_and_kind_has_a_chapter_and_every_chapter_an_idea():
    assert set(map(chapter_of, Idea)) == set(Chapter)
    assert len(set(map(chapter_of_kind, Kind))) == len(Kind)
