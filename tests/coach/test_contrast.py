from random import Random

from scout import Scout, ScoutAndShow
from scout.coach.contrast import Contrast, Point, contrast
from scout.rules.cards import numbers, turn_over
from scout.rules.moves import parts
from scout.rules.plan import fewest_shows
from scout.rules.sets import kind, strength
from tests.coach.samples import sets_of, views, winners_after
from tests.positions import view_after


class Result:
    """What a move leads to, worked out without the coach."""

    def __init__(self, view, move):
        after = view.after(move)
        event, scores = after.log[-1], list(after.public.scores())
        self.move, self.over, self.winners = move, after.public.ending, winners_after(view, move)
        self.score = scores.pop(view.seat)
        self.margin = self.score - max(scores)
        self.hand, self.table = numbers(after.hand), numbers(after.public.table)
        self.held = [numbers(cards) for cards in sets_of(after.hand)]
        self.sets = self.held + [numbers(cards) for cards in sets_of(event.shown)]
        self.with_card = [
            numbers(cards)
            for cards in [*sets_of(after.hand), event.shown]
            if event.scouted in cards
        ]
        self.whole = [set(cards) for cards in [*sets_of(after.hand), event.shown]]
        self.captured = len(event.captured)


def is_true(view, found, one, other):
    point, better, worse = found
    old = sets_of(view.hand)
    scouts = [isinstance(result.move, Scout) for result in (one, other)]

    def both(measure):
        return (better, worse) == (measure(one), measure(other)) and better != worse

    def only_made_by_better():
        return kind(better) and better not in other.sets and better not in map(numbers, old)

    return {
        Point.WINS_GAME: lambda: view.seat in one.winners and view.seat not in other.winners,
        Point.LOSES_GAME: lambda: other.over and view.seat not in other.winners and not one.over,
        Point.FINAL_LEAD: lambda: one.over and other.over and both(lambda r: r.margin),
        Point.ENDS_ROUND: lambda: one.over and not other.over and better == one.score,
        Point.ENDS_TOO_SOON: lambda: other.over and not one.over and worse == other.score,
        Point.BUILDS: lambda: better in one.with_card and only_made_by_better(),
        Point.JOINS: lambda: better in one.held and parts(one.move)[1] and only_made_by_better(),
        Point.BREAKS: lambda: (
            worse not in other.sets
            and any(numbers(c) == worse and set(c) <= kept for c in old for kept in one.whole)
        ),
        Point.SPENDS_SCOUT_AND_SHOW: lambda: (
            isinstance(other.move, ScoutAndShow) and not isinstance(one.move, ScoutAndShow)
        ),
        Point.CAPTURES: lambda: both(lambda r: r.captured) and better > worse,
        Point.SHOWS_LEFT: lambda: both(lambda r: fewest_shows(r.hand)) and better < worse,
        Point.CARDS_LEFT: lambda: both(lambda r: len(r.hand)) and better < worse,
        Point.BEST_SET: lambda: (
            better in one.held
            and worse in other.held
            and max(map(strength, one.held)) == strength(better) > strength(worse)
            and max(map(strength, other.held)) == strength(worse)
        ),
        Point.HARDER_TABLE: lambda: (
            both(lambda r: r.table) and strength(better) > strength(worse) and not any(scouts)
        ),
        Point.EASIER_TABLE: lambda: (
            both(lambda r: r.table) and strength(better) < strength(worse) and all(scouts)
        ),
        Point.TABLE: lambda: both(lambda r: r.table),
        Point.HAND: lambda: both(lambda r: r.hand),
    }[point]()


def test_every_kind_of_contrast_is_true_and_about_the_difference():
    random, met = Random(2), set()
    for view in views():
        moves = view.legal_moves()
        some = random.sample(moves, min(len(moves), 3)) + moves[:2]
        for better, worse in zip(some, some[1:] + some[:1], strict=True):
            one, other = Result(view, better), Result(view, worse)
            if (one.hand, one.table) != (other.hand, other.table):
                found = contrast(view, better, worse)
                assert is_true(view, found, one, other), (view, better, worse, found)
                met.add(found.point)
    assert met == set(Point)


def test_a_flip_is_contrasted_with_keeping():
    for view in views()[::9]:
        kept, flipped = numbers(view.hand), numbers(turn_over(view.hand))
        point, better, worse = contrast(view, True, False)
        if point is Point.SHOWS_LEFT:
            assert fewest_shows(flipped) == better < worse == fewest_shows(kept)
        elif point is Point.BEST_SET:
            assert better in map(numbers, sets_of(turn_over(view.hand)))
            assert strength(better) > max(strength(numbers(c)) for c in sets_of(view.hand))
        else:
            assert (point, better, worse) == (Point.HAND, flipped, kept)


def test_two_places_for_one_card_differ_by_the_set_that_one_builds():
    view = view_after(["6/1 6/2 10/1", "4/1 5/1 7/1 2/1", "10/2"], "show 1-2")
    found = contrast(view, Scout("left", False, 2), Scout("left", False, 4))
    assert found == Contrast(Point.BUILDS, (4, 5, 6, 7))
