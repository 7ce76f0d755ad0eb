"""Are the moves that the review calls mistakes really worse? Play both moves out and see.

The moves are `medium`'s and `easy`'s, made against `hard`. The playouts use `master`'s network.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice, pairwise
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev

from scout import Game, Move, View
from scout.arena.entrants import OwnBot
from scout.arena.referee import play_game
from scout.bots.guess import guesses
from scout.coach.decisions import decisions
from scout.review import NOISE, judge
from scout.rules.cards import PLAYER_COUNTS, Hands
from scout.rules.position import Position
from tools.train.compiled import compiled

BANDS = (0, NOISE / 2, NOISE, 2 * NOISE, inf)  # of the loss that the review reports


def cases(seed: int) -> Iterator[tuple[View, Move, Move, float]]:
    """Views with the move played, the better one, and the loss; one from each round."""
    random = Random(seed)
    for number in count():
        players = PLAYER_COUNTS[number % 4]
        seats = [OwnBot(random.choice(("easy", "medium")))] + [OwnBot("hard")] * (players - 1)
        game = play_game(Game.new(players, seed * 2**32 + number), seats, random)
        for played_round in range(players):
            view, played = random.choice(decisions(game.through(played_round), 0))
            verdict = judge(view, played)
            if verdict.loss and not isinstance(played, bool) and not isinstance(verdict.best, bool):
                yield view, played, verdict.best, verdict.loss


def play_out(view: View, hands: Hands, move: Move) -> float:
    position, event = Position(view.public, hands).play(move)
    log = (*view.log, event)
    while not position.public.ending:
        seat = position.public.turn
        theirs = view._replace(
            seat=seat, hand=position.hands[seat], public=position.public, log=log
        )
        rated = compiled().candidates(theirs)
        position, event = position.play(max(rated, key=lambda move: rated[move].lead))
        log += (event,)
    scores = position.public.scores()
    return (len(scores) * scores[view.seat] - sum(scores)) / (len(scores) - 1)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.calibrate", description=__doc__)
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--deals", type=int, default=40, help="of the hidden cards, for each move")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random, found = Random(options.seed), []
    for view, played, best, loss in islice(cases(options.seed), options.moves):
        deals = islice(guesses(view, random), options.deals)
        gaps = [play_out(view, hands, best) - play_out(view, hands, played) for hands in deals]
        found.append((loss, fmean(gaps)))
    for low, high in [*pairwise(BANDS), (NOISE, inf)]:
        band = [(loss, real) for loss, real in found if low < loss <= high]
        if len(band) > 1:
            losses, reals = zip(*band, strict=True)
            print(
                f"loss {low} to {high}: {len(band)} moves, said to lose {fmean(losses):.2f}, "
                f"lost {fmean(reals):.2f} ± {1.96 * stdev(reals) / sqrt(len(band)):.2f}, "
                f"{fmean(real > 0 for real in reals):.0%} did worse"
            )


if __name__ == "__main__":
    main()
