"""The `scout` command. Each subcommand imports what it needs, so that the others start quickly."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from scout.errors import ScoutError
from scout.levels import LEVELS, OPPONENTS
from scout.rules.cards import PLAYER_COUNTS


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    try:
        args.run(args)
    except BrokenPipeError:  # as in `scout review game.txt | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (ScoutError, OSError) as error:
        print(f"scout {args.command}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="scout", description="The card game SCOUT.")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(
        name: str, run: Callable[[argparse.Namespace], None], summary: str
    ) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(run=run)
        return subparser

    play = command("play", _play, "serve the game on this computer, and open it")
    play.add_argument("--port", type=_between(0, 65535), metavar="N")
    play.add_argument("--no-browser", action="store_true", help="only print the address")

    review = command("review", _review, "say what each person's moves in a record lost")
    review.add_argument(
        "file",
        metavar="FILE",
        help="a file that holds a record or a link, a link, or - for standard input",
    )

    advise = command("advise", _advise, "rank the moves in a position")
    advise.add_argument(
        "position",
        nargs="+",
        metavar="POSITION",
        help="such as: 7/2 7 1 4 table 8 9; or a link, a file, or - for standard input",
    )
    advise.add_argument("--moves", type=_between(1, 1000), default=5, help="to list; default: 5")

    arena = command("arena", _arena, "play bots against each other")
    arena.add_argument(
        "challenger",
        help=f"{', '.join(LEVELS)}; an opponent of the tour: {', '.join(OPPONENTS)}; "
        "Python code, as FILE.py, FILE.py:FUNCTION or MODULE:FUNCTION; "
        "or NAME=COMMAND for a program that speaks the engine protocol",
    )
    arena.add_argument("table", help="the bot in the other seats, given in the same way")
    arena.add_argument(
        "more", nargs="*", default=[], help="for a mixed table; the last takes the seats left"
    )
    arena.add_argument(
        "--players", type=int, choices=PLAYER_COUNTS, help="default: 4 for two bots, else one each"
    )
    arena.add_argument("--games", type=_between(1, 10**6), default=200, help="default: 200")
    arena.add_argument("--seed", type=int, default=0, help="default: 0")
    arena.add_argument("--jobs", type=_between(1, 1024), help="default: one for each core")
    arena.add_argument(
        "--timeout",
        type=_between(0.01, 86400),
        default=30,
        help="seconds for a program's answer; default: 30",
    )
    arena.add_argument("--one-round", action="store_true", help="play games of a single round")
    arena.add_argument("--records", metavar="FOLDER", help="write each game there, as a record")
    arena.add_argument("--json", action="store_true", help="print the result as JSON")

    command("engine", _engine, "answer the engine protocol on standard input and output")
    return parser


def _between(low: float, high: float) -> Callable[[str], float]:
    """An option's type: a number of the same type as `low`."""

    def number(text: str) -> float:
        value = type(low)(text)
        if not low <= value <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return value

    return number


def _play(args: argparse.Namespace) -> None:
    from scout.cli.serve import play

    play(args.port, not args.no_browser)


def _review(args: argparse.Namespace) -> None:
    from scout import link
    from scout.cli.report import report

    for line in report(link.read(_text(args.file, link.fragment))):
        print(line, flush=True)


def _advise(args: argparse.Namespace) -> None:
    from scout import link
    from scout.analysis.text import read
    from scout.cli.advise import report

    given = _text(" ".join(args.position), lambda s: link.fragment(s) or link.like_position(s))
    print("\n".join(report(read(given), args.moves)))


def _text(argument: str, is_text: Callable[[str], object]) -> str:
    """The argument itself, or else what is in the file that it names."""
    from scout import record

    if is_text(argument) and not os.path.exists(argument):  # noqa: PTH110 - any length
        return argument
    with sys.stdin.buffer if argument == "-" else Path(argument).open("rb") as file:
        return record.decode(file.read(record.MAX_BYTES + 1))


def _arena(args: argparse.Namespace) -> None:
    from scout.cli.arena import play

    play(args)


def _engine(args: argparse.Namespace) -> None:
    from scout import protocol

    protocol.run(sys.stdin.buffer, sys.stdout)
