"""Lessons as PyTorch takes them."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from scout.bots.inputs import INPUTS
from tools.train.arrays.lessons import KEPT
from tools.train.arrays.records import Array


class Bags(NamedTuple):
    """Lists of inputs, end to end."""

    inputs: Tensor
    starts: Tensor

    def sums(self, rows: Tensor) -> Tensor:
        return nn.functional.embedding_bag(self.inputs, rows, self.starts, mode="sum")


class Batch:
    """The lessons must be in order of their player count."""

    def __init__(self, lessons: Array, device: torch.device) -> None:
        self.lessons, self.device = lessons, device
        self.there = np.arange(KEPT) < lessons["count"][:, None]  # which options each one has
        self.mask, self.played = self.tensor(self.there), self["played"].long()

    def __getitem__(self, field: str) -> Tensor:
        return self.tensor(self.lessons[field])

    def tensor(self, values: Array) -> Tensor:
        return torch.from_numpy(values.copy()).to(self.device)

    def bags(self, padded: Array, shift: Array | int = 0) -> Bags:
        """`shift` moves each column's inputs to rows of their own."""
        on = padded < INPUTS
        sizes = on.sum(1)
        inputs = (padded.astype(np.int64) + shift)[on]
        return Bags(self.tensor(inputs), self.tensor(sizes.cumsum() - sizes))

    def of_played(self, by_option: Tensor) -> Tensor:
        return by_option[torch.arange(len(by_option), device=self.device), self.played]
