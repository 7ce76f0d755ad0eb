"""The network's arithmetic. In whole numbers, its forecasts are the very ones that ship."""

import numpy as np

from scout.bots.forecast import LEAST_SPREAD
from scout.bots.network import ONES, OUTPUTS, SPREAD, UNIT, Weights, output
from tools.train.arrays.jit import inner
from tools.train.arrays.outcome import look, outcome
from tools.train.arrays.play import lead
from tools.train.arrays.records import WIDEST, Array, Inputs, Option, Round, Work

Layers = tuple[Array, Array, Array]  # the last two are by player count; each ends in its biases


def layers(weights: Weights) -> Layers:
    if max(weights.widths) > WIDEST:
        raise ValueError(f"a layer can have {WIDEST} neurons, not {max(weights.widths)}")
    shapes = weights.shapes()
    ends = np.cumsum([rows * width for rows, width in shapes])
    parts = np.split(np.frombuffer(weights.data, "<i2"), ends[:-1])
    first, *tops = (part.reshape(shape) for part, shape in zip(parts, shapes, strict=True))
    return first.copy(), np.array(tops[::2]), np.array(tops[1::2])


@inner
def begin(now: Round, us: int, network: Layers, work: Work) -> None:
    """What all of a seat's options share."""
    look(now, us, work)
    rows = network[0]
    for lane in range(rows.shape[1]):
        work.begun[lane] = rows[-1, lane]
    _add_rows(rows, work.settled, work.begun)


@inner
def foresee(now: Round, option: Option, network: Layers, work: Work) -> None:
    """After `begin`. Fills in the option's forecast."""
    outcome(now, option, work)
    _finish(network, now.players - 2, work)
    after, change = work.after, work.outputs
    for seat in range(now.players):
        option.leads[seat] = lead(after, (work.us + seat) % now.players)
    option.going_on, option.spread = option.leads[0] + change[0] / UNIT, 0.0
    if not after.over:
        for seat in range(now.players):
            option.leads[seat] += change[output(seat, now.players)] / UNIT
        option.spread = max(change[SPREAD] / UNIT, LEAST_SPREAD)


@inner
def _add_rows(rows: Array, active: Inputs, total: Array) -> None:
    # Four at a time, so that the total is stored less often.
    on, whole = active.on, active.count - active.count % 4
    for at in range(0, whole, 4):
        a, b, c, d = on[at], on[at + 1], on[at + 2], on[at + 3]
        for lane in range(rows.shape[1]):
            total[lane] += rows[a, lane] + rows[b, lane] + rows[c, lane] + rows[d, lane]
    for at in range(whole, active.count):
        a = on[at]
        for lane in range(rows.shape[1]):
            total[lane] += rows[a, lane]


@inner
def _finish(network: Layers, top: int, work: Work) -> None:
    first, second, third = network
    values, live, total = work.first, work.live, work.second
    for lane in range(first.shape[1]):
        values[lane] = work.begun[lane]
    _add_rows(first, work.active, values)
    # Listing the live neurons first spares the processor a branch that it cannot predict.
    count = 0
    for lane in range(first.shape[1]):
        live[count] = lane
        count += values[lane] > 0
    for lane in range(second.shape[2]):
        total[lane] = second[top, -1, lane] * ONES[1]
    for at in range(0, count - 3, 4):
        a, b, c, d = live[at], live[at + 1], live[at + 2], live[at + 3]
        w, x, y, z = values[a], values[b], values[c], values[d]
        for lane in range(second.shape[2]):
            total[lane] += (
                w * second[top, a, lane]
                + x * second[top, b, lane]
                + y * second[top, c, lane]
                + z * second[top, d, lane]
            )
    for at in range(count - count % 4, count):
        a = live[at]
        w = values[a]
        for lane in range(second.shape[2]):
            total[lane] += w * second[top, a, lane]
    for lane in range(OUTPUTS):
        whole = third[top, -1, lane] * ONES[2]
        for index in range(second.shape[2]):
            whole += max(total[index], 0) * third[top, index, lane]
        work.outputs[lane] = whole
