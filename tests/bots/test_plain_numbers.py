"""The rules and the hands in plain numbers, held to the engine."""

from random import Random

import pytest

from scout.bots.evaluator import trained
from scout.bots.hand import best_set, draws_to, longest_sets, reaches
from scout.bots.inputs import INPUTS
from scout.bots.outcome import outcome
from scout.bots.play import advance
from scout.bots.shortlist import FULL, QUICK, shortlist
from scout.bots.situation import situation
from scout.bots.step import to_move, to_step
from scout.rules.cards import PLAYER_COUNTS
from scout.rules.sets import sets_in
from tests.bots.moments import moments, revealed
from tools.harness.games import finished_game


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_the_outcome_of_every_move_is_the_engines(players):
    for game in (game for seed in range(4) for game in moments(players, seed)):
        view = game.view(game.turn)
        now = situation(view)
        for move in view.legal_moves()[::3]:
            active, points, over = outcome(now, to_step(move))
            public = view.after(move).public
            assert to_move(to_step(move)) == move
            assert over == bool(public.ending)
            assert tuple(points) == (public.scores() * 2)[view.seat : view.seat + players]
            assert all(0 <= index < INPUTS for index in [*active, *now.settled])


def test_a_hands_sets_and_draws_are_those_that_the_engine_finds():
    random = Random(1)
    for _ in range(300):
        hand = [random.randint(1, 5) for _ in range(random.randint(1, 12))]
        back, forth = reaches(hand)
        sets = sets_in(hand)
        longest = [
            power
            for start, count, power in sets
            if sum(s <= start and start + count <= s + c for s, c, _ in sets) == 1
        ]
        assert longest_sets(hand, forth) == [*sorted(longest, reverse=True), 0, 0, 0]
        assert best_set(hand) in sets
        assert best_set(hand)[2] == max(longest)
        for number in range(1, 7):
            joined = [
                power
                for to in range(len(hand) + 1)
                for start, count, power in sets_in([*hand[:to], number, *hand[to:]])
                if count > 1 and start <= to < start + count
            ]
            assert draws_to(hand, back, forth)[number] == max(joined, default=0)


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_advancing_gives_what_the_engine_shows_the_next_to_move(players):
    whole, endings = finished_game(players, 1).game, set()
    last = [
        whole.through(at).with_round(r.rewind(len(r.log) - 1)) for at, r in enumerate(whole.rounds)
    ]
    for game in [*last, *(game for seed in range(3) for game in moments(players, seed))]:
        for move in game.round.position.legal_moves()[:: 1 if game in last else 17]:
            after = game.play(move)
            now, over = advance(revealed(game, game.turn), to_step(move))
            endings.add(after.round.position.public.ending)
            assert over == after.round.over
            if over:
                assert tuple(now.table.points) == (after.scores()[-1] * 2)[after.turn :][:players]
            else:
                assert now == revealed(after, after.turn)
    assert len(endings) > 1


@pytest.mark.parametrize("breadth", [QUICK, FULL])
@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_every_shortlist_has_a_move_and_all_are_legal(players, breadth):
    for game in moments(players, 5):
        view = game.view(game.turn)
        steps, _ = shortlist(situation(view), trained().forecasts, breadth)
        assert steps
        assert set(map(to_move, steps)) <= set(view.legal_moves())
