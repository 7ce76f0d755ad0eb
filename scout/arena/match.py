"""A whole match: each deal is played once from every seat."""

import os
from collections.abc import Callable
from numbers import Real
from pathlib import Path

from scout.arena import workers
from scout.arena.entrants import Entrant
from scout.arena.lineup import HASTE, PATIENCE, Lineup, Match, Played
from scout.arena.python import Code
from scout.arena.results import Result
from scout.errors import MalformedError, boolean, integer, wrong_type
from scout.rules.cards import PLAYER_COUNTS

LONGEST_TIMEOUT = 86400


def run(
    *entrants: Entrant | str | Code,
    players: int | None = None,
    games: int = 200,
    seed: int = 0,
    jobs: int | None = None,
    timeout: float = 30,
    records: str | os.PathLike[str] | None = None,
    progress: bool = False,
    one_round: bool = False,
) -> Result:
    """Plays in `jobs` processes, by default one a core. The result does not depend on how many.

    Each entrant takes a seat, and the last takes those left. `games` is rounded up to whole deals.
    """
    from tqdm import tqdm  # not at the top, where each worker would wait for it

    players = _players(players, len(entrants))
    games = -(-_positive(games, "games") // players) * players
    jobs = min(_cores() if jobs is None else _positive(jobs, "jobs"), games)
    if not (isinstance(timeout, Real) and 0 < timeout <= LONGEST_TIMEOUT):
        raise MalformedError(f"timeout must be a number of seconds, up to {LONGEST_TIMEOUT}")
    seated = tuple(map(Entrant.of, entrants))
    seed, one_round = integer(seed, "seed"), boolean(one_round, "one_round")
    match = Match(seated, players, games, seed, timeout, records is not None, one_round)
    folder = None if records is None else _folder(records)
    result = Result.before(match)
    with tqdm(total=games, unit="game", disable=not progress) as bar:

        def take(number: int, played: Played) -> None:
            result.add(match.seating(number), played)
            if folder:
                name = f"game-{number + 1:0{len(str(games))}}.txt"
                (folder / name).write_bytes(played.record.encode())
            bar.update()

        if jobs == 1:
            _play_here(match, take)
        else:
            workers.play(match, jobs, take)
    return result


def _play_here(match: Match, take: Callable[[int, Played], None]) -> None:
    lineup, patience = Lineup(match), HASTE
    try:
        for number in range(match.games):
            take(number, lineup.play(number))
        patience = PATIENCE
    finally:
        lineup.close(patience)


def _players(players: int | None, entrants: int) -> int:
    if players is None:
        players = 4 if entrants == 2 else entrants
    if not 2 <= entrants <= max(PLAYER_COUNTS):
        raise MalformedError(f"a match is between 2 to 5 bots, not {entrants}")
    if not entrants <= integer(players, "players") <= max(PLAYER_COUNTS):
        raise MalformedError(f"{entrants} bots need {entrants} to 5 players, not {players}")
    return int(players)


def _positive(number: int, name: str) -> int:
    if integer(number, name) < 1:
        raise MalformedError(f"{name} must be at least 1, not {number}")
    return int(number)


def _cores() -> int:
    """Those that this process may use, which in a container can be far fewer than there are."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def _folder(records: object) -> Path:
    if not isinstance(records, str | os.PathLike):
        raise wrong_type("records", "a folder's path", records)
    folder = Path(records)
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.glob("game-*.txt")):
        raise MalformedError(f"{folder} holds another match's records: name another folder")
    return folder
