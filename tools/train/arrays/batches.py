"""The rules and the inputs for many rounds at once. Each kernel does one round, or one option.

A step is a row of five numbers. A row of inputs comes filled with INPUTS, which stands for none.
"""

from scout.bots.network import output
from scout.bots.step import LEFT, NO_END
from tools.train.arrays import play, shortlist
from tools.train.arrays.forecast import Layers, begin, foresee
from tools.train.arrays.jit import entry, inner
from tools.train.arrays.kernel import Kernel
from tools.train.arrays.outcome import look, outcome, settle
from tools.train.arrays.records import Array, Inputs, Option, Round, Work

WORDS_AT_ONCE = 4  # that one thread sums, in `add_rows`
SIGNS = 0x0000_8000_8000_8000  # of the lanes that can borrow from another, in a word of four


@Kernel
def deal(at: int, work: Work, rounds: Array, players: Array, decks: Array) -> None:
    play.start(rounds[at], players[at], decks[at])


@Kernel
def advance(at: int, work: Work, rounds: Array, steps: Array) -> None:
    work.count = 0
    play.advance(rounds[at], _load(steps[at], work), work)


@Kernel
def note_leads(at: int, work: Work, rounds: Array, seats: Array, leads: Array) -> None:
    _store_leads(rounds[at], seats[at], leads[at])


@Kernel
def note_settled(at: int, work: Work, rounds: Array, settled: Array) -> None:
    look(rounds[at], play.mover(rounds[at]), work)
    settle(rounds[at], work)
    _store_inputs(work.settled, settled[at])


@Kernel
def note_outcomes(
    at: int,
    work: Work,
    rounds: Array,
    owners: Array,
    steps: Array,
    active: Array,
    leads: Array,
    over: Array,
) -> None:
    """`owners` says in which round each step would be made."""
    now, work.count = rounds[owners[at]], 0
    look(now, play.mover(now), work)
    outcome(now, _load(steps[at], work), work)
    _store_inputs(work.active, active[at])
    _store_leads(work.after, work.us, leads[at])
    over[at] = work.after.over


@Kernel
def list_steps(
    at: int, work: Work, rounds: Array, breadth: int, steps: Array, counts: Array
) -> None:
    """All of the shortlist but Scout & Show, for which the scouts must first be rated."""
    now, work.count = rounds[at], 0
    if now.orienting:
        for flip in range(2):
            shortlist.add(work, NO_END, flip, 0, 0, 0)
    else:
        shortlist.add_shows(now, breadth, work)
        for end in range(LEFT, LEFT + shortlist.ends(now)):
            shortlist.add_scouts(now, end, breadth, work)
    counts[at] = _store_steps(work, 0, steps[at])


@Kernel
def list_scouts_and_shows(
    at: int, work: Work, rounds: Array, breadth: int, steps: Array, counts: Array, going_on: Array
) -> None:
    listed, work.count, first = counts[at], 0, 0
    for index in range(listed):
        _load(steps[at, index], work).going_on = going_on[at, index]
    for index in range(listed):
        end = work.options[index].end
        if index + 1 == listed or work.options[index + 1].end != end:
            if end:
                shortlist.add_scouts_and_shows(rounds[at], first, index + 1, breadth, work)
            first = index + 1
    counts[at] = _store_steps(work, listed, steps[at])


@Kernel
def add_rows(
    at: int, work: Work, rows: Array, inputs: Array, starts: Array, owners: Array, sums: Array
) -> None:
    """The first layer, with four neurons to a word. See `scout.bots.network` on lanes.

    Each list's sum begins at its owner's row of `starts`. Several threads share a list.
    """
    apart = rows.shape[1] // WORDS_AT_ONCE
    item, word = divmod(at, apart)
    a = b = c = d = 0
    for place in range(inputs.shape[1]):
        row = inputs[item, place]
        if row == len(rows):
            break
        a += rows[row, word]
        b += rows[row, word + apart]
        c += rows[row, word + 2 * apart]
        d += rows[row, word + 3 * apart]
    for total in (a, b, c, d):
        sums[item, word] = (total + (starts[owners[item], word] ^ SIGNS)) ^ SIGNS
        word += apart


@entry
def foresee_each(
    network: Layers,
    space: Array,
    rounds: Array,
    owners: Array,
    steps: Array,
    leads: Array,
    going_on: Array,
) -> None:
    """The whole network, for the CPU. `owners` is as in `note_outcomes`."""
    work = space[0]
    for at in range(len(steps)):
        now, work.count = rounds[owners[at]], 0
        if not at or owners[at] != owners[at - 1]:
            begin(now, play.mover(now), network, work)
        option = _load(steps[at], work)
        foresee(now, option, network, work)
        going_on[at] = option.going_on
        for after_us in range(now.players):
            leads[at, output(after_us, now.players)] = option.leads[after_us]


@inner
def _load(step: Array, work: Work) -> Option:
    return shortlist.add(work, step[0], step[1], step[2], step[3], step[4])


@inner
def _store_steps(work: Work, first: int, steps: Array) -> int:
    """Returns how many there now are. A freak hand may lose its last ones."""
    stop = min(work.count, len(steps))
    for at in range(first, stop):
        step = work.options[at]
        for field, value in enumerate((step.end, step.flip, step.to, step.start, step.cards)):
            steps[at, field] = value
    return stop


@inner
def _store_inputs(inputs: Inputs, row: Array) -> None:
    for at in range(min(inputs.count, len(row))):
        row[at] = inputs.on[at]


@inner
def _store_leads(now: Round, us: int, leads: Array) -> None:
    """In the order of the network's outputs."""
    for after_us in range(now.players):
        leads[output(after_us, now.players)] = play.lead(now, (us + after_us) % now.players)
