"""Run the benchmarks: all of them, or those named, as in `python -m tools.bench startup`."""

import platform
import sys
import time
from importlib import import_module

BENCHMARKS = (
    "engine",
    "bots",
    "startup",
    "page",
    "online",
    "download",
    "invitation",
    "pairing",
    "club",
)


def main() -> None:
    names = sys.argv[1:] or list(BENCHMARKS)
    if not set(names) <= set(BENCHMARKS):
        raise SystemExit(f"The benchmarks are: {', '.join(BENCHMARKS)}")
    del sys.argv[1:]  # each benchmark reads its own options
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for name in names:
        print(f"\n== {name} ==", flush=True)
        began = time.perf_counter()
        import_module(f"tools.bench.{name}").main()
        print(f"({time.perf_counter() - began:.0f} s)", flush=True)


main()
