"""What a forecast for this round means for the whole game."""

from math import fsum, sqrt

from scout.bots.shortlist import Forecast
from scout.rules.standings import totals, winners
from scout.rules.view import View

ROUND_SPREAD = 5.0  # how far a round's lead strays from its forecast at the deal, on average
SOFTNESS = 0.85  # a gap of this many spreads makes winning e times as likely as losing
PER_POINT = 0.006  # so that a game which is as good as won, or lost, is still played properly


def chance(view: View, forecast: Forecast) -> float:
    """The chance of winning the game, if each total strays from its forecast by luck.

    Early on this is much the same as playing for points. Later it minds the nearest rival most,
    takes risks when behind, and ends the last round as soon as that wins.
    """
    *leads, spread = forecast
    players = len(leads)
    rounds_left = players - 1 - view.round
    if not spread and not rounds_left:
        return _share(view, leads)
    scale = _scale(rounds_left, spread)
    # Leads add up to zero. Ours is the best trained, so the others' take the correction.
    excess = fsum(leads) / (players - 1)
    odds_against = 0.0
    for after_us in range(1, players):
        banked = view.totals[(view.seat + after_us) % players] - view.totals[view.seat]
        coming = (leads[after_us] - excess - leads[0]) * (players - 1) / players
        odds_against += _exp((banked + coming) / scale)
    return 1 / (1 + odds_against)


def per_point(view: View, win: float, spread: float) -> float:
    """What one more point of lead is worth."""
    return win * (1 - win) / _scale(view.public.players - 1 - view.round, spread) + PER_POINT


def _scale(rounds_left: int, spread: float) -> float:
    return SOFTNESS * sqrt(rounds_left * ROUND_SPREAD * ROUND_SPREAD + spread * spread + 0.25)


def _share(view: View, leads: list[float]) -> float:
    """Of a game that is over. Leads differ by the same as scores do, but for a factor."""
    players = len(leads)
    banked = (view.totals * 2)[view.seat : view.seat + players]
    gaps = [round((lead - leads[0]) * (players - 1) / players) for lead in leads]
    best = winners(totals([banked, gaps], players))
    return (0 in best) / len(best)


def _exp(x: float) -> float:
    """Close to `math.exp`, whose last digit may differ from one device to another."""
    power = 1 + abs(x) / 16
    for _ in range(4):
        power *= power
    return power if x > 0 else 1 / power
