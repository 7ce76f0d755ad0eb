"""The ways in which one hand is better than another, the weightiest first."""

from collections import Counter
from collections.abc import Iterator
from math import inf

from scout.coach import hands
from scout.coach.explanation import Explanation, Idea
from scout.coach.reasons import Effects
from scout.rules.cards import Numbers, numbers
from scout.rules.plan import fewest_shows
from scout.rules.sets import PER_CARD, strength

# A weight is roughly the points that such a difference is worth. It only decides which is told.
_Weighed = tuple[float, Explanation]
LEAST = -inf  # for what is told only if nothing else is

STRONGER_SETS = (
    Idea.BUILD,
    Idea.JOIN,
    Idea.KEEP_WHOLE,
    Idea.HOLD,
    Idea.KEEP_STRONGER,
    Idea.FLIP_FOR_SET,
)
_FOR_A_FLIP = {
    Idea.KEEP_STRONGER: Idea.FLIP_FOR_SET,
    Idea.PREPARE_TO_JOIN: Idea.FLIP_TO_JOIN,
    Idea.SHED_LOOSE: Idea.FLIP_FOR_FEWER_LOOSE,
    Idea.KEEP_OPEN_ENDS: Idea.FLIP_FOR_OPEN_ENDS,
}


def of_flips(better: Numbers, worse: Numbers) -> list[Explanation]:
    return [each._replace(idea=_FOR_A_FLIP[each.idea]) for each in _ranked(_gains(better, worse))]


def of_moves(better: Effects, worse: Effects) -> list[Explanation]:
    one, other = numbers(better.after.hand), numbers(worse.after.hand)
    if not one or not other:
        return []
    return [_by_its_cause(each, better, worse) for each in _ranked(_gains(one, other))]


def _ranked(found: Iterator[_Weighed]) -> list[Explanation]:
    return [each for _, each in sorted(found, key=lambda weighed: -weighed[0])]


def _gains(one: Numbers, other: Numbers) -> Iterator[_Weighed]:
    best, other_best = _best_of_its_own(one, other), _best_of_its_own(other, one)
    if (stronger := strength(best) - strength(other_best)) > 0:
        weight = (0.2 + 0.4 * stronger / PER_CARD) * len(best)
        alike = len(other_best) >= min(len(best), 2) and not hands.lies_in(other_best, best)
        yield weight, Explanation(Idea.KEEP_STRONGER, best, other_best if alike else ())
    joins, other_joins = hands.joins(one), {made for made, _ in hands.joins(other)}
    joined, within = next(iter(joins), ((), ()))
    stronger = strength(joined) - max(map(strength, other_joins), default=0)
    if stronger > 0 and not hands.lies_in(joined, other):
        weight = 0.3 * len(joined) + 0.2 * stronger / PER_CARD - 0.2 * len(within) - 0.2
        yield weight, Explanation(Idea.PREPARE_TO_JOIN, joined, within)
    loose, other_loose = hands.loose(one), hands.loose(other)
    if (fewer := len(other_loose) - len(loose)) > 0:
        weight = 0.3 * fewer + 0.3 * (fewest_shows(other) - fewest_shows(one))
        yield weight, Explanation(Idea.SHED_LOOSE, other_loose)
    if (fewer := len(other) - len(one)) > 0:
        yield 0.3 * fewer, Explanation(Idea.SHED_MORE)
    ends, other_ends = hands.open_ends(one), hands.open_ends(other)
    if gained := [number for number, size in ends.items() if size > other_ends.get(number, 0)]:
        weight = 0.15 * (len(ends) - len(other_ends))
        yield weight, Explanation(Idea.KEEP_OPEN_ENDS, tuple(gained))
    for joined, within in joins:
        if joined not in other_joins and not hands.lies_in(joined, other):
            yield LEAST, Explanation(Idea.PREPARE_TO_JOIN, joined, within)


def _best_of_its_own(hand: Numbers, other: Numbers) -> Numbers:
    """The strongest set that is left, once those that both hands hold are put aside."""
    own, theirs = Counter(hands.sets(hand)), Counter(hands.sets(other))
    return max(own - theirs, key=strength, default=())


def _by_its_cause(found: Explanation, better: Effects, worse: Effects) -> Explanation:
    """A stronger set is best told by how the better move got it, or the worse one lost it."""
    cards = found.cards
    if found.idea is not Idea.KEEP_STRONGER:
        return found
    if hands.lies_in(cards, worse.shown):
        return Explanation(Idea.HOLD, cards)
    if cards == better.joined:
        return Explanation(Idea.JOIN, cards, better.shown)
    if cards == better.built:
        return Explanation(Idea.BUILD, cards)
    if cards == worse.broken:
        return Explanation(Idea.KEEP_WHOLE, cards)
    return found
