"""`scout arena`: plays a match, and prints its result."""

import argparse
import json
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

from scout.arena import run

_OPTIONS = "players", "games", "seed", "jobs", "timeout", "records", "one_round"
_SIGNALS = signal.SIGINT, signal.SIGTERM


def play(args: argparse.Namespace) -> None:
    options = {name: getattr(args, name) for name in _OPTIONS}
    with _interrupted_once(), redirect_stdout(sys.stderr):  # what a bot prints is not the result
        result = run(args.challenger, args.table, *args.more, progress=True, **options)
    print(json.dumps(result.to_json()) if args.json else result)


@contextmanager
def _interrupted_once() -> Iterator[None]:
    """`kill` does as Ctrl-C does, and a second one cannot cut short the stopping of the bots."""

    def interrupt(*_signal: object) -> None:
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    before = {number: signal.signal(number, interrupt) for number in _SIGNALS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
