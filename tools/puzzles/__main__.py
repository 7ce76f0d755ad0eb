"""Adds puzzles, retires those that no longer hold, rates and measures them, and plans the days."""

import argparse
from collections import Counter
from datetime import date
from functools import partial
from random import Random
from statistics import fmean

from scout import elo
from scout.bots import network
from scout.puzzles import collection, days
from scout.puzzles.puzzle import Difficulty, Puzzle, to_line
from scout.puzzles.themes import Theme, themes
from scout.rules.cards import PLAYER_COUNTS
from tools.puzzles import checks, grading, positions, rota
from tools.puzzles.mine import Judges, Shelves, mine
from tools.puzzles.playouts import play_outs
from tools.train.compiled import Compiled, compiled

Puzzles = dict[str, Puzzle]


def main() -> None:
    options = _parser().parse_args()
    puzzles = {name: collection.get(name) for name in collection.labels()}
    judges = Judges(compiled(), Compiled(network.shipped("hard")), partial(play_outs, compiled()))
    match options.command:
        case "mine":
            _mine(puzzles, options, judges)
        case "prune":
            _prune(puzzles, judges)
        case "rate":
            _rate(puzzles, judges)
        case "audit":
            random = Random(options.seed)
            lines = checks.audit(_offered(puzzles), options.deals, compiled(), judges.play, random)
            print(*lines, sep="\n")
        case "plan":
            rotas = rota.extended(days.rotas(), collection.offered(), date.today())
            lines = [f"{days.to_line(each)}\n" for each in rotas]
            days.FILE.write_text("".join(lines), encoding="utf-8", newline="\n")
            print("The new rota starts on", rotas[-1].start)
    print(*_census(puzzles), sep="\n")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    mining = commands.add_parser("mine", help="add the puzzles found in a range of seeds")
    mining.add_argument("start", type=int)
    mining.add_argument("stop", type=int)
    mining.add_argument("--among", choices=("first", "last", "flips"), default="first")
    mining.add_argument("--themes", type=Theme, nargs="+", default=list(Theme))
    mining.add_argument("--players", type=int, nargs="+", default=PLAYER_COUNTS)
    mining.add_argument(
        "--shelf", type=int, default=3, help="for each player count, difficulty and theme"
    )
    commands.add_parser("prune", help="retire the puzzles that the coach doubts")
    commands.add_parser("rate", help="work out every puzzle's rating and themes")
    auditing = commands.add_parser("audit", help="play the puzzles out again")
    auditing.add_argument("--deals", type=int, default=48, help="of the hidden cards, for each")
    auditing.add_argument("--seed", type=int, default=1)
    commands.add_parser("plan", help="make the offered puzzles the daily ones, six weeks from now")
    return parser


def _mine(puzzles: Puzzles, options: argparse.Namespace, judges: Judges) -> None:
    sources: dict[str, positions.Source] = {
        "first": positions.first_rounds,
        "last": positions.LastRounds(),
        "flips": positions.flips,
    }
    counts, seeds = options.players, range(options.start, options.stop)
    games = ((counts[seed % len(counts)], seed) for seed in seeds)
    shelves = Shelves(options.shelf, options.themes, _offered(puzzles))
    for found in mine(games, sources[options.among], shelves, judges):
        puzzles.setdefault(found.label.id, found)
        _write(puzzles)  # at once, so that Ctrl-C loses none


def _prune(puzzles: Puzzles, judges: Judges) -> None:
    doubted = [each for each in _offered(puzzles) if not checks.holds(each, judges.master)]
    for each in doubted:
        puzzles[each.label.id] = each._replace(label=each.label._replace(retired=True))
    print("retired:", *[each.label.id for each in doubted] or ["none"])
    _write(puzzles)


def _rate(puzzles: Puzzles, judges: Judges) -> None:
    solved = {}
    for name, (label, view, answers) in puzzles.items():
        solved[name] = grading.chances(view, answers, judges.hard)
        rated = label._replace(rating=grading.rating(solved[name]), themes=themes(view, answers))
        puzzles[name] = Puzzle(rated, view, answers)
    _write(puzzles)
    for at, solver in enumerate(grading.SOLVERS):
        share = fmean(each[at] for each in solved.values())
        due = fmean(elo.chance(solver.rating, each.label.rating) for each in puzzles.values())
        print(f"The solver rated {solver.rating} solves {share:.0%}; the ratings expect {due:.0%}.")


def _offered(puzzles: Puzzles) -> list[Puzzle]:
    return [each for each in puzzles.values() if not each.label.retired]


def _write(puzzles: Puzzles) -> None:
    lines = "".join(f"{to_line(puzzles[name])}\n" for name in sorted(puzzles))
    collection.FILE.write_text(lines, encoding="utf-8", newline="\n")


def _census(puzzles: Puzzles) -> list[str]:
    offered = _offered(puzzles)
    groups = {"all": offered} | {t: [p for p in offered if t in p.label.themes] for t in Theme}
    lines = [f"{len(offered)} are offered, and {len(puzzles) - len(offered)} retired."]
    for name, group in groups.items():
        levels = Counter(each.label.difficulty for each in group)
        seats = Counter(each.view.public.players for each in group)
        lines.append(
            f"{name}: {', '.join(f'{levels[each]} {each}' for each in Difficulty)}; "
            f"{', '.join(f'{seats[each]} for {each}' for each in PLAYER_COUNTS)}"
        )
    return lines


if __name__ == "__main__":
    main()
