"""What would more thinking gain `master`? In points a round, for one seat.

Whole games would take days to tell. So each way of thinking meets the same decisions, and where it
departs from `master`, both turns are played to the end of the round. That is done on fresh guesses,
which share the thinker's beliefs and so flatter it, and on the true hands: fair, but noisy.
"""

import argparse
from random import Random
from statistics import fmean

import numpy as np

from scout.bots import master
from scout.bots.lookahead import Turn
from scout.bots.win_chance import per_point
from scout.rules.cards import PLAYER_COUNTS
from tools.strength.thinker import TO_THE_END, Thinker
from tools.train.arrays.records import Array
from tools.train.compiled import CompiledMaster, compiled
from tools.train.figures import by_player_count
from tools.train.observe import Moment, rounds
from tools.train.options import positive

WAYS = ("no look-ahead", "more guesses", "more guesses, played to the end")
JUDGES = ("fresh guesses", "true hands")
GUESSES = 96  # for judging


def gains(moment: Moment, times: int, random: Random) -> Array:
    """By way and judge."""
    view, found = moment.view, np.zeros((len(WAYS), len(JUDGES)))
    if view.log and view.log[-1].seat == view.seat:  # within a two-player turn, already counted
        return found
    turns, work = master.whole_turns(view, compiled())
    rivals = master.rivals(view, turns)
    bots = CompiledMaster(), Thinker(times, 1), Thinker(times, TO_THE_END)
    usual, *others = (bot.best_turn(view, rivals, random, work) for bot in bots)
    favourite, value = next(iter(rivals.items()))
    chosen: list[Turn] = [favourite, *others]
    if len(tried := list(dict.fromkeys([usual, *chosen]))) > 1:
        guessed, _ = compiled().look_ahead(view, tried, random, GUESSES, TO_THE_END)
        true = [compiled().play_on(moment.revealed(), tried, TO_THE_END)]
        for way, turn in enumerate(chosen):
            for judge, looks in enumerate((guessed, true)):
                found[way, judge] = fmean(look[turn].worth - look[usual].worth for look in looks)
    return found / per_point(view, value.win, value.spread)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength.headroom", description=__doc__)
    parser.add_argument("--rounds", type=positive, default=25, help="at each player count")
    parser.add_argument("--times", type=positive, default=100, help="master's effort")
    parser.add_argument("--seed", type=positive, default=2)
    options = parser.parse_args()
    if options.rounds < 2:
        parser.error("an interval takes two rounds or more")
    random, found = Random(options.seed), []
    for players in PLAYER_COUNTS:
        sums = [
            sum(gains(moment, options.times, random) for moment in moments)
            for moments, _ in rounds(compiled(), players, options.rounds, options.seed)
        ]
        found.append(np.array(sums) / players)
    print("With 2, 3, 4 and 5 players, and their mean with its 95% interval")
    for way, name in enumerate(WAYS):
        for judge, hands in enumerate(JUDGES):
            print(by_player_count([each[:, way, judge] for each in found]), f" {name}; on {hands}")


if __name__ == "__main__":
    main()
