"""How functions are handed to Numba."""

from pathlib import Path
from zlib import crc32

import numba
from numba.extending import register_jitable

from scout.bots import belief, hand, inputs, lookahead, network, win_chance

# Numba's cache notices a change only in the entry's own file, so each state of the sources gets
# a cache of its own.
_ROOT = Path(__file__).parents[3]
_SOURCES = sorted(
    path
    for folder in ("scout/rules", "scout/bots", "tools/train/arrays")
    for path in (_ROOT / folder).glob("*.py")
)
_VERSION = crc32(b"".join(path.read_bytes() for path in _SOURCES))
numba.config.CACHE_DIR = str(Path(__file__).with_name("__pycache__") / f"{_VERSION:x}")

entry = numba.njit(cache=True, nogil=True)  # for what Python calls
inner = register_jitable  # for what only compiled code calls, which compiles sooner

# Arithmetic on single numbers needs no copy.
for _function in (
    *(inputs.on, inputs.rank, inputs.margin, inputs.slot, hand.set_strength, network.output),
    *(lookahead.effort, win_chance.scale, win_chance.exp, belief.size_class),
):
    inner(_function)
