"""What a forecast for this round means for the whole game."""

from math import sqrt
from typing import NamedTuple

from scout.bots.forecast import Forecast
from scout.bots.situation import Facts
from scout.rules.standings import lead
from scout.rules.view import View

PER_POINT = 0.006  # so that a game which is as good as won, or lost, is still played properly

# A gap of one `scale` makes finishing ahead of a rival e times as likely as behind. Its square
# has three parts, here by player count. `tools.train.fit_win_chance` fits them.
PER_ROUND = (13.6, 30.4, 16.0, 8.9)  # for each round still to come
PER_SPREAD = (0.68, 0.56, 0.61, 0.63)  # times the square of this round's spread
AT_LEAST = (0.06, 2.19, 1.69, 1.31)


class Value(NamedTuple):
    win: float  # the chance of winning the game, with a shared win split
    lead: float  # the seat's score for the round, less the mean of the others' scores
    spread: float  # how far the lead will end from that, on average; 0 once the round is over

    @property
    def worth(self) -> float:
        """What to play for: the game, and then points, which count when it is as good as over."""
        return self.win + PER_POINT * self.lead


def value(table: Facts, forecast: Forecast, seat: int = 0) -> Value:
    """The chance of winning, if each total strays from its forecast by luck.

    Early on this is much the same as playing for points. Later it minds the nearest rival most,
    takes risks when behind, and ends the last round as soon as that wins.
    """
    players = len(table.points)
    leads, spread, odds_against = forecast.leads, forecast.spread, 0.0
    unit = scale(players, table.rounds_left, spread)
    for gap in gaps(table.banked, leads, seat):
        if spread or table.rounds_left:
            odds_against += exp(gap / unit)
        elif gap > 0.5:
            return Value(0.0, leads[seat], spread)
        else:
            odds_against += gap > -0.5  # a tie is shared
    return Value(1 / (1 + odds_against), leads[seat], spread)


def settled(table: Facts, seat: int) -> Value:
    """The value of a round that is over."""
    leads = [lead(table.points, each) for each in range(len(table.points))]
    return value(table, Forecast(leads, 0.0, leads[0]), seat)


def gaps(banked: list[int], leads: list[float], seat: int) -> list[float]:
    """How far ahead of the seat each rival is expected to be when the round ends."""
    players, excess = len(banked), 0.0
    for each in range(players):
        excess += leads[each] / (players - 1)
    found = [0.0] * (players - 1)
    for after_us in range(1, players):
        rival = (seat + after_us) % players
        # Leads add up to zero. Ours is the best trained, so the others' take the correction.
        coming = (leads[rival] - excess - leads[seat]) * (players - 1) / players
        found[after_us - 1] = banked[rival] - banked[seat] + coming
    return found


def per_point(view: View, win: float, spread: float) -> float:
    """What one more point of lead is worth."""
    players = view.public.players
    return win * (1 - win) / scale(players, players - 1 - view.round, spread) + PER_POINT


def scale(players: int, rounds_left: int, spread: float) -> float:
    at = players - 2
    return sqrt(PER_ROUND[at] * rounds_left + PER_SPREAD[at] * spread * spread + AT_LEAST[at])


def exp(x: float) -> float:
    """Close to `math.exp`, whose last digit may differ from one device to another."""
    power = 1 + abs(x) / 16
    for _ in range(4):
        power *= power
    return power if x > 0 else 1 / power
