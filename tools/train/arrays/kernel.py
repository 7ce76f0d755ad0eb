"""Runs a function once for each of many items: on a GPU's threads, or one after another."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np

from tools.train.arrays.jit import entry, inner
from tools.train.arrays.records import SMALL_WORK, Array

THREADS = 128  # in a block


class Kernel:
    """The function takes the item's index, scratch space, and then the arguments of the launch."""

    def __init__(self, function: Callable[..., None]) -> None:
        self._function = function = inner(function)
        self._on_gpu: Any = None

        @entry
        def on_cpu(count: int, space: Array, arguments: tuple[Any, ...]) -> None:
            for index in range(count):
                function(index, space[0], *arguments)

        self._on_cpu = on_cpu

    def on_cpu(self, count: int, *arguments: object) -> None:
        self._on_cpu(count, np.zeros(1, SMALL_WORK), arguments)

    def on_gpu(self, count: int, *arguments: object) -> None:
        self._on_gpu = self._on_gpu or _for_gpu(self._function)
        self._on_gpu[-(-count // THREADS), THREADS](count, arguments)


def _for_gpu(function: Callable[..., None]) -> Any:
    from numba import cuda

    scratch = numba.from_dtype(SMALL_WORK)

    @cuda.jit
    def on_gpu(count: int, arguments: tuple[Any, ...]) -> None:
        index, space = cuda.grid(1), cuda.local.array(1, scratch, alignment=8)
        if index < count:
            function(index, space[0], *arguments)

    return on_gpu
