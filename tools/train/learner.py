"""Gradient descent on a replay buffer of recent lessons.

The opponents' true hands help in two ways, though the network never sees them. It also learns to
predict their secrets, a target with far less noise than the score. And the part of a result that
is explained by their being better or worse than they looked is luck, which is subtracted.
"""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from scout.bots.network import Weights
from tools.train.model import Model
from tools.train.selfplay import Lessons

WIDTHS = (256, 64)
CAPACITY = 3_000_000  # lessons
REPLAYS = 2.5  # how often each lesson is learnt from, on average
BATCH = 4096
RATES = ((0, 0.02, 1), (5e-5, 6e-4, 2e-5))  # by the share of the run that is done
DECAY = 0.05
AVERAGE = 0.995  # the network that plays is a moving average, which has less noise
IMPORTANCE = torch.tensor([1.0, 0.25, 0.25, 0.25, 0.25, 0.1])  # of each output
SECRECY = 0.3  # and of each secret


class Learner:
    def __init__(self, start: Weights | None, secrecy: float = SECRECY, luck: bool = True) -> None:
        self.model, self.secrecy, self.luck = (
            Model(start.widths if start else WIDTHS),
            secrecy,
            luck,
        )
        if start:
            self.model.adopt(start)
        self.average = AveragedModel(self.model, multi_avg_fn=get_ema_multi_avg_fn(AVERAGE))
        self.optimizer = torch.optim.AdamW(self.model.parameters(), weight_decay=DECAY, fused=True)
        self.buffer, self.seen = Lessons.blank(CAPACITY), 0
        self.random = np.random.default_rng(0)

    def weights(self) -> Weights:
        assert isinstance(self.average.module, Model)
        return self.average.module.weights()

    def learn(self, lessons: Lessons, progress: float) -> float:
        """Returns the mean squared error in our own lead, on the lessons as replayed."""
        count = len(lessons.active)
        for kept, new in zip(self.buffer, lessons, strict=True):
            np.asarray(kept)[np.arange(self.seen, self.seen + count) % CAPACITY] = new
        self.seen += count
        self.optimizer.param_groups[0]["lr"] = float(np.interp(progress, *RATES))
        # While the buffer fills, the same few lessons would otherwise be learnt by heart.
        replays = REPLAYS * min(0.3 + 2 * self.seen / CAPACITY, 1)
        return float(np.mean([self._step() for _ in range(int(replays * count / BATCH) + 1)]))

    def _step(self) -> float:
        places = self.random.integers(min(self.seen, CAPACITY), size=BATCH)
        places = places[self.buffer.players[places].argsort()]
        lessons = self.buffer.at(places)
        predicted = self.model(lessons)
        secrets = torch.from_numpy(lessons.secrets)
        surprises = _known(secrets - predicted.obvious)[:, :, :-1]
        errors = _known(predicted.outputs - torch.from_numpy(lessons.targets))
        luck = (predicted.luck[:, :, :-1] * surprises.detach()).sum((1, 2)) * self.luck
        ours = (errors[:, 0] + luck).square().mean()
        loss = ours + errors[:, 1:].square().mean(0) @ IMPORTANCE[1:]
        loss += surprises.square().sum() / BATCH
        loss += self.secrecy * _known(secrets - predicted.secrets).square().sum() / BATCH
        self.optimizer.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        self.optimizer.step()
        self.average.update_parameters(self.model)
        return ours.item()

    def save(self, path: Path, rounds: int) -> None:
        learnt = [part.state_dict() for part in (self.model, self.average, self.optimizer)]
        draft = path.with_suffix(".draft")
        torch.save([rounds, learnt], draft)
        draft.replace(path)

    def load(self, path: Path) -> int:
        """Returns the rounds played so far."""
        rounds, learnt = torch.load(path, weights_only=True)
        for part, state in zip((self.model, self.average, self.optimizer), learnt, strict=True):
            part.load_state_dict(state)
        return int(rounds)


def _known(errors: Tensor) -> Tensor:
    """Seats that are not there have no error."""
    return errors.nan_to_num()
