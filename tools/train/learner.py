"""Gradient descent on lessons, by either of two methods."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from scout.bots.network import Weights
from tools.train.arrays.lessons import joined, returns
from tools.train.arrays.records import Array
from tools.train.batch import Batch
from tools.train.critic import Critic
from tools.train.losses import forecast_loss, policy, policy_loss, search_loss
from tools.train.model import Model

BATCH = 2048
WARM_UP = 0.02  # the share of a run in which the rate rises; then it falls to nothing
DECAY = 0.05  # towards the weights that the run started from
AVERAGE = 0.99  # checkpoints hold a moving average, which has less noise
FORECAST_BLEND = 0.5  # λ


class Learner(ABC):
    laps = 0  # how far its lessons' options must be played on
    rate: float

    def __init__(self, model: Model, device: torch.device) -> None:
        self.model, self.device = model.to(device), device
        self.average = AveragedModel(self.model, multi_avg_fn=get_ema_multi_avg_fn(AVERAGE))
        self.optimizer = torch.optim.AdamW(model.parameters(), weight_decay=DECAY, fused=True)
        self.parts: list[Any] = [self.model, self.average, self.optimizer]  # what a run saves

    def weights(self) -> Weights:
        assert isinstance(self.average.module, Model)
        return self.average.module.weights()

    def learn(self, lessons: Array, progress: float, random: np.random.Generator) -> None:
        """`progress` is the share of the run that is done."""
        rate = self.rate * float(np.interp(progress, (0, WARM_UP, 1), (0.1, 1, 0)))
        self.optimizer.param_groups[0]["lr"] = rate
        played = lessons["forecast"][np.arange(len(lessons)), lessons["played"]]
        lessons["target"] = returns(lessons, played, lessons["result"], FORECAST_BLEND)
        for batch in self._batches(lessons, random):
            _descend(self.optimizer, self._loss(batch, self.model(batch)))
            self.average.update_parameters(self.model)

    @abstractmethod
    def _batches(self, lessons: Array, random: np.random.Generator) -> Iterator[Batch]: ...

    @abstractmethod
    def _loss(self, batch: Batch, outputs: Tensor) -> Tensor: ...

    def _shuffled(self, lessons: Array, random: np.random.Generator) -> Iterator[Batch]:
        for places in np.array_split(random.permutation(len(lessons)), -(-len(lessons) // BATCH)):
            yield Batch(lessons.take(places[lessons["players"][places].argsort()]), self.device)


class FromSearch(Learner):
    """Learns to foresee what playing each option on for a lap finds."""

    laps, rate = 1, 5e-4
    FORECASTS = 0.25  # their weight in the loss
    REMEMBERED = 20  # batches of play. They are dear, so an older one is learnt again with each.

    def __init__(self, model: Model, device: torch.device) -> None:
        super().__init__(model, device)
        self._earlier: deque[Array] = deque(maxlen=self.REMEMBERED)

    def _batches(self, lessons: Array, random: np.random.Generator) -> Iterator[Batch]:
        again = [self._earlier[0]] if len(self._earlier) == self.REMEMBERED else []
        self._earlier.append(lessons)
        return self._shuffled(joined([lessons, *again]), random)

    def _loss(self, batch: Batch, outputs: Tensor) -> Tensor:
        return search_loss(batch, outputs) + self.FORECASTS * forecast_loss(batch, outputs)


class FromCritic(Learner):
    """Learns to make more often the moves that went better than a critic expected."""

    rate = 3e-4
    FORECASTS = 0.05
    BLEND = 0.6  # λ
    CRITIC_RATE = 1e-3

    def __init__(self, model: Model, device: torch.device) -> None:
        super().__init__(model, device)
        self._critic = Critic().to(device)
        self._its_optimizer = torch.optim.AdamW(
            self._critic.parameters(), self.CRITIC_RATE, fused=True
        )
        self.parts += [self._critic, self._its_optimizer]

    def _batches(self, lessons: Array, random: np.random.Generator) -> Iterator[Batch]:
        with torch.no_grad():
            values = self._values(Batch(lessons, self.device)).cpu().numpy()
        lessons["outcome"] = returns(lessons, values, lessons["result"][:, 0], self.BLEND)
        lessons["advantage"] = lessons["outcome"] - values
        for batch in self._shuffled(lessons, random):
            _descend(self._its_optimizer, (self._values(batch) - batch["outcome"]).square().mean())
            yield batch

    def _values(self, batch: Batch) -> Tensor:
        leads = batch["forecast"][:, :, 0]
        return (policy(batch, leads).exp() * leads).sum(1) + self._critic(batch)

    def _loss(self, batch: Batch, outputs: Tensor) -> Tensor:
        return policy_loss(batch, outputs) + self.FORECASTS * forecast_loss(batch, outputs)


METHODS: dict[str, type[Learner]] = {"search": FromSearch, "critic": FromCritic}


def _descend(optimizer: torch.optim.Optimizer, loss: Tensor) -> None:
    optimizer.zero_grad()
    loss.backward()  # type: ignore[no-untyped-call]
    optimizer.step()
