"""Many rounds at once, in tensors, on the CPU or a GPU."""

from typing import Any, NamedTuple

import torch
from torch import Tensor

from scout.bots.inputs import INPUTS, SLOTS
from scout.rules.cards import ALL_CARDS, PLAYER_COUNTS, deck
from tools.train.arrays import batches
from tools.train.arrays.kernel import Kernel
from tools.train.arrays.records import ROUND

MOST_SETTLED, MOST_ACTIVE = 128, 96  # inputs; a freak position loses its last ones
LONGEST = 100  # moves; a round is then scored as it stands


class Outcomes(NamedTuple):
    active: Tensor  # the inputs that each step decides
    leads: Tensor  # right after it, in the order of the network's outputs
    over: Tensor  # whether it ends the round


class Rounds:
    def __init__(self, words: Tensor) -> None:
        self.words = words  # a `ROUND` record in each row

    @staticmethod
    def dealt(players: Tensor) -> "Rounds":
        """The decks are not the game's own, so no match repeats a deal from training."""
        decks = [[card in deck(count) for card in ALL_CARDS] for count in PLAYER_COUNTS]
        used = torch.tensor(decks)[players - 2]
        cards = torch.tensor(ALL_CARDS)[(torch.rand(used.shape) - used.float()).argsort(1)]
        cards = torch.where(torch.rand(*used.shape, 1) < 0.5, cards, cards.flip(2))
        rounds = Rounds(torch.empty(len(players), ROUND.itemsize // 4, dtype=torch.int32))
        launch(batches.deal, len(rounds), rounds, players, cards)
        return rounds

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, which: Tensor) -> "Rounds":
        """A copy of some of them."""
        return Rounds(self.words[which])

    def players(self) -> Tensor:
        return self._field("players")

    def mover(self) -> Tensor:
        return (self._field("turn") - self._field("orienting")) % self.players()

    def over(self) -> Tensor:
        return self._field("over") > 0

    def advance(self, steps: Tensor) -> None:
        launch(batches.advance, len(self), self, steps)

    def leads(self, seats: Tensor) -> Tensor:
        """As each round's seat sees them."""
        leads = torch.zeros(len(self), SLOTS)
        launch(batches.note_leads, len(self), self, seats, leads)
        return leads

    def settled(self) -> Tensor:
        """The inputs that all of the mover's steps share."""
        settled = torch.full((len(self), MOST_SETTLED), INPUTS, dtype=torch.int16)
        launch(batches.note_settled, len(self), self, settled)
        return settled

    def outcomes(self, owners: Tensor, steps: Tensor) -> Outcomes:
        """`owners` says in which round each step would be made."""
        active = torch.full((len(steps), MOST_ACTIVE), INPUTS, dtype=torch.int16)
        leads, over = torch.zeros(len(steps), SLOTS), torch.empty(len(steps), dtype=torch.bool)
        launch(batches.note_outcomes, len(steps), self, owners, steps, active, leads, over)
        return Outcomes(active, leads, over)

    def _field(self, name: str) -> Tensor:
        assert ROUND.fields
        return self.words[:, ROUND.fields[name][1] // 4].long()


def launch(kernel: Kernel, count: int, *arguments: Rounds | Tensor | int) -> None:
    """On PyTorch's default device. The kernel works on the tensors' own memory."""
    if count:
        run = kernel.on_gpu if torch.get_default_device().type == "cuda" else kernel.on_cpu
        run(count, *map(for_numba, arguments))


def for_numba(argument: Rounds | Tensor | int) -> Any:
    if isinstance(argument, int):
        return argument
    if isinstance(argument, Rounds):
        return for_numba(argument.words.flatten()).view(ROUND)
    if not argument.is_cuda:
        return argument.numpy()
    from numba import cuda

    return cuda.as_cuda_array(argument, sync=False)  # both use the default stream


def of_each(rows: Tensor, places: Tensor) -> Tensor:
    """One item of each row."""
    index = places.view(len(rows), *[1] * (rows.dim() - 1))
    return rows.gather(1, index.expand(-1, 1, *rows.shape[2:])).squeeze(1)
