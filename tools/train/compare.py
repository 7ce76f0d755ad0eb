"""Which weights are better? The points of lead that each gains a round, at a table of the first.

All play the same deals from every seat, which cancels the luck of the deal. Nobody looks ahead.
"""

import argparse

import torch
from torch import Tensor

from scout.bots.network import Weights
from scout.bots.shortlist import FULL
from scout.bots.step import STAY
from scout.rules.cards import PLAYER_COUNTS
from tools.train import tastes
from tools.train.arrays.records import Array
from tools.train.device import add_device, use
from tools.train.figures import by_player_count
from tools.train.forecaster import Forecaster
from tools.train.options import positive, share, weights_file
from tools.train.rounds import LONGEST, Rounds, of_each


def compare(
    ours: Weights, theirs: Weights, rounds: int, seed: int, mixed: float = 0
) -> list[Array]:
    """Our mean lead on each deal, by player count. In a `mixed` share, the others have tastes."""
    torch.manual_seed(-seed)  # training has the positive seeds
    counts = torch.tensor(PLAYER_COUNTS)
    deals = (rounds // counts).clamp_min(2)
    players = counts.repeat_interleave(deals)
    dealt, liked = Rounds.dealt(players), tastes.drawn(len(players), mixed)
    deal, seats = (torch.arange(PLAYER_COUNTS[-1]) < players[:, None]).nonzero().T.contiguous()
    leads = _leads(Forecaster.of(ours), Forecaster.of(theirs), dealt[deal], seats, liked[deal])
    means = torch.zeros(len(players)).index_add_(0, deal, leads) / players
    return [each.numpy() for each in means.cpu().split(deals.tolist())]


def _leads(
    ours: Forecaster, theirs: Forecaster, rounds: Rounds, us: Tensor, liked: Tensor
) -> Tensor:
    playing, leads = torch.arange(len(rounds)), torch.zeros(len(rounds))
    for _ in range(LONGEST):
        movers, steps = rounds.mover(), torch.empty(len(rounds), len(STAY), dtype=torch.int8)
        our_turn = movers == us[playing]
        steps[our_turn] = ours.shortlist(rounds[our_turn], FULL).best()
        options = theirs.shortlist(rounds[~our_turn], FULL)
        liking = tastes.liking(of_each(liked[playing], movers)[~our_turn], options.steps)
        steps[~our_turn] = options.best(liking)
        rounds.advance(steps)
        leads[playing] = rounds.leads(us[playing])[:, 0]
        rounds, playing = rounds[~rounds.over()], playing[~rounds.over()]
        if not len(rounds):
            break
    return leads


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.compare", description=__doc__)
    add = parser.add_argument
    add("table", type=weights_file, help="a file of weights")
    add("challengers", type=_named, nargs="+")
    add("--rounds", type=positive, default=2000, help="at each player count")
    add("--mixed", type=share, default=0, help="the share of tables whose seats have tastes")
    add("--seed", type=positive, default=1)
    add_device(parser)
    options = parser.parse_args()
    use(options.device)
    print("With 2, 3, 4 and 5 players, and their mean with its 95% interval")
    for name, ours in options.challengers:
        found = compare(ours, options.table, options.rounds, options.seed, options.mixed)
        print(by_player_count(found), name, flush=True)


def _named(name: str) -> tuple[str, Weights]:
    return name, weights_file(name)


if __name__ == "__main__":
    main()
