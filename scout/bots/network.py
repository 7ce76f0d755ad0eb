"""A small neural network in whole numbers, so that every device gets the very same result.

It forecasts how each seat's lead will change by the end of the round, and how far off our own
forecast is likely to be. A row of weights is packed into one big integer, a lane to a neuron:
adding two rows is then one operation, which is what makes plain Python fast enough.
"""

import gzip
import struct
from itertools import compress
from operator import mul
from pathlib import Path
from typing import NamedTuple

from scout.bots.inputs import HARD_INPUTS, INPUTS, SLOTS

OUTPUTS = SLOTS + 1  # our lead, each opponent's (see `output`), and the spread
SPREAD = SLOTS
SCALES = (256, 256, 64)  # each layer's weights are stored multiplied by this
ONES = (1, SCALES[0], SCALES[0] * SCALES[1])  # so this is 1.0 on the way into each layer
UNIT = ONES[2] * SCALES[2]  # one point, in the outputs
TOPS = 4  # each player count has a second and a third layer of its own
_LANES = "h" + "iq" * TOPS  # each layer sums in lanes of this `struct` type


class Weights(NamedTuple):
    """A file of weights: gzipped little-endian int16s. The two widths come first, then the layers.

    A layer is a row for each of its inputs, and then a row of biases. `hard`'s file has only
    its own inputs, and one top for all player counts.
    """

    widths: tuple[int, int]
    data: bytes

    @staticmethod
    def read(file: bytes) -> "Weights":
        data = gzip.decompress(file)
        weights = Weights(struct.unpack_from("<2h", data), data[4:])
        sizes = [2 * rows * width for rows, width in weights.shapes()]
        known, lacking = (2 * weights.widths[0] * n for n in (HARD_INPUTS, INPUTS - HARD_INPUTS))
        if len(weights.data) == sum(sizes[:3]) - lacking:
            rows, bias = weights.data[:known], weights.data[known : sizes[0] - lacking]
            top = weights.data[sizes[0] - lacking :]
            return weights._replace(data=rows + bytes(lacking) + bias + top * TOPS)
        if len(weights.data) != sum(sizes):
            raise ValueError("the weights were trained for other inputs")
        return weights

    def write(self) -> bytes:
        return gzip.compress(struct.pack("<2h", *self.widths) + self.data, mtime=0)

    def shapes(self) -> list[tuple[int, int]]:
        first, second = self.widths
        return [(INPUTS + 1, first), *[(first + 1, second), (second + 1, OUTPUTS)] * TOPS]


class Layer(NamedTuple):
    rows: list[int]
    bias: int
    lanes: struct.Struct
    bits: int  # in a lane
    signs: int  # the top bit of every lane


Network = list[Layer]


def shipped(name: str) -> Weights:
    return Weights.read(Path(__file__).with_name(f"{name}.weights").read_bytes())


def unpack(weights: Weights) -> Network:
    layers, at, ones = [], 0, ONES[:1] + ONES[1:] * TOPS
    for (rows, width), lane, one in zip(weights.shapes(), _LANES, ones, strict=True):
        lanes = struct.Struct(f"<{width}{lane}")
        bits = 8 * struct.calcsize(lane)
        signs = int.from_bytes(lanes.pack(*[-1 << bits - 1] * width), "little")
        data = weights.data[at : at + 2 * rows * width]
        at += len(data)
        if lane != "h":
            data = struct.pack(f"<{rows * width}{lane}", *struct.unpack(f"<{rows * width}h", data))
        *packed, bias = [
            (int.from_bytes(data[start : start + lanes.size], "little") ^ signs) - signs
            for start in range(0, len(data), lanes.size)
        ]
        layers.append(Layer(packed, bias * one, lanes, bits, signs))
    return layers


def begin(network: Network, active: list[int]) -> int:
    """The first layer's sum over the inputs that many positions share."""
    first = network[0]
    return sum(map(first.rows.__getitem__, active), first.bias)


def finish(network: Network, begun: int, active: list[int], players: int) -> tuple[int, ...]:
    """The outputs, given the rest of the inputs."""
    layer, total = network[0], sum(map(network[0].rows.__getitem__, active), begun)
    for following in network[2 * players - 3 : 2 * players - 1]:
        values, layer = _live(layer, total), following
        total = sum(map(mul, filter(None, values), compress(layer.rows, values)), layer.bias)
    # Lifting every lane above zero undoes the borrows between them.
    return _lanes(layer, (total + layer.signs) ^ layer.signs)


def _live(layer: Layer, total: int) -> tuple[int, ...]:
    """Each neuron's value, or 0 if that is negative. Most are, and then cost nothing further."""
    lifted = total + layer.signs
    tops = lifted & layer.signs  # of the lanes that are not negative
    return _lanes(layer, lifted & (tops - (tops >> layer.bits - 1)))


def _lanes(layer: Layer, packed: int) -> tuple[int, ...]:
    return layer.lanes.unpack(packed.to_bytes(layer.lanes.size, "little"))


def output(after_us: int, players: int) -> int:
    """Which output is a seat's. Ours is the first, and that of the seat before us is always one."""
    return SLOTS - 1 if after_us == players - 1 else after_us
