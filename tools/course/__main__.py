"""Plays master against itself, and writes the course's figures and exercises from those games."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from random import Random

from scout.arena.python import PythonBot
from scout.arena.referee import play_game
from scout.coach.decisions import Decided, decisions
from scout.course.chapters import Chapter
from scout.puzzles.puzzle import to_line
from scout.rules.cards import PLAYER_COUNTS
from scout.rules.game import Game
from tools.course.cases import by_rule
from tools.course.exercises import pick
from tools.train.compiled import CompiledMaster, compiled
from web.course.data import EXERCISES_FILE, FIGURES_FILE


def rounds(games: int, random: Random) -> Iterator[list[Decided]]:
    """Every decision of each round. The games take turns at each number of players."""
    master = PythonBot("master", CompiledMaster())
    for number in range(games):
        players = PLAYER_COUNTS[number % len(PLAYER_COUNTS)]
        game = play_game(Game.new(players, random.getrandbits(48)), [master] * players, random)
        for played in map(game.through, range(players)):
            yield [each for seat in range(players) for each in decisions(played, seat)]


def figures(played: list[list[Decided]]) -> dict[Chapter, dict[str, int]]:
    counts = Counter(
        case for each in played for decided in each for case in by_rule(*decided).items()
    )
    return {
        each: {"cases": counts[each, True] + counts[each, False], "by_rule": counts[each, True]}
        for each in Chapter
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.course", description=__doc__)
    parser.add_argument("--games", type=int, default=160)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    played = list(rounds(arguments.games, Random(arguments.seed)))
    counted = figures(played)
    for chapter, counts in counted.items():
        print(f"{chapter}: by the rule in {counts['by_rule']} of {counts['cases']} cases")
    FIGURES_FILE.write_text(json.dumps(vars(arguments) | {"chapters": counted}, indent=1) + "\n")
    lines = [to_line(each) for chapter in Chapter for each in pick(chapter, played, compiled())]
    EXERCISES_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
