"""Measures the tour: each opponent's lead over a table of `hard`, its step, and its habits.

All play the same deals from every seat, and a step is worked out deal by deal.
"""

import argparse
from random import Random

import numpy as np

from scout import Move, View
from scout.arena import habits, run
from scout.bots import Bot, network
from scout.bots.evaluator import Evaluator
from scout.bots.tour.opponents import BY_NAME
from scout.bots.tour.style import Style
from scout.levels import BOTS, OPPONENTS, BotName
from tools.train.arrays.records import Array
from tools.train.compiled import Compiled, CompiledMaster
from tools.train.figures import overall
from tools.train.options import positive

PLAYERS = 3  # as at the tour's table


class Quick:
    """A style that is given a compiled evaluator, and so makes the same moves sooner."""

    def __init__(self, style: Style, evaluator: Evaluator) -> None:
        self.flip, self._style, self._evaluator = style.flip, style, evaluator

    def move(self, view: View, random: Random) -> Move:
        return self._style.move(view, random, self._evaluator)


class QuickHard:
    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator

    def flip(self, view: View, random: Random) -> bool:
        values = self._evaluator.flips(view)
        return values[True].lead > values[False].lead

    def move(self, view: View, random: Random) -> Move:
        rated = self._evaluator.candidates(view)
        return max(rated, key=lambda move: rated[move].lead)


def quick(name: BotName) -> Bot | str:
    """What the arena seats in this bot's place."""
    weights = network.shipped("hard")
    if name in ("master", "maestro"):
        return CompiledMaster()
    if name == "zora":
        return CompiledMaster(weights)
    if name == "hard":
        return QuickHard(Compiled(weights))
    if name in OPPONENTS and isinstance(style := BY_NAME[name], Style):
        return Quick(style, Compiled(weights))
    return name


def measure(name: BotName, deals: int, seed: int) -> tuple[Array, float, habits.Counts]:
    """Its mean lead on each deal, its share of the games, and its habits."""
    bots, seeds = (quick(name), quick("hard")), range(seed, seed + deals)
    found = [run(*bots, players=PLAYERS, games=PLAYERS, seed=s, jobs=1).standings[0] for s in seeds]
    share = sum(each.share for each in found) / deals
    counts = sum((each.counts for each in found), habits.Counts())
    return np.array([each.lead for each in found]), share, counts


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tour", description=__doc__)
    parser.add_argument("bots", nargs="*", metavar="BOT", help="default: the whole tour")
    parser.add_argument("--deals", type=positive, default=200, help="each makes three games")
    parser.add_argument("--seed", type=positive, default=1, help="of the first deal")
    options = parser.parse_args()
    if unknown := set(options.bots) - set(BOTS):
        parser.error(f"the bots are {', '.join(BOTS)}, not {', '.join(sorted(unknown))}")
    before = None
    for name in options.bots or OPPONENTS:
        leads, share, counts = measure(name, options.deals, options.seed)
        step = "" if before is None else f", step {overall([leads - before])}"
        print(f"{name}: lead {overall([leads])}{step}, won {share:.0%}")
        print(habits.describe(counts), end="\n\n", flush=True)
        before = leads


if __name__ == "__main__":
    main()
