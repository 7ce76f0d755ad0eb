"""Are the chances in the coach's reasons right? Hold them against what happened in real games.

For each of one seat's moves, play-outs on that seat's view give the chance of each consequence.
The game itself, on the true hands, says whether it came about.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle, islice, takewhile
from math import ceil
from random import Random
from statistics import fmean
from typing import NamedTuple

from scout import Game
from scout.arena.entrants import OwnBot
from scout.arena.referee import play_game
from scout.bots.evaluator import trained
from scout.bots.guess import guesses
from scout.coach.consequences import consequences
from scout.coach.decisions import decisions
from scout.coach.explanation import Consequence
from scout.coach.playout import Playouts
from scout.levels import LEVELS, Level
from scout.rules.cards import PLAYER_COUNTS
from scout.rules.position import Position

BANDS = 5


class Told(NamedTuple):
    consequence: Consequence
    chance: float
    happened: bool


def rounds(level: Level, random: Random) -> Iterator[Game]:
    """Two from each game of `medium`, in seat 0, against a table of this level."""
    for players in cycle(PLAYER_COUNTS):
        seats = [OwnBot("medium"), *[OwnBot(level)] * (players - 1)]
        game = play_game(Game.new(players, random.getrandbits(48)), seats, random)
        yield from map(game.through, random.sample(range(players), 2))


def forecasts(game: Game, tries: int) -> Iterator[list[Told]]:
    """For each turn of seat 0 in the game's current round."""
    true, log = list(game.round.positions()), game.round.log
    for view, _ in decisions(game, 0)[1:]:
        if view.log and view.log[-1].seat == 0:
            continue  # the rest of a turn of two players
        later = log[len(view.log) :]
        turn = tuple([event.move for event in takewhile(lambda event: event.seat == 0, later)])
        playouts = Playouts(view, trained())
        laps = [playouts.lap(hands, turn) for hands in islice(guesses(view, Random(0)), tries)]
        met = Counter(
            each
            for lap in laps
            for each in consequences(view, Position(view.public, lap.hands), lap.moves)
        )
        real = consequences(view, true[len(view.log)], [event.move for event in later])
        yield [
            Told(each, sum([n for (c, _), n in met.items() if c is each]) / tries, happened)
            for each in Consequence
            for happened in [any(c is each for c, _ in real)]
        ]


def means(found: Iterable[Told]) -> tuple[float, float]:
    """The chance that was told, and the share that happened."""
    _, chances, happened = zip(*found, strict=True)
    return fmean(chances), fmean(happened)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.coach.odds", description=__doc__)
    parser.add_argument("--turns", type=int, default=400)
    parser.add_argument("--guesses", type=int, default=40, help="for each turn")
    parser.add_argument("--against", choices=LEVELS, default="hard")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    games = rounds(options.against, Random(options.seed))
    turns = (turn for game in games for turn in forecasts(game, options.guesses))
    found = [each for turn in islice(turns, options.turns) for each in turn]
    for band in range(BANDS + 1):  # the first is for what no play-out met
        within = [each for each in found if ceil(each.chance * BANDS) == band]
        print("{:.1%} told, {:.1%} happened".format(*means(within)), f"({len(within)})")
    for consequence in Consequence:
        within = [each for each in found if each.consequence is consequence]
        print("{}: {:.1%} told, {:.1%} happened".format(consequence, *means(within)))


if __name__ == "__main__":
    main()
