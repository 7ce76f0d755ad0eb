"""The strongest player: a fully trained network, played for the game rather than the round."""

from math import fsum, sqrt
from random import Random

from scout.bots.evaluation import candidates, flip_points
from scout.bots.shortlist import Forecast
from scout.moves import Move, Scout
from scout.view import View

ROUND_SPREAD = 5.0  # how far a round's lead strays from its forecast at the deal, on average
SOFTNESS = 0.85  # a gap of this many spreads makes winning e times as likely as losing
BEAM = (4, 2)  # with two players, how many first and second scouts are followed up


def flip(view: View, random: Random) -> bool:
    points = flip_points(view, "master")
    return points[True] > points[False]


def move(view: View, random: Random) -> Move:
    odds = _plan(view, BEAM if view.public.players == 2 else ())
    return min(odds, key=odds.__getitem__)


def _plan(view: View, beam: tuple[int, ...]) -> dict[Move, float]:
    """The odds against winning after each move. A two-player scout is worth what it leads to."""
    rated = candidates(view, "master")
    odds = {move: odds_against(view, forecast) for move, forecast in rated.items()}
    if not beam:
        return odds
    scouts = sorted((move for move in odds if isinstance(move, Scout)), key=odds.__getitem__)
    for scout in scouts[: beam[0]]:
        after = view.after(scout)
        if not after.public.ending:
            odds[scout] = min(_plan(after, beam[1:]).values())
    for scout in scouts[beam[0] :]:
        del odds[scout]
    return odds


def odds_against(view: View, forecast: Forecast) -> float:
    """The odds against our winning the game, if each total strays from its forecast by chance.

    Early on this is much the same as playing for points. Later it minds the nearest rival most,
    takes risks when behind, and ends the last round as soon as that wins.
    """
    *leads, spread = forecast
    players = len(leads)
    rounds_left = players - 1 - view.round
    scale = SOFTNESS * sqrt(rounds_left * ROUND_SPREAD * ROUND_SPREAD + spread * spread + 0.25)
    # Leads add up to zero. Ours is the best trained, so the others' take the correction.
    excess = fsum(leads) / (players - 1)
    odds = 0.0
    for after_us in range(1, players):
        banked = view.totals[(view.seat + after_us) % players] - view.totals[view.seat]
        coming = (leads[after_us] - excess - leads[0]) * (players - 1) / players
        odds += _exp((banked + coming) / scale)
    return odds


def _exp(x: float) -> float:
    """Close to `math.exp`, whose last digit may differ from one device to another."""
    power = 1 + abs(x) / 16
    for _ in range(4):
        power *= power
    return power if x > 0 else 1 / power
