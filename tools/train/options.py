"""Types for the scripts' arguments."""

import zlib
from argparse import ArgumentTypeError
from pathlib import Path

from scout.bots.network import Weights


def positive(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError(f"must be at least 1, not {text}")
    return int(text)


def weights_file(name: str) -> Weights:
    try:
        return Weights.read(Path(name).read_bytes())
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise ArgumentTypeError(f"cannot read weights from {name}: {error}") from None
