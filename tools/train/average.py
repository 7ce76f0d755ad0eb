"""Write the mean of several checkpoints of one run, which has less noise than any of them."""

import argparse
from pathlib import Path

import numpy as np

from scout.bots.network import Weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.average", description=__doc__)
    parser.add_argument("checkpoints", type=Path, nargs="+")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()
    read = [Weights.read(path.read_bytes()) for path in options.checkpoints]
    mean = np.mean([np.frombuffer(each.data, "<i2") for each in read], 0).round().astype("<i2")
    options.out.write_bytes(read[0]._replace(data=mean.tobytes()).write())


if __name__ == "__main__":
    main()
