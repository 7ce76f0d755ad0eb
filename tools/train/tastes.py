"""Seats that do not play as the network would. People do not, and nor do other bots."""

import torch
from torch import Tensor

from scout.bots.inputs import SLOTS

# In points that are added to a step: for showing, for Scout & Show, and for each card shown.
USUAL, VARYING = (1.0, 0.0, 0.0), (1.5, 2.0, 0.5)
SEATS = 0.75  # the share that have tastes, at a table where any have


def drawn(rounds: int, share: float) -> Tensor:
    """By round and seat. `share` is that of the rounds in which any seat has a taste."""
    tastes = torch.randn(rounds, SLOTS, len(USUAL)) * torch.tensor(VARYING) + torch.tensor(USUAL)
    return tastes * (torch.rand(rounds, 1, 1) < share) * (torch.rand(rounds, SLOTS, 1) < SEATS)


def liking(tastes: Tensor, steps: Tensor) -> Tensor:
    """The points that each round's mover, with these tastes, adds to each of its steps."""
    end, cards = steps[:, :, 0], steps[:, :, -1]
    show, scout_and_show, card = tastes.T[:, :, None]
    return (cards > 0) * (show + (end > 0) * scout_and_show + cards * card)
