"""What a forecast for this round means for the whole game."""

from scout.bots.win_chance import PER_POINT, Value, exp, scale
from tools.train.arrays.jit import inner
from tools.train.arrays.play import lead
from tools.train.arrays.records import Option, Round


@inner
def worth(value: Value) -> float:
    return value.win + PER_POINT * value.lead


@inner
def value(now: Round, us: int, forecast: Option, seat: int) -> Value:
    """To `seat`, of a forecast that was made by `us`. Both it and `seat` count from `us`."""
    players, leads, spread = now.players, forecast.leads, forecast.spread
    excess = odds_against = 0.0
    for each in range(players):
        excess += leads[each] / (players - 1)
    for after_seat in range(1, players):
        rival = (seat + after_seat) % players
        banked = now.seats[(us + rival) % players].banked - now.seats[(us + seat) % players].banked
        gap = banked + (leads[rival] - excess - leads[seat]) * (players - 1) / players
        if spread or now.rounds_left:
            odds_against += exp(gap / scale(players, now.rounds_left, spread))
        elif gap > 0.5:
            return Value(0.0, leads[seat], spread)
        else:
            odds_against += gap > -0.5
    return Value(1 / (1 + odds_against), leads[seat], spread)


@inner
def settled(now: Round, seat: int, scratch: Option) -> Value:
    """The value of a round that is over."""
    scratch.spread = 0.0
    for each in range(now.players):
        scratch.leads[each] = lead(now, (now.turn + each) % now.players)
    return value(now, now.turn, scratch, (seat - now.turn) % now.players)
