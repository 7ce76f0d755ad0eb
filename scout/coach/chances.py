"""How often each consequence came about in the play-outs of two decisions."""

from collections import Counter
from collections.abc import Iterable, Sequence

from scout.coach.explanation import Consequence, Explanation, Odds

Consequences = set[tuple[Consequence, int]]  # each with the seat that it is about

CLEAR = 0.2  # a smaller difference between two chances may be the luck of the guesses


class Chances:
    """With no play-outs, nothing is likely and nothing differs."""

    def __init__(self, better: Sequence[Consequences] = (), worse: Sequence[Consequences] = ()):
        self._better = Counter(each for came in better for each in came)
        self._worse = Counter(each for came in worse for each in came)
        self._count = len(worse)

    def raised(self, consequence: Consequence, by: float = CLEAR) -> Odds | None:
        """If the better decision makes it likelier by this much, for some seat."""
        return self._widest(consequence, self._better - self._worse, by)

    def lowered(self, consequence: Consequence, by: float = CLEAR) -> Odds | None:
        return self._widest(consequence, self._worse - self._better, by)

    def likely(self, consequence: Consequence, least: float) -> Odds | None:
        """If it is this likely after the worse decision, whatever the better one does."""
        odds = self._widest(consequence, self._worse, least)
        return odds and odds._replace(better=None)

    def _widest(
        self, consequence: Consequence, counts: Counter[tuple[Consequence, int]], least: float
    ) -> Odds | None:
        found = sorted((count, each) for each, count in counts.items() if each[0] is consequence)
        if not found or found[-1][0] < least * self._count:
            return None
        each = found[-1][1]
        return Odds(*each, self._better[each] / self._count, self._worse[each] / self._count)


def difference(odds: Odds | None) -> float:
    return abs(odds.better - odds.worse) if odds and odds.better is not None else 0


def clearest_first(ideas: Iterable[Explanation]) -> list[Explanation]:
    return sorted(ideas, key=lambda each: -difference(each.odds))
