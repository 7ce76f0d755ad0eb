"""Fit the constants of scout/bots/master.py, and measure what looking ahead gains.

At each close decision the rivals are tried on guesses, as in play, and then on the true hands.
"""

import argparse
from collections.abc import Iterator
from random import Random

import numpy as np

from scout.bots import master, network
from scout.bots.belief import CLUES
from scout.bots.win_chance import per_point
from scout.rules.cards import PLAYER_COUNTS
from tools.train.arrays.records import Array
from tools.train.compiled import Compiled
from tools.train.observe import rounds

GUESSES = 24
LAPS = 3  # on the true hands; more would add little but noise


def decisions(evaluator: Compiled, players: int, count: int) -> Iterator[Array]:
    """Each rival's gap to the favourite, in points: forecast, on the true hands, on each guess."""
    for moments, _ in rounds(evaluator, players, count, seed=1):
        for moment in moments:
            view = moment.view
            rivals = master.rivals(view, master.whole_turns(view, evaluator)[0])
            if len(rivals) > 1:
                turns, best = list(rivals), next(iter(rivals.values()))
                truth = evaluator.play_on(moment.revealed(), turns, LAPS)
                looks, _ = evaluator.look_ahead(
                    view, turns, Random(len(view.log) + hash(view.hand)), GUESSES
                )
                rows = (rivals, truth, *looks)
                worths = np.array([[value.worth for value in row.values()] for row in rows])
                yield (worths - worths[:, :1]).T / per_point(view, best.win, best.spread)


def report(title: str, found: list[Array]) -> None:
    gaps = np.concatenate([each[1:] for each in found])
    missed, gains = gaps[:, 1] - gaps[:, 0], gaps[:, 2:] - gaps[:, :1]
    doubt = np.mean(gains.mean(1) ** 2 - gains.var(1, ddof=1) / GUESSES)
    believed = np.array([master.believed(list(each)) for each in gains])
    trust = master.TRUST * (believed @ missed) / (believed @ believed)
    print(
        f"{title}: DOUBT {doubt:.2f}, SCATTER {gains.var(1, ddof=1).mean():.1f}, TRUST {trust:.2f}"
    )
    for guesses in (GUESSES // 4, GUESSES):
        gained = [
            max(each, key=lambda gap: gap[0] + master.believed(list(gap[2:][:guesses] - gap[0])))[1]
            for each in found
        ]
        error = 1.96 * np.std(gained) / len(gained) ** 0.5
        print(
            f"  {guesses} guesses gain {np.mean(gained):.3f} ± {error:.3f} at each of {len(found)}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.fit_search", description=__doc__)
    parser.add_argument("--rounds", type=int, default=200, help="at each player count")
    parser.add_argument("--no-belief", action="store_true", help="guess the hands at random")
    options = parser.parse_args()
    evaluator = Compiled(network.shipped("master"), [1.0] * CLUES if options.no_belief else None)
    found = {n: list(decisions(evaluator, n, options.rounds)) for n in PLAYER_COUNTS}
    for players, some in found.items():
        report(f"{players} players", some)
    report("All", [each for some in found.values() for each in some])


if __name__ == "__main__":
    main()
