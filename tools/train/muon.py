"""Muon: momentum, with every direction of a matrix's step made about equally long.

PyTorch has one, but in 16-bit floats, on which some CPUs take seconds for a step.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

MOMENTUM = 0.95
SIZE = 0.2  # of a weight's step at a rate of 1, which is about Adam's
FAINT = 4e-6  # a direction with less than this share of the gradient's square is mostly noise


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Sequence[Tensor], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for matrix in group["params"]:
            mean = self.state[matrix].setdefault("mean", torch.zeros_like(matrix))
            mean.lerp_(matrix.grad, 1 - MOMENTUM)
            step = _levelled(matrix.grad.lerp(mean, MOMENTUM)) * SIZE * max(matrix.shape) ** 0.5
            matrix.sub_(step + group["weight_decay"] * matrix, alpha=group["lr"])


def _levelled(matrix: Tensor) -> Tensor:
    """The same directions, with singular values close to 1."""
    if matrix.shape[0] < matrix.shape[1]:
        return _levelled(matrix.T).T
    matrix = matrix / matrix.norm().clamp_min(1e-9)
    squares, directions = torch.linalg.eigh(matrix.T @ matrix)
    return matrix @ ((directions * (squares.clamp_min(0) + FAINT).rsqrt()) @ directions.T)
