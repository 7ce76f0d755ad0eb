"""Seats the bots of the first release in our arena: `python release.py CHECKOUT`.

It is that checkout's own engine, on its own Numba build, which makes the same moves sooner.
"""

import sys
from importlib import import_module

if __name__ == "__main__":
    sys.path.insert(0, sys.argv[1])
    import_module("tools.train.compiled").accelerate()
    import_module("scout.protocol").run(sys.stdin, sys.stdout)
