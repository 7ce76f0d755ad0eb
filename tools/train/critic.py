"""A second network, which sees every hand. It tells a good move from a lucky one."""

import numpy as np
import torch
from torch import Tensor, nn

from scout.bots.inputs import INPUTS, SLOTS
from tools.train.batch import Batch

WIDTH = 64


class Critic(nn.Module):
    """How much better the seat stands than it believes, before it has chosen."""

    def __init__(self) -> None:
        super().__init__()
        self.rows = nn.Parameter(torch.randn(SLOTS * INPUTS, WIDTH) * 0.02)
        last = nn.Linear(WIDTH, 1)
        nn.init.zeros_(last.weight)
        self.top = nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU(), last)

    def forward(self, batch: Batch) -> Tensor:
        lessons = batch.lessons
        seen = np.hstack([lessons["settled"], lessons["active"][:, 0]])
        hands = [seen, *lessons["secrets"].swapaxes(0, 1)]
        shift = np.repeat(np.arange(SLOTS) * INPUTS, [each.shape[1] for each in hands])
        return self.top(batch.bags(np.hstack(hands), shift).sums(self.rows))[:, 0]
