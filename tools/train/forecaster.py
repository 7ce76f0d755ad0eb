"""A network that plays in many rounds at once."""

from typing import NamedTuple

import torch
from torch import Tensor

from scout.bots.network import Weights
from scout.bots.shortlist import FULL
from scout.bots.step import STAY
from tools.train.arrays import batches
from tools.train.arrays.forecast import layers
from tools.train.networks import OnCpu, OnGpu
from tools.train.rounds import Rounds, launch, of_each

MOST_STEPS, MOST_QUICK_STEPS = 192, 64  # in a shortlist


class Options(NamedTuple):
    """By round, and place in its shortlist."""

    steps: Tensor
    leads: Tensor  # the mover's, as forecast; minus infinity past the end of the list

    def best(self, bonus: Tensor | float = 0) -> Tensor:
        return of_each(self.steps, (self.leads + bonus).argmax(1))


class Forecaster:
    def __init__(self, first: Tensor, second: Tensor, third: Tensor) -> None:
        """Takes the layers in whole numbers, as in a file of weights."""
        self._network = (OnGpu if first.is_cuda else OnCpu)(first, second, third)

    @staticmethod
    def of(weights: Weights) -> "Forecaster":
        return Forecaster(*map(torch.tensor, layers(weights)))

    def shortlist(self, rounds: Rounds, breadth: int) -> Options:
        """As `scout.bots.shortlist`, but with every Scout & Show at the end."""
        size = len(rounds), MOST_STEPS if breadth == FULL else MOST_QUICK_STEPS
        steps = torch.zeros(*size, len(STAY), dtype=torch.int8)
        leads, going_on = torch.full(size, -torch.inf), torch.empty(size)
        rate, counts = self._network.rater(rounds), torch.zeros(len(rounds), dtype=torch.int64)

        def rate_new() -> None:
            new = (torch.arange(size[1]) < counts[:, None]) & leads.isinf()
            owners, places = (each.contiguous() for each in new.nonzero(as_tuple=True))
            found, unended = rate(owners, steps[owners, places])
            leads[owners, places], going_on[owners, places] = found[:, 0], unended

        launch(batches.list_steps, len(rounds), rounds, breadth, steps, counts)
        rate_new()
        launch(batches.list_scouts_and_shows, len(rounds), rounds, breadth, steps, counts, going_on)
        rate_new()
        return Options(steps, leads)

    def leads(self, rounds: Rounds, steps: Tensor) -> Tensor:
        """Every seat's, after one step in each round."""
        return self._network.rater(rounds)(torch.arange(len(rounds)), steps)[0]
