from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

from scout import Game, MalformedError, Scout, ScoutAndShow, Show
from scout.environment import ScoutEnv, actions_of, env
from scout.rules.standings import lead
from tools.harness.games import finished_game, long_round


# Its advice against masks in a dict, which its own card games use, and against the empty last mask.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test")
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_pettingzoos_own_tests(players):
    table = env(players)
    table.reset(seed=1)
    for agent in table.agents:
        table.action_space(agent).seed(1)
    api_test(table, num_cycles=200)
    seed_test(lambda: env(players), num_cycles=100)


def started(game):
    table = ScoutEnv(game.players)
    table.reset(seed=1)
    for flip in game.rounds[0].flips:
        table.step(*actions_of(flip))
    return table


def mask(table):
    return set(table.observe(table.agent_selection)["action_mask"].nonzero()[0])


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_an_episode_is_the_engines_game_and_its_rewards_are_the_lead(players):
    game = finished_game(players, seed=1).game
    table, earned = ScoutEnv(players), [0] * players
    table.reset(seed=1)
    for played in game.rounds:
        for decision in [*played.flips, *(event.move for event in played.log)]:
            for action in actions_of(decision):
                table.step(action)
                earned = [a + b for a, b in zip(earned, table.rewards.values(), strict=True)]
    assert table.game == game
    assert all(table.terminations.values())
    assert earned == pytest.approx([lead(game.totals(), seat) for seat in range(players)])
    assert table.infos[f"player_{game.winners()[0]}"] == {"total": max(game.totals()), "won": True}


def test_the_masks_allow_exactly_the_legal_moves():
    table, random = started(finished_game(4, 1).game), Random(1)
    for _ in range(8):
        legal = table.game.round.position.legal_moves()
        assert mask(table) == {actions_of(move)[0] for move in legal}
        *first, last = actions_of(random.choice(legal))
        if first:
            table.step(*first)
            assert mask(table) == {a[1] for a in map(actions_of, legal) if a[0] == first[0]}
        table.step(last)
        if not table.game.round.oriented:
            break
    assert any(isinstance(event.move, ScoutAndShow) for event in table.game.rounds[0].log)


def test_an_action_outside_the_mask_changes_nothing():
    table = ScoutEnv(3)
    table.reset(seed=1)
    for action in (2, -1, 10**6, None, "keep"):
        with pytest.raises(MalformedError):
            table.step(action)
    assert table.game == Game.new(3, 1)


def test_an_observation_does_not_depend_on_the_other_hands():
    table = ScoutEnv(3)
    table.reset(seed=1)
    before = [list(table.observe(agent)["observation"]) for agent in table.agents]
    own, second, third = table.game.round.dealt
    swapped = (own, third, second), *table.game.deal.rounds[1:]
    table.game = Game.start(table.game.deal._replace(rounds=swapped))
    after = [list(table.observe(agent)["observation"]) for agent in table.agents]
    assert [a == b for a, b in zip(before, after, strict=True)] == [True, False, False]
    assert len(before[0]) == 3 + 20 + 45 + 3 * 97


def test_actions_are_numbered_as_the_manual_says():
    scout = Scout("right", True, 4)
    assert actions_of(Show(3, 2)) == (2 + 10 * 3 + 2 - 1,)
    assert actions_of(scout) == (452 + 90 + 45 + 4,)
    assert actions_of(ScoutAndShow(scout, Show(0, 1))) == (632 + 90 + 45 + 4, 2)


def test_an_endless_round_is_truncated():
    game = long_round(1000, seed=1).game
    table = started(game)
    for event in game.round.log:
        assert not any(table.truncations.values())
        table.step(*actions_of(event.move))
    assert all(table.truncations.values())
