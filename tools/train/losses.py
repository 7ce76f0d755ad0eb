"""What the network is asked to do better. Each loss is a mean over decisions."""

import torch
from torch import Tensor

from scout.bots.network import OUTPUTS, SPREAD
from tools.train.rounds import Outcomes, Rounds, of_each
from tools.train.selfplay import Decisions

IMPORTANCE = (1.0, 0.25, 0.25, 0.25, 0.25, 0.1)  # of each output


def search_loss(decisions: Decisions, after: Outcomes, outputs: Tensor, searched: Tensor) -> Tensor:
    """For the gaps between the options. They met the same hands, so much luck cancels."""
    there = decisions.there
    errors = (after.leads[:, :, 0] + outputs[:, :, 0] * ~after.over - searched) * there
    common = errors.sum(1, keepdim=True) / there.sum(1, keepdim=True)
    return ((errors - common) * there).square().sum(1).mean()


def forecast_loss(decisions: Decisions, after: Outcomes, outputs: Tensor) -> Tensor:
    """For the option that was played. It keeps the outputs true, for the search and the coach."""
    rounds, played = Rounds(decisions.positions), decisions.played
    change = decisions.target - of_each(after.leads, played)
    errors = of_each(outputs, played) - torch.column_stack([change, decisions.surprise])
    places = torch.arange(OUTPUTS)
    taken = (places < rounds.players()[:, None] - 1) | (places >= SPREAD - 1)
    # A seat with tastes goes on to do worse than the network would.
    counted = ~of_each(after.over, played) & ~of_each(decisions.tastes, rounds.mover()).any(1)
    return (errors * taken * counted[:, None]).square().mean(0) @ torch.tensor(IMPORTANCE)
