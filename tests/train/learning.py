"""The half of the trainer that needs PyTorch, which `make test` does not install.

With the `train` extra: `pytest tests/train/learning.py`.
"""

import subprocess
import sys

import numpy as np
import torch

from scout.bots import network
from tools.train.arrays.forecast import layers
from tools.train.batch import Batch
from tools.train.compare import compare
from tools.train.learner import Learner
from tools.train.model import Model
from tools.train.selfplay import School

MASTER, CPU = network.shipped("master"), torch.device("cpu")


def test_a_model_gives_back_the_weights_that_it_started_from():
    assert Model(MASTER.widths, MASTER).weights() == MASTER


def test_a_widened_model_forecasts_what_was_forecast_in_play():
    model = Model((300, 80), MASTER)
    for weights in (MASTER, model.weights()):
        lessons = School(layers(weights), [], 0).lessons(25, np.random.default_rng(1), 1)
        batch = Batch(lessons, CPU)
        errors = batch["standing"] + model(batch)[:, :, :-1] - batch["forecast"]
        assert errors[batch.mask & (batch["over"] == 0)][:, [0, -1]].abs().max() < 1e-3


def test_a_network_learns_from_nothing():
    torch.manual_seed(0)
    learner, random = Learner(Model((32, 16), None), 3e-3, CPU), np.random.default_rng(0)
    before = learner.model.weights()
    for _ in range(12):
        school = School(layers(learner.model.weights()), [], 0)
        learner.learn(school.lessons(50, random, 1), 0.1, random)
    assert np.concatenate(compare(learner.model.weights(), before, 200, seed=1)).mean() > 1


def test_a_run_resumes_but_not_with_other_widths(tmp_path):
    def train(rounds, width):
        options = [tmp_path, "--rounds", rounds, "--widths", width, "8"]
        command = [sys.executable, "-m", "tools.train", *options]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    assert train("1000", "8").stdout.startswith("1000.weights")
    first = (tmp_path / "1000.weights").read_bytes()
    resumed = train("2000", "8")
    assert "| 1000/2000" in resumed.stderr.partition("round/s")[0]
    assert (tmp_path / "2000.weights").read_bytes() != first
    assert "other widths" in train("3000", "16").stderr
