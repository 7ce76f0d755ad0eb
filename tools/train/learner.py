"""Gradient descent on lessons: a move that went better than the critic expected is made more."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from scout.bots.network import Weights
from tools.train.arrays.lessons import returns
from tools.train.arrays.records import Array
from tools.train.batch import Batch
from tools.train.critic import Critic
from tools.train.losses import forecast_loss, policy, policy_loss
from tools.train.model import Model

BATCH = 2048
WARM_UP = 0.02  # the share of a run in which the rate rises; then it falls to nothing
DECAY = 0.05  # towards the weights that the run started from
AVERAGE = 0.99  # checkpoints hold a moving average, which has less noise
FORECAST_WEIGHT = 0.05  # in the loss, beside the policy's
FORECAST_BLEND = 0.5  # λ
CRITIC_BLEND = 0.6  # λ
CRITIC_RATE = 1e-3


class Learner:
    def __init__(self, model: Model, rate: float, device: torch.device) -> None:
        self.model, self._rate, self.device = model.to(device), rate, device
        self._average = AveragedModel(self.model, multi_avg_fn=get_ema_multi_avg_fn(AVERAGE))
        self._optimizer = torch.optim.AdamW(model.parameters(), weight_decay=DECAY, fused=True)
        self._critic = Critic().to(device)
        self._critic_optimizer = torch.optim.AdamW(
            self._critic.parameters(), CRITIC_RATE, fused=True
        )

    @property
    def parts(self) -> list[Any]:
        """What a run saves."""
        return [self.model, self._average, self._optimizer, self._critic, self._critic_optimizer]

    def weights(self) -> Weights:
        assert isinstance(self._average.module, Model)
        return self._average.module.weights()

    def learn(self, lessons: Array, progress: float, random: np.random.Generator) -> None:
        """`progress` is the share of the run that is done."""
        rate = self._rate * float(np.interp(progress, (0, WARM_UP, 1), (0.1, 1, 0)))
        self._optimizer.param_groups[0]["lr"] = rate
        self._set_targets(lessons)
        for batch in self._shuffled(lessons, random):
            errors = self._values(batch) - batch["critic_target"]
            _descend(self._critic_optimizer, errors.square().mean())
            outputs = self.model(batch)
            loss = policy_loss(batch, outputs) + FORECAST_WEIGHT * forecast_loss(batch, outputs)
            _descend(self._optimizer, loss)
            self._average.update_parameters(self.model)

    def _set_targets(self, lessons: Array) -> None:
        played = lessons["forecast"][np.arange(len(lessons)), lessons["played"]]
        lessons["target"] = returns(lessons, played, lessons["result"], FORECAST_BLEND)
        with torch.no_grad():
            values = self._values(Batch(lessons, self.device)).cpu().numpy()
        lessons["critic_target"] = returns(lessons, values, lessons["result"][:, 0], CRITIC_BLEND)
        lessons["advantage"] = lessons["critic_target"] - values

    def _values(self, batch: Batch) -> Tensor:
        """The lead that the seat expected before it chose, as the critic corrects it."""
        leads = batch["forecast"][:, :, 0]
        return (policy(batch, leads).exp() * leads).sum(1) + self._critic(batch)

    def _shuffled(self, lessons: Array, random: np.random.Generator) -> Iterator[Batch]:
        for places in np.array_split(random.permutation(len(lessons)), -(-len(lessons) // BATCH)):
            yield Batch(lessons.take(places[lessons["players"][places].argsort()]), self.device)


def _descend(optimizer: torch.optim.Optimizer, loss: Tensor) -> None:
    optimizer.zero_grad()
    loss.backward()  # type: ignore[no-untyped-call]
    optimizer.step()
