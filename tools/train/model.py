"""The network in PyTorch, where it learns, and its rounding to the weights that ship."""

from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
import torch
from numba import njit
from numpy.typing import NDArray
from torch import Tensor, nn

from scout.bots.inputs import FAMILIES, INPUTS
from scout.bots.network import OUTPUTS, SCALES, TOPS, Weights
from tools.train.kernel import arrays
from tools.train.selfplay import SECRETS, WIDEST, Lessons

KNOT = 5  # values between the knots of a family's smooth part
POINTS = 4.0  # what 1.0 out of the last layer stands for
HELPERS = 4 * SECRETS
Matrix = NDArray[np.float32]


class Prediction(NamedTuple):
    outputs: Tensor
    secrets: Tensor  # of the opponents' hands
    obvious: Tensor  # the same, from the inputs that our move does not change
    luck: Tensor  # the points that we gain for each unit by which a secret is above the obvious


class Model(nn.Module):
    """Besides the outputs that ship, it has some that only help it to learn: see `Learner`."""

    def __init__(self, widths: tuple[int, int]) -> None:
        super().__init__()
        self.widths = widths
        self.parts, self.shares, count = _smooth_parts()
        self.first = nn.Parameter(torch.randn(count, widths[0]) * 0.02)
        self.bias = nn.Parameter(torch.zeros(widths[0]))
        self.second = _Tops(widths[0], widths[1])
        self.third = _Tops(widths[1], OUTPUTS + 2 * HELPERS)
        self.obvious = nn.Parameter(torch.zeros(INPUTS, HELPERS))

    def rows(self) -> Tensor:
        return _sum_rows(self.first, self.parts, self.shares)

    def forward(self, lessons: Lessons) -> Prediction:
        """The lessons must be in order of their player count."""
        active, sizes = lessons.active, np.bincount(lessons.players - 2, minlength=TOPS).tolist()
        first = _sum_rows(self.rows(), active, (active < INPUTS).astype(np.float32)) + self.bias
        last = self.third(self.second(first.relu(), sizes).relu(), sizes)
        outputs, secrets, luck = last.split([OUTPUTS, HELPERS, HELPERS], 1)
        settled = (np.arange(WIDEST) < lessons.settled[:, None]).astype(np.float32)
        obvious = _sum_rows(self.obvious, active, settled)
        helpers = (part.reshape(lessons.secrets.shape) for part in (secrets, obvious, luck))
        return Prediction(outputs * POINTS, *helpers)

    @torch.no_grad()
    def weights(self) -> Weights:
        layers = [torch.vstack([self.rows(), self.bias]) * SCALES[0]]
        for second, third in zip(self.second.layers(), self.third.layers(), strict=True):
            layers += [second * SCALES[1], third[:, :OUTPUTS] * POINTS * SCALES[2]]
        data = b"".join(layer.round().numpy().astype("<i2").tobytes() for layer in layers)
        return Weights(self.widths, data)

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
        self.second.adopt(second)
        self.third.adopt(nn.functional.pad(third / POINTS, (0, 2 * HELPERS)))


class _Tops(nn.Module):
    """A layer for each player count: a part that all share, and one of its own."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.shared = nn.Parameter(torch.randn(inputs + 1, width) * 0.5 / inputs**0.5)
        self.own = nn.Parameter(torch.zeros(TOPS, inputs + 1, width))

    def layers(self) -> Tensor:
        return self.shared + self.own

    def forward(self, values: Tensor, sizes: list[int]) -> Tensor:
        parts = zip(values.split(sizes), self.layers(), strict=True)
        return torch.cat([torch.addmm(layer[-1], part, layer[:-1]) for part, layer in parts])

    def adopt(self, layers: Tensor) -> None:
        self.shared[:] = layers.mean(0)
        self.own[:] = layers - self.shared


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
                    ("slope", case): slope,
                    ("slope",): slope,
                    ("knot", case, knot): 1 - past / KNOT,
                    ("knot", case, knot + 1): past / KNOT,
                    ("knot", knot): 0.5 - 0.5 * past / KNOT,
                    ("knot", knot + 1): 0.5 * past / KNOT,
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
        _gather(rows.detach().numpy(), total.numpy(), picks, shares)
        return total

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        picks, shares, count = context.saved
        total = torch.zeros(count, gradients[0].shape[1])
        _scatter(total.numpy(), gradients[0].contiguous().numpy(), picks, shares)
        return total, None, None


@njit(fastmath=True, cache=True)
def _gather(rows: Matrix, sums: Matrix, picks: Any, shares: Matrix) -> None:
    for line in range(len(picks)):
        for at in range(0, picks.shape[1], 4):
            w, x, y, z = shares[line, at : at + 4]
            if w:  # any padding is at the end
                a, b, c, d = picks[line, at : at + 4]
                b, c, d = b if x else a, c if y else a, d if z else a
                for lane in range(sums.shape[1]):
                    sums[line, lane] += (
                        w * rows[a, lane]
                        + x * rows[b, lane]
                        + y * rows[c, lane]
                        + z * rows[d, lane]
                    )


@njit(fastmath=True, cache=True)
def _scatter(rows: Matrix, sums: Matrix, picks: Any, shares: Matrix) -> None:
    for line in range(len(picks)):
        for at in range(picks.shape[1]):
            pick, share = picks[line, at], shares[line, at]
            if share:
                for lane in range(sums.shape[1]):
                    rows[pick, lane] += share * sums[line, lane]
