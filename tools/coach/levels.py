"""Rates each level's games: the marks of the skill scale, and whether five games find the order."""

import argparse
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

from scout.coach.skill import Rating, form
from scout.levels import LEVELS, Level
from scout.review import rate
from scout.rules.cards import PLAYER_COUNTS
from tools.coach.games import fresh_game
from tools.train.compiled import compiled

TRIALS = 2000
FEWER = 5  # times as few games for `master`: they are slow, and their ratings hardly differ


def rated(level: Level, players: int, games: int, seed: int) -> list[Rating]:
    """Each game has a seed of its own, so new weights for `master` change no other level's."""
    count = max(games // FEWER, 2) if level == "master" else games
    randoms = (Random(f"{seed} {players} {number}") for number in range(count))
    return [rate(fresh_game(level, players, random), 0, compiled()) for random in randoms]


def mean_loss(ratings: list[Rating]) -> float:
    return sum(sum(rating.losses) for rating in ratings) / sum(r.decisions for r in ratings)


def in_order(ratings: list[list[Rating]], random: Random) -> bool:
    """Whether five games of each level, drawn at random, put all four in their order."""
    forms = [form(random.choices(games, k=5)).skill for games in ratings]
    return all(weaker < stronger for weaker, stronger in pairwise(forms))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.coach.levels", description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each level and table size")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = Random(options.seed)
    for players in PLAYER_COUNTS:
        ratings = [rated(level, players, options.games, options.seed) for level in LEVELS]
        skills = [[rating.skill for rating in games] for games in ratings]
        print(
            f"{players}: {tuple(round(mean_loss(games), 2) for games in ratings)},",
            f"skill {', '.join(f'{fmean(each):.0f} ± {stdev(each):.0f}' for each in skills)};",
            f"in order {fmean(in_order(ratings, random) for _ in range(TRIALS)):.1%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
