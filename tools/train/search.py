"""What each option of a decision is worth, once it has been played on with the true hands.

The true hands are a perfect guess at the hidden ones, so over many decisions their luck averages
out. No seat's choice depends on a hand but its own.
"""

import torch
from torch import Tensor

from scout.bots.shortlist import QUICK
from tools.train import tastes
from tools.train.forecaster import Forecaster
from tools.train.rounds import Rounds
from tools.train.selfplay import Decisions


def searched(network: Forecaster, decisions: Decisions, laps: int) -> Tensor:
    """The mover's lead, by decision and option: the mean of its forecasts at its next turns."""
    owners, places = decisions.there.nonzero(as_tuple=True)
    rounds, steps = Rounds(decisions.positions[owners]), decisions.steps[owners, places]
    us = movers = rounds.mover()
    playing, left = torch.arange(len(rounds)), torch.full((len(rounds),), laps)
    total = torch.zeros(len(rounds))
    while len(rounds):
        rounds.advance(steps)
        over = rounds.over()
        total[playing] += over * left * rounds.leads(us)[:, 0]
        on = (~over).nonzero()[:, 0]
        rounds, playing, us, left, before = rounds[on], playing[on], us[on], left[on], movers[on]
        options, movers = network.shortlist(rounds, QUICK), rounds.mover()
        back = (movers == us) & (before != us)  # with two players, a scouter moves again
        total[playing] += back * options.leads.amax(1)
        left = left - back.long()
        liked = decisions.tastes[owners[playing], movers] * (movers != us)[:, None]
        steps, on = options.best(tastes.liking(liked, options.steps)), left.nonzero()[:, 0]
        rounds, playing, us, left = rounds[on], playing[on], us[on], left[on]
        steps, movers = steps[on], movers[on]
    return torch.zeros(decisions.there.shape).index_put((owners, places), total / laps)
