"""The network in PyTorch, where it learns, and its rounding to a file of weights."""

from collections import defaultdict

import numpy as np
import torch
from torch import Tensor, nn

from scout.bots.inputs import FAMILIES, INPUTS
from scout.bots.network import OUTPUTS, SCALES, TOPS, Weights
from tools.train.arrays.forecast import layers
from tools.train.batch import Batch

KNOT = 5  # values between the knots of a family's smooth part
POINTS = 4.0  # what 1.0 out of the last layer stands for


class Model(nn.Module):
    """Each layer is the one that it started with, and a change that it learns."""

    def __init__(self, widths: tuple[int, int], start: Weights | None) -> None:
        super().__init__()
        first, second, third = _beginning(widths, start)
        parts, shares = _smooth_parts()
        self.widths = widths
        self.parts, self.shares = nn.Buffer(parts), nn.Buffer(shares)
        self.start = nn.Buffer(first[:-1])
        self.change = nn.Parameter(torch.zeros(int(parts.max()) + 1, widths[0]))
        self.bias = nn.Parameter(first[-1].clone())
        self.second, self.third = _Tops(second), _Tops(third)

    def rows(self) -> Tensor:
        return self.start + nn.functional.embedding_bag(
            self.parts, self.change, mode="sum", per_sample_weights=self.shares
        )

    def forward(self, batch: Batch) -> Tensor:
        """The outputs in points, by lesson and option."""
        lessons, rows = batch.lessons, self.rows()
        owners = batch.there.nonzero()[0]
        shared = batch.bags(lessons["settled"]).sums(rows) + self.bias
        own = batch.bags(lessons["active"][batch.there]).sums(rows)
        first = own + shared.index_select(0, batch.tensor(owners))
        sizes = np.bincount(lessons["players"][owners] - 2, minlength=TOPS).tolist()
        last = self.third(self.second(first.relu(), sizes).relu(), sizes) * POINTS
        return last.new_zeros(*batch.there.shape, OUTPUTS).index_put((batch.mask,), last)

    @torch.no_grad()
    def weights(self) -> Weights:
        found = [torch.vstack([self.rows(), self.bias]) * SCALES[0]]
        for second, third in zip(self.second.layers(), self.third.layers(), strict=True):
            found += [second * SCALES[1], third * POINTS * SCALES[2]]
        data = b"".join(layer.round().cpu().numpy().astype("<i2").tobytes() for layer in found)
        return Weights(self.widths, data)


class _Tops(nn.Module):
    """A layer for each player count. Of its change, all share a part, and a part is its own."""

    def __init__(self, start: Tensor) -> None:
        super().__init__()
        self.start = nn.Buffer(start)
        self.shared = nn.Parameter(torch.zeros_like(start[0]))
        self.own = nn.Parameter(torch.zeros_like(start))

    def layers(self) -> Tensor:
        return self.start + self.shared + self.own

    def forward(self, values: Tensor, sizes: list[int]) -> Tensor:
        parts = zip(values.split(sizes), self.layers(), strict=True)
        return torch.cat([torch.addmm(layer[-1], part, layer[:-1]) for part, layer in parts])


def _beginning(widths: tuple[int, int], start: Weights | None) -> tuple[Tensor, Tensor, Tensor]:
    """`start`, with any further neurons at random. Those do not yet change its forecasts."""
    first = torch.randn(INPUTS + 1, widths[0]) * 0.03
    second = (torch.randn(widths[0] + 1, widths[1]) / widths[0] ** 0.5).repeat(TOPS, 1, 1)
    third = torch.zeros(TOPS, widths[1] + 1, OUTPUTS)
    if start:
        scales = SCALES[0], SCALES[1], SCALES[2] * POINTS
        old = [torch.tensor(layer / by) for layer, by in zip(layers(start), scales, strict=True)]
        first[:, : start.widths[0]] = old[0]
        for new, layer in zip((second, third), old[1:], strict=True):
            _, rows, width = layer.shape
            new[:, :, :width] = 0
            new[:, : rows - 1, :width], new[:, -1, :width] = layer[:, :-1], layer[:, -1]
    return first, second, third


def _smooth_parts() -> tuple[Tensor, Tensor]:
    """Each input's row changes by a sum of parts that it shares with its neighbours.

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
    return torch.tensor(parts), torch.tensor(shares)
