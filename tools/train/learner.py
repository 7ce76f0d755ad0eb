"""Gradient descent on what the search finds, and on how the rounds end."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from tools.train.losses import forecast_loss, search_loss
from tools.train.model import Model
from tools.train.muon import Muon
from tools.train.rounds import Outcomes, Rounds
from tools.train.selfplay import KEPT, Decisions

WARM_UP = 0.02  # the share of a run in which the rate rises; then it falls to nothing
DECAY = 0.05  # towards the weights that the run started from
AVERAGE = 0.98  # play and checkpoints use a moving average, which has less noise
FORECASTS = 0.25  # their weight in the loss
LIVE = 2e-4  # the loss for the first layer's sum. In the page, a neuron that is off costs no time.


class Learner:
    def __init__(self, model: Model, rate: float) -> None:
        self._model, self._rate = model, rate
        self._average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(AVERAGE))
        matrices = [model.change, *model.second.parameters()]
        self._optimizers = (
            Muon(matrices, DECAY),
            torch.optim.AdamW([model.bias, *model.third.parameters()], weight_decay=0, fused=True),
        )
        self.parts: list[Any] = [model, self._average, *self._optimizers]  # what a run saves

    def average(self) -> Model:
        assert isinstance(self._average.module, Model)
        return self._average.module

    def learn(self, decisions: Decisions, searched: Tensor, progress: float) -> Tensor:
        """One step. `progress` is the share of the run that is done.

        Returns the two losses, and how many of the first layer's neurons are on.
        """
        order = Rounds(decisions.positions).players().argsort()
        decisions, searched = decisions.some(order), searched[order]
        rounds, size = Rounds(decisions.positions), decisions.there.shape
        owners = torch.arange(len(rounds)).repeat_interleave(KEPT)
        found = rounds.outcomes(owners, decisions.steps.flatten(0, 1))
        after = Outcomes(*(field.unflatten(0, size) for field in found))
        outputs, first = self._model(rounds.settled(), after.active, rounds.players())
        gaps = search_loss(decisions, after, outputs, searched)
        forecasts = forecast_loss(decisions, after, outputs)
        loss = gaps + FORECASTS * forecasts + LIVE * first.sum(1).mean()
        self._model.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        rate = self._rate * float(np.interp(progress, (0, WARM_UP, 1), (0.1, 1, 0)))
        for optimizer in self._optimizers:
            optimizer.param_groups[0]["lr"] = rate
            optimizer.step()
        self._average.update_parameters(self._model)
        return torch.stack([gaps, forecasts, first.count_nonzero() / len(first)]).detach()
