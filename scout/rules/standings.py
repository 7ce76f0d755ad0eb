"""How the seats stand against each other, given a number of points for each."""

from collections.abc import Sequence


def lead(points: Sequence[float], seat: int) -> float:
    """The seat's points, less the mean of the others'."""
    return points[seat] - (sum(points) - points[seat]) / (len(points) - 1)


def winners(totals: Sequence[int]) -> tuple[int, ...]:
    """The seats with the highest total: a tie is shared."""
    best = max(totals)
    return tuple([seat for seat, total in enumerate(totals) if total == best])


def rank(points: Sequence[int], seat: int) -> int:
    """From 1. Seats with equal points share the better rank."""
    return 1 + sum([other > points[seat] for other in points])


def totals(scores: Sequence[Sequence[int]], players: int) -> tuple[int, ...]:
    """Each seat's sum over these rounds."""
    return tuple([sum([row[seat] for row in scores]) for seat in range(players)])
