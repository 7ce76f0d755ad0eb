"""Which weights are better? The points of lead that each gains a round, at a table of the first.

All play the same deals from every seat, which cancels the luck of the deal. Nobody looks ahead.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from numba import njit

from scout.bots.network import Weights
from scout.bots.play import advance
from scout.bots.shortlist import FULL
from scout.rules.cards import PLAYER_COUNTS
from scout.rules.standings import lead
from tools.train.kernel import Floats, Ints, arrays
from tools.train.lists import scoped
from tools.train.rounds import LONGEST, choose, deals, dealt, opening, orient


@njit(cache=True)
def gains(ours: Any, theirs: Any, deals: Ints, breadth: int) -> Floats:
    """Our mean lead on each deal. Against ourselves it is exactly 0."""
    found = np.zeros(len(deals))
    for number, hands in enumerate(deals):
        for us in range(len(hands)):
            found[number] += _round(ours, theirs, hands, us, breadth) / len(hands)
    return found


@scoped
def _round(ours: Any, theirs: Any, hands: Ints, us: int, breadth: int) -> float:
    players, count = dealt(hands), len(hands)
    for seat in range(count):
        orient(players, seat, ours if seat == us else theirs)
    now, seat = opening(players, 0), 0
    for _ in range(LONGEST):
        step, _, _ = choose(now, ours if seat == us else theirs, breadth, 0.0)
        now, over = advance(now, step)
        seat = (seat + (count > 2 or step.cards > 0)) % count
        if over:
            break
    return lead(now.table.points, (us - seat) % count)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.duel", description=__doc__)
    parser.add_argument("table", type=Path, help="a file of weights")
    parser.add_argument("challengers", type=Path, nargs="+")
    parser.add_argument("--rounds", type=int, default=6000, help="at each player count")
    parser.add_argument("--breadth", type=int, default=FULL, help="ways to scout each end")
    options = parser.parse_args()
    theirs = arrays(Weights.read(options.table.read_bytes()))
    print("With 2, 3, 4 and 5 players, and their mean with its 95% interval")
    for path in options.challengers:
        ours, random = arrays(Weights.read(path.read_bytes())), np.random.default_rng([1, 1])
        found = [
            gains(ours, theirs, deals(players, options.rounds // players, random), options.breadth)
            for players in PLAYER_COUNTS
        ]
        error = 1.96 * np.sqrt(sum(each.var() / len(each) for each in found)) / len(found)
        means = [each.mean() for each in found]
        print(*(f"{mean:+.2f}" for mean in means), f" {np.mean(means):+.2f} ± {error:.2f}", path)


if __name__ == "__main__":
    main()
