"""Gradient descent on a replay buffer of recent lessons."""

from pathlib import Path

import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from scout.bots.network import OUTPUTS, Weights
from tools.train.model import Model
from tools.train.selfplay import WIDEST, Lessons

WIDTHS = (256, 64)
CAPACITY = 2_000_000  # lessons
RECENT = 0.3  # of all lessons so far, the share that is still replayed
REPLAYS = 5  # how often each lesson is learnt from, on average
BATCH = 1024
RATES = (1e-3, 2e-5)  # at the start and at the end
GENTLER = 0.4  # of the starting rate, for a network that has been trained before
DECAY = 0.05
AVERAGE = 0.995  # the network that plays is a moving average, which has less noise
IMPORTANCE = torch.tensor([1.0, 0.2, 0.2, 0.2, 0.2, 0.1])  # of each output


class Learner:
    def __init__(self, start: Weights | None) -> None:
        self.model = Model(start.widths if start else WIDTHS)
        self.rates = [(0.0, RATES[0]), (1.0, RATES[1])]  # by the share of the run that is done
        if start:
            self.model.adopt(start)
            self.rates[:1] = [(0.0, RATES[1]), (0.03, GENTLER * RATES[0])]
        self.average = AveragedModel(self.model, multi_avg_fn=get_ema_multi_avg_fn(AVERAGE))
        self.optimizer = torch.optim.AdamW(self.model.parameters(), weight_decay=DECAY, fused=True)
        self.active = torch.zeros(CAPACITY, WIDEST, dtype=torch.int16)
        self.targets = torch.zeros(CAPACITY, OUTPUTS)
        self.seen = 0

    def weights(self) -> Weights:
        assert isinstance(self.average.module, Model)
        return self.average.module.weights()

    def learn(self, lessons: Lessons, progress: float) -> float:
        """Returns the mean squared error in our own lead, on the lessons as replayed."""
        count = len(lessons.active)
        places = torch.arange(self.seen, self.seen + count) % CAPACITY
        self.active[places] = torch.from_numpy(lessons.active)
        self.targets[places] = torch.from_numpy(lessons.targets)
        self.seen += count
        self.optimizer.param_groups[0]["lr"] = float(np.interp(progress, *np.transpose(self.rates)))
        window = min(max(int(RECENT * self.seen), count), CAPACITY)
        return float(np.mean([self._step(window) for _ in range(REPLAYS * count // BATCH + 1)]))

    def _step(self, window: int) -> float:
        places = torch.randint(self.seen - window, self.seen, (BATCH,)) % CAPACITY
        outputs = self.model(self.active[places].numpy())
        errors = (outputs - self.targets[places]).nan_to_num().square().mean(0)
        self.optimizer.zero_grad()
        (errors @ IMPORTANCE).backward()  # type: ignore[no-untyped-call]
        self.optimizer.step()
        self.average.update_parameters(self.model)
        return errors[0].item()

    def save(self, path: Path, rounds: int) -> None:
        learnt = [part.state_dict() for part in (self.model, self.average, self.optimizer)]
        draft = path.with_suffix(".draft")
        torch.save([rounds, self.seen, self.active, self.targets, learnt], draft)
        draft.replace(path)

    def load(self, path: Path) -> int:
        """Returns the rounds played so far."""
        rounds, self.seen, self.active, self.targets, learnt = torch.load(path, weights_only=True)
        for part, state in zip((self.model, self.average, self.optimizer), learnt, strict=True):
            part.load_state_dict(state)
        return int(rounds)
