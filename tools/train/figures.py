"""Means with their 95% intervals."""

from collections.abc import Sequence

import numpy as np

from tools.train.arrays.records import Array


def overall(samples: Sequence[Array]) -> str:
    """The mean of their means. Each holds independent results."""
    error = 1.96 * np.sqrt(sum(each.var(ddof=1) / len(each) for each in samples)) / len(samples)
    return f"{np.mean([each.mean() for each in samples]):+.2f} ± {error:.2f}"


def by_player_count(samples: Sequence[Array]) -> str:
    return " ".join(f"{each.mean():+.2f}" for each in samples) + f"  {overall(samples)}"
