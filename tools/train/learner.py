"""Gradient descent on lessons: the network learns to foresee what playing each option on finds."""

from collections import deque
from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from scout.bots.network import Weights
from tools.train.arrays.lessons import joined, returns
from tools.train.arrays.records import Array
from tools.train.batch import Batch
from tools.train.losses import forecast_loss, search_loss
from tools.train.model import Model

BATCH = 2048
WARM_UP = 0.02  # the share of a run in which the rate rises; then it falls to nothing
DECAY = 0.05  # towards the weights that the run started from
AVERAGE = 0.99  # checkpoints hold a moving average, which has less noise
FORECAST_BLEND = 0.5  # λ
FORECASTS = 0.25  # their weight in the loss
REMEMBERED = 20  # batches of play. They are dear, so an older one is learnt again with each.


class Learner:
    def __init__(self, model: Model, rate: float, device: torch.device) -> None:
        self.model, self.rate, self.device = model.to(device), rate, device
        self._average = AveragedModel(self.model, multi_avg_fn=get_ema_multi_avg_fn(AVERAGE))
        self._optimizer = torch.optim.AdamW(model.parameters(), weight_decay=DECAY, fused=True)
        self._earlier: deque[Array] = deque(maxlen=REMEMBERED)
        self.parts: list[Any] = [self.model, self._average, self._optimizer]  # what a run saves

    def weights(self) -> Weights:
        assert isinstance(self._average.module, Model)
        return self._average.module.weights()

    def learn(self, lessons: Array, progress: float, random: np.random.Generator) -> None:
        """`progress` is the share of the run that is done."""
        rate = self.rate * float(np.interp(progress, (0, WARM_UP, 1), (0.1, 1, 0)))
        self._optimizer.param_groups[0]["lr"] = rate
        played = lessons["forecast"][np.arange(len(lessons)), lessons["played"]]
        lessons["target"] = returns(lessons, played, lessons["result"], FORECAST_BLEND)
        again = [self._earlier[0]] if len(self._earlier) == REMEMBERED else []
        self._earlier.append(lessons)
        for batch in self._shuffled(joined([lessons, *again]), random):
            outputs = self.model(batch)
            loss = search_loss(batch, outputs) + FORECASTS * forecast_loss(batch, outputs)
            self._optimizer.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            self._optimizer.step()
            self._average.update_parameters(self.model)

    def _shuffled(self, lessons: Array, random: np.random.Generator) -> Iterator[Batch]:
        for places in np.array_split(random.permutation(len(lessons)), -(-len(lessons) // BATCH)):
            yield Batch(lessons.take(places[lessons["players"][places].argsort()]), self.device)
