"""What a decision cost. A review ranks by this, as points mean nothing once a game is decided."""

from scout.coach.decisions import Verdict


def cost(verdict: Verdict) -> tuple[float, float]:
    """The chance of winning that it gave up and, to settle ties, the points."""
    return max(verdict.best_chance - verdict.played_chance, 0.0), verdict.loss


def fall(verdict: Verdict) -> tuple[int, int] | None:
    """The chance with the best move and with this one, in whole per cent, if that shows a fall."""
    best, played = round(100 * verdict.best_chance), round(100 * verdict.played_chance)
    return (best, played) if best > played else None
