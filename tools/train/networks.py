"""The network's arithmetic for many steps at once. What is quick on a GPU is slow on a CPU."""

from collections.abc import Callable

import torch
from torch import Tensor

from scout.bots.inputs import SLOTS
from scout.bots.network import ONES, SCALES, SPREAD, TOPS
from tools.train.arrays import batches
from tools.train.arrays.records import workspace
from tools.train.rounds import Rounds, for_numba, launch, of_each

WIDTH_STEP = 4 * batches.WORDS_AT_ONCE  # the first layer's width is a multiple of this
SHRINK = 1024  # the second layer's weights are divided by this, so that 16-bit floats hold its sums

# From steps, and the rounds in which they would be made, to a `Forecast`'s `leads` and `going_on`.
Rater = Callable[[Tensor, Tensor], tuple[Tensor, Tensor]]


class OnCpu:
    """One step after another, passing over the neurons that are off."""

    def __init__(self, *layers: Tensor) -> None:
        self._layers = tuple(layer.short().contiguous().numpy() for layer in layers)
        self._space = workspace()

    def rater(self, rounds: Rounds) -> Rater:
        def rate(owners: Tensor, steps: Tensor) -> tuple[Tensor, Tensor]:
            found = torch.zeros(len(steps), SLOTS), torch.empty(len(steps))
            arrays = map(for_numba, (rounds, owners, steps, *found))
            batches.foresee_each(self._layers, self._space, *arrays)
            return found

        return rate


class OnGpu:
    """A layer at a time. The first is exact, and the others are close."""

    def __init__(self, first: Tensor, second: Tensor, third: Tensor) -> None:
        words = first.short().view(torch.int64)
        self._rows, self._bias = (words[:-1] ^ batches.SIGNS) - batches.SIGNS, words[-1:]
        second, third = second / SHRINK, third / SCALES[2]
        second[:, -1] *= ONES[1]
        third[:, :-1] *= SHRINK / ONES[2]
        self._second, self._third = second.half(), third

    def rater(self, rounds: Rounds) -> Rater:
        begun = self._add(rounds.settled(), self._bias, torch.zeros(len(rounds), dtype=torch.int64))

        def rate(owners: Tensor, steps: Tensor) -> tuple[Tensor, Tensor]:
            active, leads, over = rounds.outcomes(owners, steps)
            first = self._add(active, begun, owners).view(torch.int16).relu_()
            players = rounds.players()[owners]
            second = _top(first.half(), self._second, players)
            change = _top(second.relu_().float(), self._third, players)[:, :SPREAD]
            return leads + change * ~over[:, None], leads[:, 0] + change[:, 0]

        return rate

    def _add(self, inputs: Tensor, starts: Tensor, owners: Tensor) -> Tensor:
        sums = starts.new_empty(len(inputs), starts.shape[1])
        threads = sums.numel() // batches.WORDS_AT_ONCE
        launch(batches.add_rows, threads, self._rows, inputs, starts, owners, sums)
        return sums


def _top(values: Tensor, layer: Tensor, players: Tensor) -> Tensor:
    """Each row through the layer for its player count. To do all four is quicker than to sort."""
    every = torch.addmm(layer[:, -1].flatten(), values, layer[:, :-1].transpose(0, 1).flatten(1))
    return of_each(every.unflatten(1, (TOPS, -1)), players - 2)
