"""Why one decision is better than another: the weightiest thing that truly differs between them.

It needs no evaluation, so a screen can ask for it directly.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from scout.coach.reasons import Effects, Shape, effects, shape
from scout.rules.cards import Numbers, numbers, turn_over
from scout.rules.moves import Decision, Move, Scout, ScoutAndShow
from scout.rules.sets import PER_CARD, strength
from scout.rules.view import View


class Point(StrEnum):
    """Each says what a contrast's `better` and `worse` hold."""

    WINS_GAME = auto()  # nothing: the better move wins it at once
    LOSES_GAME = auto()  # nothing: the worse move ends it as a loss
    FINAL_LEAD = auto()  # both end the round: the player's score less the best of the others'
    ENDS_ROUND = auto()  # only the better move does: the player's score
    ENDS_TOO_SOON = auto()  # only the worse move does: the player's score
    BUILDS = auto()  # a set that only the better move makes, with the scouted card
    JOINS = auto()  # a set that only the better move brings together
    BREAKS = auto()  # a set that only the worse move breaks up
    SPENDS_SCOUT_AND_SHOW = auto()  # nothing: only the worse move does
    CAPTURES = auto()  # the cards captured by each; more for the better
    SHOWS_LEFT = auto()  # the shows that would then empty the hand; fewer for the better
    CARDS_LEFT = auto()  # the cards then in the hand; fewer for the better
    BEST_SET = auto()  # the strongest set then in the hand; stronger for the better
    HARDER_TABLE = auto()  # the set that each shows; stronger for the better
    EASIER_TABLE = auto()  # what each scout leaves on the table; weaker for the better
    TABLE = auto()  # what each leaves on the table, if nothing above differs
    HAND = auto()  # the hand that each leaves, as a last resort


class Contrast(NamedTuple):
    point: Point
    better: int | Numbers = ()
    worse: int | Numbers = ()


# A weight is roughly the points that such a difference is worth. It only decides which is told.
Weighed = tuple[float, Contrast]


def contrast(view: View, better: Decision, worse: Decision) -> Contrast:
    """Both must be legal: two moves, or keeping the hand and flipping it."""
    if isinstance(better, bool) or isinstance(worse, bool):
        one, other = (turn_over(view.hand) if flip else view.hand for flip in (better, worse))
        found = [
            *_in_the_hand(shape(one), shape(other)),
            (0.0, Contrast(Point.HAND, numbers(one), numbers(other))),
        ]
    else:
        found = list(_between_moves(view, better, worse))
    return max(found, key=lambda weighed: weighed[0])[1]


def _between_moves(view: View, better: Move, worse: Move) -> Iterator[Weighed]:
    one, other = effects(view, better), effects(view, worse)
    if ending := _at_the_end(view.seat, one, other):
        yield 0, ending
        return
    yield from _in_the_hand(one.left, other.left)
    yield from _in_the_sets(one, other)
    if isinstance(worse, ScoutAndShow) and not isinstance(better, ScoutAndShow):
        yield 2.2, Contrast(Point.SPENDS_SCOUT_AND_SHOW)
    if (more := one.captured - other.captured) > 0:
        yield more + 0.6, Contrast(Point.CAPTURES, one.captured, other.captured)
    hand, other_hand = numbers(one.after.hand), numbers(other.after.hand)
    if (fewer := len(other_hand) - len(hand)) > 0:
        yield 0.4 * fewer, Contrast(Point.CARDS_LEFT, len(hand), len(other_hand))
    table, other_table = numbers(one.after.public.table), numbers(other.after.public.table)
    harder = (strength(table) - strength(other_table)) / PER_CARD
    scouts = [isinstance(move, Scout) for move in (better, worse)]
    if harder > 0 and not any(scouts):
        yield 0.5 + harder, Contrast(Point.HARDER_TABLE, table, other_table)
    if harder < 0 and all(scouts):
        yield 0.1, Contrast(Point.EASIER_TABLE, table, other_table)
    if hand == other_hand and table != other_table:
        yield 0, Contrast(Point.TABLE, table, other_table)
    yield 0, Contrast(Point.HAND, hand, other_hand)


def _at_the_end(seat: int, one: Effects, other: Effects) -> Contrast | None:
    if seat in one.winners and seat not in other.winners:
        return Contrast(Point.WINS_GAME)
    if other.winners and seat not in other.winners and not one.winners:
        return Contrast(Point.LOSES_GAME)
    if one.final_score is None:
        soon = other.final_score
        return None if soon is None else Contrast(Point.ENDS_TOO_SOON, worse=soon)
    if other.final_score is None:
        return Contrast(Point.ENDS_ROUND, one.final_score)
    ahead, other_ahead = _margin(one.after), _margin(other.after)
    return Contrast(Point.FINAL_LEAD, ahead, other_ahead) if ahead > other_ahead else None


def _margin(view: View) -> int:
    scores = list(view.public.scores())
    return scores.pop(view.seat) - max(scores)


def _in_the_hand(one: Shape, other: Shape) -> Iterator[Weighed]:
    if (fewer := other.shows - one.shows) > 0:
        yield 1.2 * fewer, Contrast(Point.SHOWS_LEFT, one.shows, other.shows)
    if other.best and (stronger := strength(one.best) - strength(other.best)) > 0:
        yield 0.2 + 1.3 * stronger / PER_CARD, Contrast(Point.BEST_SET, one.best, other.best)


def _in_the_sets(one: Effects, other: Effects) -> Iterator[Weighed]:
    made = max(strength(other.built), strength(other.joined))
    for point, cards in ((Point.BUILDS, one.built), (Point.JOINS, one.joined)):
        if strength(cards) > made and not _holds(other, cards):
            yield len(cards), Contrast(point, cards)
    if strength(other.broken) > max(strength(one.broken), made) and not _holds(other, other.broken):
        yield len(other.broken) - 0.4, Contrast(Point.BREAKS, worse=other.broken)


def _holds(does: Effects, cards: Numbers) -> bool:
    """Whether these numbers lie together after the move, in the hand or in what it showed."""
    rows = numbers(does.after.hand), numbers(does.after.log[-1].shown)
    return any(row[at : at + len(cards)] == cards for row in rows for at in range(len(row)))
