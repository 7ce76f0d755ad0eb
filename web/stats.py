"""A player's record against the bots."""

from typing import NamedTuple

from scout.levels import LEVELS, Level
from web.save_format import Summary


class Tally(NamedTuple):
    players: int
    level: Level  # of the strongest bot at the table
    games: int
    wins: int  # shared ones too
    mean: float


def tallies(games: list[Summary], assisted: bool) -> list[Tally]:
    """Counts finished games of one person against bots."""
    results: dict[tuple[int, int], list[tuple[int, bool]]] = {}
    for game in games:
        levels = [player.level for player in game.players]
        if game.over and game.assisted == assisted and levels.count(None) == 1:
            score = game.totals[levels.index(None)]
            strongest = max([LEVELS.index(level) for level in levels if level])
            won = score == max(game.totals)
            results.setdefault((len(levels), strongest), []).append((score, won))
    return [
        Tally(
            players,
            LEVELS[strongest],
            len(played),
            sum(won for _, won in played),
            sum(score for score, _ in played) / len(played),
        )
        for (players, strongest), played in sorted(results.items())
    ]
