"""Playing a round forward through the others' replies."""

from scout.bots.lookahead import effort
from scout.bots.shortlist import QUICK
from scout.bots.win_chance import Value
from tools.train.arrays.forecast import Layers
from tools.train.arrays.jit import inner
from tools.train.arrays.play import advance
from tools.train.arrays.records import Round, Work
from tools.train.arrays.shortlist import shortlist
from tools.train.arrays.win_chance import settled, value, worth


@inner
def play_on(now: Round, us: int, network: Layers, laps: int, work: Work) -> tuple[Value, int]:
    """Plays until the turn has come back to us `laps` times. Our value then, and the effort."""
    spent = 0
    while not now.over:
        mover = now.turn
        shortlist(now, network, QUICK, work)
        spent += effort(work.count, now.seats[mover].size)
        chosen, best = 0, value(now, mover, work.options[0], 0)
        for index in range(1, work.count):
            other = value(now, mover, work.options[index], 0)
            if worth(other) > worth(best):
                chosen, best = index, other
        if mover == us and laps <= 0:
            return best, spent
        advance(now, work.options[chosen], work)
        laps -= mover != us and now.turn == us
    return settled(now, us, work.options[0]), spent
