"""The share of games that `master` wins against the first release's, `neural` and `hard`."""

import argparse
import sys
from pathlib import Path
from random import Random

from scout import Game
from scout.arena import Entrant, run
from scout.bots import master
from scout.rules.cards import PLAYER_COUNTS
from tools.train.compiled import CompiledMaster

HERE = Path(__file__).parent


def check(bot: CompiledMaster) -> None:
    """The matches are played on compiled code, which must make the moves of the code that ships."""
    for players in PLAYER_COUNTS:
        game = Game.new(players, 0)
        for seat in range(players):
            game = game.orient(seat, False)
        while not game.round.over:
            view = game.view(game.turn)
            move = bot.move(view, Random(0))
            if move != master.move(view, Random(0)):
                raise SystemExit(f"The compiled master moves differently here:\n{view}")
            game = game.play(move)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.strength", description=__doc__)
    parser.add_argument("--release", metavar="CHECKOUT", help="of this project at f834340")
    parser.add_argument("--public", metavar="CHECKOUT", help="of myselph/scout-ai at 97c3694")
    parser.add_argument("--python", default=sys.executable, help="3.12 or later, for --public")
    parser.add_argument("--hard", action="store_true", help="play against our own `hard`")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=101)
    options = parser.parse_args()
    cells: list[tuple[Entrant | str, int]] = [("hard", n) for n in PLAYER_COUNTS if options.hard]
    if options.release:
        rival = Entrant("master", (sys.executable, str(HERE / "release.py"), options.release))
        cells += [(rival, players) for players in PLAYER_COUNTS]
    if options.public:
        rival = Entrant("neural", (options.python, str(HERE / "public.py"), options.public))
        cells += [(rival, players) for players in PLAYER_COUNTS[1:]]
    if not cells:
        parser.error("name a rival, with --release, --public or --hard")
    bot = CompiledMaster()
    check(bot)
    for others, players in cells:
        # The release compiles its code before its first answer.
        match = {"games": options.games, "seed": options.seed, "timeout": 300, "progress": True}
        print(run(bot, others, players=players, **match), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
