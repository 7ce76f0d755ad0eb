"""The share of games that `master`, or a challenger for its place, wins against other bots."""

import argparse
import sys
from pathlib import Path

from scout.arena import Entrant, run
from scout.arena.python import Code
from scout.rules.cards import PLAYER_COUNTS
from tools.strength.thinker import TO_THE_END, Thinker
from tools.train.compiled import CompiledMaster
from tools.train.options import positive, weights_file

HERE = Path(__file__).parent


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    rivals: list[tuple[Entrant | str | Code, tuple[int, ...]]] = [
        (level, PLAYER_COUNTS) for level in ("medium", "hard") if getattr(options, level)
    ]
    if options.master:
        rivals.append((CompiledMaster(options.master), PLAYER_COUNTS))
    if options.public:
        command = options.python, str(HERE / "public.py"), options.public
        rivals.append((Entrant("neural", command), PLAYER_COUNTS[1:]))
    if not rivals:
        parser.error("name a rival, with --medium, --hard, --master or --public")
    bot = CompiledMaster(options.weights)
    if options.times or options.to_the_end:
        bot = Thinker(options.times or 1, TO_THE_END if options.to_the_end else 1, options.weights)
    # The first move waits for Numba to compile.
    match = {"games": options.games, "seed": options.seed, "jobs": options.jobs, "timeout": 300}
    for rival, counts in rivals:
        for players in (count for count in counts if count in options.players):
            print(run(bot, rival, players=players, progress=True, **match), end="\n\n", flush=True)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m tools.strength", description=__doc__)
    add = parser.add_argument_group("the challenger, by default `master`").add_argument
    add("--weights", type=weights_file, help="in place of those that ship")
    add("--times", type=positive, help="think so many times as long")
    add("--to-the-end", action="store_true", help="look ahead to the end of the round")
    add = parser.add_argument_group("its rivals").add_argument
    add("--medium", action="store_true")
    add("--hard", action="store_true")
    add("--master", type=weights_file, metavar="WEIGHTS", help="`master` with these")
    add("--public", metavar="CHECKOUT", help="`neural`, of myselph/scout-ai at 97c3694")
    add("--python", default=sys.executable, help="3.12 or later, for --public")
    add = parser.add_argument_group("the matches").add_argument
    add("--players", type=int, nargs="+", choices=PLAYER_COUNTS, default=PLAYER_COUNTS)
    add("--games", type=positive, default=600)
    add("--seed", type=int, default=101)
    add("--jobs", type=positive, help="processes; by default one a core")
    return parser


if __name__ == "__main__":
    main()
