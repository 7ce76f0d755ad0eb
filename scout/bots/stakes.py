"""What a forecast for this round means for the whole game."""

from math import fsum, sqrt

from scout.bots.shortlist import Forecast
from scout.rules.view import View

ROUND_SPREAD = 5.0  # how far a round's lead strays from its forecast at the deal, on average
SOFTNESS = 0.85  # a gap of this many spreads makes winning e times as likely as losing
PER_POINT = 0.006  # so that a game which is as good as won, or lost, is still played properly


def worth(view: View, forecast: Forecast) -> float:
    """The chance of winning the game, if each total strays from its forecast by luck.

    Early on this is much the same as playing for points. Later it minds the nearest rival most,
    takes risks when behind, and ends the last round as soon as that wins.
    """
    *leads, spread = forecast
    players = len(leads)
    rounds_left = players - 1 - view.round
    scale = SOFTNESS * sqrt(rounds_left * ROUND_SPREAD * ROUND_SPREAD + spread * spread + 0.25)
    # Leads add up to zero. Ours is the best trained, so the others' take the correction.
    excess = fsum(leads) / (players - 1)
    odds_against = 0.0
    for after_us in range(1, players):
        banked = view.totals[(view.seat + after_us) % players] - view.totals[view.seat]
        coming = (leads[after_us] - excess - leads[0]) * (players - 1) / players
        odds_against += _exp((banked + coming) / scale)
    return 1 / (1 + odds_against) + PER_POINT * leads[0]


def _exp(x: float) -> float:
    """Close to `math.exp`, whose last digit may differ from one device to another."""
    power = 1 + abs(x) / 16
    for _ in range(4):
        power *= power
    return power if x > 0 else 1 / power
