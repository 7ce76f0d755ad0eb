"""A player's record against the bots."""

from functools import lru_cache
from typing import NamedTuple

from scout.levels import BOTS, BotName
from scout.rules.standings import winners
from scout.session import Player
from web.saves.format import Origin, Summary


class Tally(NamedTuple):
    players: int
    level: BotName  # of the strongest bot at the table
    games: int
    wins: int  # shared ones too
    mean: float
    one_round: bool = False


class Statistics(NamedTuple):
    unassisted: list[Tally]
    assisted: list[Tally]
    unfinished: int  # games that would count, had they been played to the end


def statistics(games: list[Summary]) -> Statistics:
    unfinished = sum(not game.over and counts(game) for game in games)
    return Statistics(tallies(games, assisted=False), tallies(games, assisted=True), unfinished)


def counts(game: Summary) -> bool:
    """Only a game that one person played against bots from its start."""
    alone = len(_lineup(game.players)[0]) == 1
    return alone and game.origin not in (Origin.PRACTICE, Origin.ONLINE)


@lru_cache(maxsize=256)
def _lineup(players: tuple[Player, ...]) -> tuple[list[int], int]:
    """The people's seats, and the strongest level. Most games have the same few lineups."""
    people = [seat for seat, player in enumerate(players) if not player.level]
    return people, max([BOTS.index(level) for _name, level in players if level], default=0)


def tallies(games: list[Summary], assisted: bool) -> list[Tally]:
    results: dict[tuple[bool, int, int], list[tuple[int, bool]]] = {}
    for game in games:
        if game.over and game.assisted == assisted and counts(game):
            (seat,), strongest = _lineup(game.players)
            result = game.totals[seat], seat in winners(game.totals)
            results.setdefault((game.one_round, len(game.players), strongest), []).append(result)
    return [
        Tally(
            players,
            BOTS[strongest],
            len(played),
            sum(won for _, won in played),
            sum(score for score, _ in played) / len(played),
            one_round,
        )
        for (one_round, players, strongest), played in sorted(results.items())
    ]
