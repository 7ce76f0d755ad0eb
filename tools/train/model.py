"""The network in PyTorch, where it learns, and its rounding to the weights that ship."""

from collections import defaultdict
from typing import Any

import numpy as np
import torch
from numba import njit
from numpy.typing import NDArray
from torch import Tensor, nn

from scout.bots.inputs import FAMILIES, INPUTS
from scout.bots.network import OUTPUTS, SCALES, Weights
from tools.train.compiled import arrays

KNOT = 5  # values between the knots of a family's smooth part
POINTS = 4.0  # what 1.0 out of the last layer stands for
Matrix = NDArray[np.float32]


class Model(nn.Module):
    def __init__(self, widths: tuple[int, int]) -> None:
        super().__init__()
        self.widths = widths
        self.parts, self.shares, count = _smooth_parts()
        self.first = nn.Parameter(torch.randn(count, widths[0]) * 0.02)
        self.bias = nn.Parameter(torch.zeros(widths[0]))
        self.second = nn.Linear(*widths)
        self.third = nn.Linear(widths[1], OUTPUTS)

    def rows(self) -> Tensor:
        return _sum_rows(self.first, self.parts, self.shares)

    def forward(self, active: NDArray[np.int16]) -> Tensor:
        first = _sum_rows(self.rows(), active, (active < INPUTS).astype(np.float32)) + self.bias
        outputs: Tensor = self.third(self.second(first.relu()).relu()) * POINTS
        return outputs

    @torch.no_grad()
    def weights(self) -> Weights:
        layers = [
            torch.vstack([self.rows(), self.bias]),
            torch.vstack([self.second.weight.T, self.second.bias]),
            torch.vstack([self.third.weight.T, self.third.bias]) * POINTS,
        ]
        whole = [
            (layer * scale).round().numpy() for layer, scale in zip(layers, SCALES, strict=True)
        ]
        return Weights(self.widths, b"".join(layer.astype("<i2").tobytes() for layer in whole))

    @torch.no_grad()
    def adopt(self, weights: Weights) -> None:
        """The reverse of `weights`: takes the smallest parts that add up to its rows."""
        first, second, third = (
            torch.from_numpy(layer).float() / scale
            for layer, scale in zip(arrays(weights), SCALES, strict=True)
        )
        mix = _sum_rows(torch.eye(len(self.first)), self.parts, self.shares)
        self.first[:] = mix.T @ torch.linalg.solve(mix @ mix.T, first[:-1])
        self.bias[:] = first[-1]
        for linear, layer in ((self.second, second), (self.third, third / POINTS)):
            linear.weight[:], linear.bias[:] = layer[:-1].T, layer[-1]


def _smooth_parts() -> tuple[NDArray[np.int16], Matrix, int]:
    """Each input's row is a sum of parts that it shares with its neighbours.

    What is learnt about nine cards in hand then carries over to ten, and from one opponent to the
    next. The parts are added up before the weights ship, so they cost nothing in play.
    """
    index: defaultdict[object, int] = defaultdict(lambda: len(index))
    parts, shares = [], []
    for family in FAMILIES:
        for case in range(family.cases):
            for value in range(family.values):
                knot, past = divmod(value, KNOT)
                slope = 2 * value / min(family.values - 1, 60) - 1
                mix = {
                    ("own", case, value): 0.5,
                    ("value", value): 0.5,
                    ("knot", case, knot): 1 - past / KNOT,
                    ("knot", case, knot + 1): past / KNOT,
                    ("slope", case): slope,
                    ("slope",): slope,
                }
                parts.append([index[family, part] for part in mix])
                shares.append(list(mix.values()))
    return np.array(parts, np.int16), np.array(shares, np.float32), len(index)


def _sum_rows(rows: Tensor, picks: NDArray[np.int16], shares: Matrix) -> Tensor:
    total: Tensor = _SumRows.apply(rows, picks, shares)  # type: ignore[no-untyped-call]
    return total


class _SumRows(torch.autograd.Function):
    """`embedding_bag`, whose own backward pass is several times slower on a CPU."""

    @staticmethod
    def forward(context: Any, rows: Tensor, picks: NDArray[np.int16], shares: Matrix) -> Tensor:
        context.saved = picks, shares, len(rows)
        total = torch.zeros(len(picks), rows.shape[1])
        _gather(rows.detach().numpy(), total.numpy(), picks, shares, False)
        return total

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        picks, shares, count = context.saved
        total = torch.zeros(count, gradients[0].shape[1])
        _gather(total.numpy(), gradients[0].contiguous().numpy(), picks, shares, True)
        return total, None, None


@njit(fastmath=True)
def _gather(rows: Matrix, sums: Matrix, picks: Any, shares: Matrix, backward: bool) -> None:
    for line in range(len(picks)):
        for pick, share in zip(picks[line], shares[line]):  # noqa: B905 (Numba has no `strict`)
            if share:
                source, target = (sums[line], rows[pick]) if backward else (rows[pick], sums[line])
                for lane in range(len(target)):
                    target[lane] += share * source[lane]
