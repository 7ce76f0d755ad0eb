"""One challenger against a table of another bot: each deal is played from every seat."""

import atexit
import math
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from scout.arena.entrants import Bot, Entrant, start
from scout.arena.referee import LONGEST_ROUND, play_game
from scout.rules.game import Game
from scout.rules.standings import lead


class Match(NamedTuple):
    challenger: Entrant
    table: Entrant
    players: int = 4
    games: int = 200  # rounded up to whole deals
    seed: int = 0
    timeout: float = 30  # seconds that a program may take over an answer

    @property
    def deals(self) -> int:
        return math.ceil(self.games / self.players)


class Outcome(NamedTuple):
    """The challenger's part in one game."""

    win: float  # a shared win is split
    lead: float  # its total, less the mean of the others'
    stopped: int  # rounds that would not end


class Result(NamedTuple):
    match: Match
    outcomes: tuple[Outcome, ...]

    @property
    def share(self) -> float:
        return fmean(outcome.win for outcome in self.outcomes)

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share of games won."""
        share, k = self.share, 1.96**2 / len(self.outcomes)
        spread = math.sqrt(k * share * (1 - share) + k * k / 4)
        return max(0, (share + k / 2 - spread) / (1 + k)), (share + k / 2 + spread) / (1 + k)

    def __str__(self) -> str:
        match, (low, high) = self.match, self.interval()
        won = f"won {self.share:.1%} (95% interval {low:.1%} to {high:.1%})"
        lines = [
            f"{match.challenger.name} against a table of {match.table.name}",
            f"{match.players} players, {len(self.outcomes)} games, seed {match.seed}",
            f"{won}, {self.share * match.players:.2f} times its fair share",
            f"mean lead {fmean(outcome.lead for outcome in self.outcomes):+.1f} points a game",
        ]
        if stopped := sum(outcome.stopped for outcome in self.outcomes):
            lines.append(f"{stopped} rounds were scored as they stood after {LONGEST_ROUND} moves")
        return "\n".join(lines)


def run(match: Match, jobs: int | None = None, progress: bool = False) -> Result:
    """Plays in `jobs` processes, by default one a core. The result does not depend on how many."""
    outcomes: list[Outcome] = []
    with tqdm(total=match.deals * match.players, unit="game", disable=not progress) as bar:
        for of_one_deal in _play_deals(match, jobs):
            outcomes += of_one_deal
            bar.update(len(of_one_deal))
    return Result(match, tuple(outcomes))


# This process's bots. They outlive a deal, since a program can take seconds to start.
_running: dict[Entrant, Bot] = {}


@atexit.register
def _close_bots() -> None:
    while _running:
        _running.popitem()[1].close()


def _play_deals(match: Match, jobs: int | None) -> Iterator[list[Outcome]]:
    play, deals = partial(_play_deal, match), range(match.deals)
    if jobs == 1:
        try:
            yield from map(play, deals)
        finally:
            _close_bots()
    else:
        # A forked worker would skip `atexit`, and leave its programs running.
        with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
            yield from pool.map(play, deals)


def _play_deal(match: Match, number: int) -> list[Outcome]:
    try:
        for entrant in (match.challenger, match.table):
            if entrant not in _running:
                _running[entrant] = start(entrant, match.timeout)
        seed = match.seed * 2**32 + number
        return [_play_from(seat, match, seed) for seat in range(match.players)]
    except BaseException:
        _close_bots()  # a late answer must not be taken for the next deal's
        raise


def _play_from(seat: int, match: Match, seed: int) -> Outcome:
    seats = [_running[match.table]] * match.players
    seats[seat] = _running[match.challenger]
    game = play_game(Game.new(match.players, seed), seats, Random(f"arena {seed} {seat}"))
    totals, winners = game.totals(), game.winners()
    return Outcome(
        win=(seat in winners) / len(winners),
        lead=lead(totals, seat),
        stopped=sum(len(played.log) == LONGEST_ROUND for played in game.rounds),
    )
