"""Adds puzzles to the collection, drops those that no longer hold, or measures them afresh."""

import argparse
from collections import Counter
from random import Random

from scout.puzzles import collection
from scout.puzzles.puzzle import Puzzle, to_line
from tools.puzzles.checks import audit, coach_agrees
from tools.puzzles.mine import Shelves, mine
from tools.train.compiled import compiled


def main() -> None:
    options = _parser().parse_args()
    puzzles = {name: collection.get(name) for name in collection.labels()}
    if options.command == "mine":
        shelves = Shelves(options.shelf, puzzles.values())
        for found in mine(range(options.start, options.stop), shelves, compiled()):
            puzzles.setdefault(found.label.id, found)
            _write(puzzles)  # at once, so that Ctrl-C loses none
    elif options.command == "prune":
        kept = {name: each for name, each in puzzles.items() if coach_agrees(each, compiled())}
        print("dropped:", *sorted(puzzles.keys() - kept) or ["none"])
        _write(puzzles := kept)
    else:
        random = Random(options.seed)
        sample = random.sample(list(puzzles.values()), min(options.puzzles, len(puzzles)))
        print(audit(sample, options.deals, compiled(), random))
    print(_census(list(puzzles.values())))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    mining = commands.add_parser("mine", help="add the puzzles found in a range of seeds")
    mining.add_argument("start", type=int)
    mining.add_argument("stop", type=int)
    mining.add_argument("--shelf", type=int, default=52, help="for a player count and difficulty")
    commands.add_parser("prune", help="drop the puzzles that the coach no longer agrees with")
    auditing = commands.add_parser("audit", help="play out a sample again")
    auditing.add_argument("--puzzles", type=int, default=100)
    auditing.add_argument("--deals", type=int, default=48, help="of the hidden cards, for each")
    auditing.add_argument("--seed", type=int, default=1)
    return parser


def _write(puzzles: dict[str, Puzzle]) -> None:
    lines = "".join(f"{to_line(puzzles[name])}\n" for name in sorted(puzzles))
    collection.FILE.write_text(lines, encoding="utf-8", newline="\n")


def _census(puzzles: list[Puzzle]) -> str:
    counts = (
        Counter(f"{puzzle.view.public.players} players" for puzzle in puzzles),
        Counter(str(puzzle.label.difficulty) for puzzle in puzzles),
        Counter(str(theme) for puzzle in puzzles for theme in puzzle.label.themes),
    )
    rows = [", ".join(f"{name}: {n}" for name, n in sorted(each.items())) for each in counts]
    return "\n".join([f"{len(puzzles)} puzzles", *rows])


if __name__ == "__main__":
    main()
