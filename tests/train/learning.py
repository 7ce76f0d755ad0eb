"""The half of the trainer that needs PyTorch, which `make test` does not install.

With the `train` extra: `pytest tests/train/learning.py`. It runs on a GPU if there is one.
"""

import subprocess
import sys

import numpy as np
import pytest
import torch

from scout import Game
from scout.bots import network
from scout.bots.shortlist import FULL
from scout.bots.situation import situation
from scout.bots.step import Step, to_move
from scout.rules.cards import PLAYER_COUNTS, Card, deck
from scout.rules.deal import Deal
from scout.rules.standings import lead
from tests.bots.moments import revealed
from tools.train import search, selfplay
from tools.train.arrays.forecast import layers
from tools.train.arrays.records import ROUND
from tools.train.compare import compare
from tools.train.compiled import compiled
from tools.train.device import use
from tools.train.forecaster import Forecaster
from tools.train.learner import Learner
from tools.train.model import Model
from tools.train.networks import OnGpu
from tools.train.rounds import Rounds, of_each

MASTER = network.shipped("master")
CLOSE = 0.05  # points: a GPU works in 16-bit floats
use("cuda" if torch.cuda.is_available() else "cpu")


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


def first_hands(words):
    now = words.cpu().numpy().view(ROUND)[0]
    return tuple(
        tuple(map(Card, who["hand"][: who["size"]].tolist(), who["backs"].tolist()))
        for who in now["seats"][: now["players"]]
    )


def replayed(players):
    """A round of self-play: its decisions, the game before each, and the game at its end."""
    found = selfplay.decisions(Forecaster.of(MASTER), Rounds.dealt(torch.tensor([players])), 0)
    game, games = Game.start(Deal(0, (first_hands(found.positions[0]),) * players)), []
    for at, step in enumerate(map(Step._make, of_each(found.steps, found.played).tolist())):
        games.append(game)
        game = game.orient(at, bool(step.flip)) if at < players else game.play(to_move(step))
    return found, games, game


def test_a_deal_takes_each_card_once_from_the_right_deck():
    for words in Rounds.dealt(torch.tensor(PLAYER_COUNTS * 5)).words:
        hands = first_hands(words)
        cards = [tuple(sorted(card)) for hand in hands for card in hand]
        assert len(set(cards)) == len(cards)
        assert set(cards) <= set(deck(len(hands)))


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_a_batch_is_rated_as_by_the_network_that_ships(players):
    found, games, _ = replayed(players)
    options = Forecaster.of(MASTER).shortlist(Rounds(found.positions[players:]), FULL)
    for game, steps, leads in zip(games[players:], *options, strict=True):
        there = leads.isfinite()
        moves = [to_move(Step(*step)) for step in steps[there].tolist()]
        rated = compiled().rate(game.view(game.turn), moves)
        assert leads[there].tolist() == pytest.approx([rated[m].lead for m in moves], abs=CLOSE)


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_a_target_blends_the_seats_own_later_forecasts_with_its_result(players):
    found, games, end = replayed(players)
    ahead = [lead(end.scores()[0], seat) for seat in range(players)]
    results = ahead.copy()
    for at in reversed(range(players, len(games))):
        seat, move = games[at].turn, to_move(Step(*found.steps[at, found.played[at]].tolist()))
        forecast = compiled().rate(games[at].view(seat), [move])[move].lead
        assert found.target[at, 0].item() == pytest.approx(ahead[seat], abs=CLOSE)
        assert found.surprise[at].item() == pytest.approx(abs(results[seat] - forecast), abs=CLOSE)
        ahead[seat] = selfplay.BLEND * ahead[seat] + (1 - selfplay.BLEND) * forecast


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_the_search_mostly_finds_what_masters_look_ahead_does(players):
    """They part where playing for the game is not playing for points."""
    found, games, _ = replayed(players)
    values, errors = search.searched(Forecaster.of(MASTER), found, laps=1), []
    for at, game in list(enumerate(games))[players:]:
        move = to_move(Step(*found.steps[at, 0].tolist()))
        (value,) = compiled().play_on(revealed(game, game.turn), [(move,)], 1).values()
        errors.append(abs(value.lead - values[at, 0].item()))
    assert np.quantile(errors, 0.6) < CLOSE


def test_the_arithmetic_for_a_gpu_is_close_to_that_which_ships():
    found, games, _ = replayed(5)
    rounds, steps = Rounds(found.positions[5:]), found.steps[5:, 0].contiguous()
    rate = OnGpu(*map(torch.tensor, layers(MASTER))).rater(rounds)
    leads, _ = rate(torch.arange(len(rounds)), steps)
    for game, step, rated in zip(games[5:], steps.tolist(), leads.tolist(), strict=True):
        (forecast,) = compiled().forecasts(situation(game.view(game.turn)), [Step(*step)])
        assert rated == pytest.approx(forecast.leads, abs=CLOSE)


def test_a_model_gives_back_the_weights_that_it_started_from():
    assert Model(MASTER.widths, MASTER).weights() == MASTER


def test_a_widened_model_forecasts_what_was_forecast_in_play():
    model = Model((MASTER.widths[0] + 16, MASTER.widths[1] + 8), MASTER)
    found, _, _ = replayed(4)
    rounds, steps = Rounds(found.positions), found.steps[:, 0].contiguous()
    active, leads, over = rounds.outcomes(torch.arange(len(rounds)), steps)
    outputs, _ = model(rounds.settled(), active[:, None], rounds.players())
    for weights in (MASTER, model.weights()):
        errors = leads + outputs[:, 0, :-1] - Forecaster.of(weights).leads(rounds, steps)
        assert errors[~over].abs().max() < 2 * CLOSE


def test_it_learns_from_nothing():
    learner = Learner(Model((32, 16), None), rate=1e-2)
    before = learner.average().weights()
    for _ in range(10):
        player = Forecaster(*learner.average().rounded())
        found = selfplay.decisions(player, Rounds.dealt(torch.tensor(PLAYER_COUNTS * 25)), 0.2)
        values = search.searched(player, found, laps=1)
        for batch in torch.randperm(len(values)).tensor_split(8):
            learner.learn(found.some(batch), values[batch], 0.1)
    assert np.concatenate(compare(learner.average().weights(), before, 200, seed=1)).mean() > 1


def test_a_comparison_is_level_between_equals_and_finds_the_stronger():
    assert np.concatenate(compare(MASTER, MASTER, 10, seed=1)) == pytest.approx(0, abs=1e-5)
    assert np.concatenate(compare(MASTER, MASTER, 200, seed=1, mixed=1)).mean() > 0.3
    blind = MASTER._replace(data=bytes(len(MASTER.data)))
    assert all(leads.mean() > 1 for leads in compare(MASTER, blind, 40, seed=1))


def test_a_run_resumes_but_not_with_other_widths(tmp_path):
    def train(rounds, width):
        options = [tmp_path, "--rounds", rounds, "--widths", width, "8"]
        command = [sys.executable, "-m", "tools.train", *options]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    train("20", "16")
    first = (tmp_path / "20.weights").read_bytes()
    assert "| 20/40" in train("40", "16").stderr.partition("round/s")[0]
    assert (tmp_path / "40.weights").read_bytes() != first
    assert "other widths" in train("60", "32").stderr
