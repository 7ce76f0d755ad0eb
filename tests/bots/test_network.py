import struct
from pathlib import Path
from random import Random

import pytest

from scout.bots import network
from scout.bots.inputs import INPUTS


@pytest.mark.parametrize("players", [2, 5])
def test_packed_rows_give_the_same_outputs_as_plain_arithmetic(players):
    weights = network.shipped("master")
    numbers = iter(struct.unpack(f"<{len(weights.data) // 2}h", weights.data))
    first, *rest = (
        [[next(numbers) for _ in range(width)] for _ in range(rows)]
        for rows, width in weights.shapes()
    )
    active = Random(1).sample(range(INPUTS), 50)
    values = [sum(lane) for lane in zip(*(first[row] for row in [*active, -1]), strict=True)]
    for rows, one in zip(rest[2 * players - 4 :][:2], network.ONES[1:], strict=True):
        live = [*(max(value, 0) for value in values), one]
        values = [sum(map(int.__mul__, live, lane)) for lane in zip(*rows, strict=True)]
    packed = network.unpack(weights)
    assert (
        list(network.finish(packed, network.begin(packed, active[:9]), active[9:], players))
        == values
    )


def test_weights_for_other_inputs_are_refused():
    weights = network.shipped("hard")
    assert network.Weights.read(weights.write()) == weights
    with pytest.raises(ValueError, match="other inputs"):
        network.Weights.read(weights._replace(data=weights.data[:-2]).write())


def test_the_weights_are_under_two_megabytes():
    files = list(Path(network.__file__).parent.glob("*.weights"))
    assert len(files) == 2
    assert sum(file.stat().st_size for file in files) < 2_000_000
