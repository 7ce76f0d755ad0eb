"""Which weights are better? The points of lead that each gains a round, at a table of the first.

All play the same deals from every seat, which cancels the luck of the deal. Nobody looks ahead.
"""

import argparse

import numpy as np

from scout.bots.inputs import SLOTS
from scout.bots.network import Weights
from scout.rules.cards import PLAYER_COUNTS
from tools.train.arrays.forecast import layers
from tools.train.arrays.records import Array
from tools.train.arrays.rounds import deals
from tools.train.figures import by_player_count
from tools.train.options import positive, weights_file
from tools.train.selfplay import Dealer


def compare(ours: Weights, theirs: Weights, rounds: int, seed: int) -> list[Array]:
    """Our mean lead on each deal, by player count. Against ourselves it is 0."""
    random, us, them, found = np.random.default_rng([1, seed]), layers(ours), layers(theirs), []
    dealer = Dealer(random)
    lineups = [tuple(us if seat == at else them for seat in range(SLOTS)) for at in range(SLOTS)]
    for players in PLAYER_COUNTS:
        leads = [
            [dealer.play(hands, lineups[seat]).leads[seat] for seat in range(players)]
            for hands in deals(players, max(rounds // players, 2), random)
        ]
        found.append(np.mean(leads, 1))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.compare", description=__doc__)
    parser.add_argument("table", type=weights_file, help="a file of weights")
    parser.add_argument("challengers", type=_named, nargs="+")
    parser.add_argument("--rounds", type=positive, default=6000, help="at each player count")
    parser.add_argument("--seed", type=positive, default=1)
    options = parser.parse_args()
    print("With 2, 3, 4 and 5 players, and their mean with its 95% interval")
    for name, ours in options.challengers:
        found = compare(ours, options.table, options.rounds, options.seed)
        print(by_player_count(found), name, flush=True)


def _named(name: str) -> tuple[str, Weights]:
    return name, weights_file(name)


if __name__ == "__main__":
    main()
