"""A network that plays in many rounds at once."""

from typing import NamedTuple

import torch
from torch import Tensor

from scout.bots.network import ONES, SCALES, SPREAD, TOPS, Weights
from scout.bots.shortlist import FULL
from scout.bots.step import STAY
from tools.train.arrays import batches
from tools.train.arrays.forecast import layers
from tools.train.rounds import Rounds, launch

WIDTH_STEP = 4 * batches.WORDS_AT_ONCE  # the first layer's width is a multiple of this
MOST_STEPS, MOST_QUICK_STEPS = 192, 64  # in a shortlist
SHRINK = 1024  # the second layer's weights are divided by this, so that 16-bit floats hold its sums


class Options(NamedTuple):
    """By round, and place in its shortlist."""

    steps: Tensor
    leads: Tensor  # the mover's, as forecast; minus infinity past the end of the list

    def best(self, bonus: Tensor | float = 0) -> Tensor:
        return of_each(self.steps, (self.leads + bonus).argmax(1))


class Forecaster:
    """Its first layer is exact, and the others are close to those that ship."""

    def __init__(self, first: Tensor, second: Tensor, third: Tensor) -> None:
        """Takes the layers in whole numbers, as in a file of weights."""
        words = first.short().view(torch.int64)
        self._rows, self._bias = (words[:-1] ^ batches.SIGNS) - batches.SIGNS, words[-1:]
        second, third = second / SHRINK, third / SCALES[2]
        second[:, -1] *= ONES[1]
        third[:, :-1] *= SHRINK / ONES[2]
        self._second, self._third = second.half() if second.is_cuda else second, third

    @staticmethod
    def of(weights: Weights) -> "Forecaster":
        return Forecaster(*map(torch.tensor, layers(weights)))

    def shortlist(self, rounds: Rounds, breadth: int) -> Options:
        """As `scout.bots.shortlist`, but with every Scout & Show at the end."""
        size = len(rounds), MOST_STEPS if breadth == FULL else MOST_QUICK_STEPS
        steps = torch.zeros(*size, len(STAY), dtype=torch.int8)
        leads, going_on = torch.full(size, -torch.inf), torch.empty(size)
        begun, counts = self._begin(rounds), torch.zeros(len(rounds), dtype=torch.int64)

        def rate_new() -> None:
            new = (torch.arange(size[1]) < counts[:, None]) & leads.isinf()
            owners, places = (each.contiguous() for each in new.nonzero(as_tuple=True))
            found, unended = self._finish(rounds, begun, owners, steps[owners, places])
            leads[owners, places], going_on[owners, places] = found[:, 0], unended

        launch(batches.list_steps, len(rounds), rounds, breadth, steps, counts)
        rate_new()
        launch(batches.list_scouts_and_shows, len(rounds), rounds, breadth, steps, counts, going_on)
        rate_new()
        return Options(steps, leads)

    def leads(self, rounds: Rounds, steps: Tensor) -> Tensor:
        """Every seat's, after one step in each round."""
        return self._finish(rounds, self._begin(rounds), torch.arange(len(rounds)), steps)[0]

    def _begin(self, rounds: Rounds) -> Tensor:
        return self._add(rounds.settled(), self._bias, torch.zeros(len(rounds), dtype=torch.int64))

    def _finish(
        self, rounds: Rounds, begun: Tensor, owners: Tensor, steps: Tensor
    ) -> tuple[Tensor, Tensor]:
        """A `Forecast`'s `leads` and `going_on`."""
        active, leads, over = rounds.outcomes(owners, steps)
        first = self._add(active, begun, owners).view(torch.int16).relu_()
        players = rounds.players()[owners]
        second = by_player_count(first.to(self._second.dtype), self._second, players)
        change = by_player_count(second.relu_().float(), self._third, players)[:, :SPREAD]
        return leads + change * ~over[:, None], leads[:, 0] + change[:, 0]

    def _add(self, inputs: Tensor, starts: Tensor, owners: Tensor) -> Tensor:
        sums = starts.new_empty(len(inputs), starts.shape[1])
        threads = sums.numel() // batches.WORDS_AT_ONCE
        launch(batches.add_rows, threads, self._rows, inputs, starts, owners, sums)
        return sums


def by_player_count(values: Tensor, layer: Tensor, players: Tensor) -> Tensor:
    """Each row through the layer for its player count. To do all four is quicker than to sort."""
    every = torch.addmm(layer[:, -1].flatten(), values, layer[:, :-1].transpose(0, 1).flatten(1))
    return of_each(every.unflatten(1, (TOPS, -1)), players - 2)


def of_each(rows: Tensor, places: Tensor) -> Tensor:
    """One item of each row."""
    index = places.view(len(rows), *[1] * (rows.dim() - 1))
    return rows.gather(1, index.expand(-1, 1, *rows.shape[2:])).squeeze(1)
