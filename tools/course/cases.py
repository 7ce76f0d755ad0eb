"""For each chapter: whether a decision is a case for its figure, and whether it went by the rule.

None means that it is no case. The sentences in web/course/texts.py say what is counted here.
"""

from typing import assert_never

from scout.bots.sure_results import last_round
from scout.course import rules
from scout.course.chapters import Chapter
from scout.course.sets import Option, biggest, count_sets, shortest_rival
from scout.rules.cards import numbers, turn_over
from scout.rules.moves import Decision, Scout, ScoutAndShow, Show
from scout.rules.sets import strength
from scout.rules.view import View

WORTH_KEEPING = 3  # cards in a set


def by_rule(view: View, decision: Decision) -> dict[Chapter, bool]:
    """For each chapter of which this is a case."""
    if isinstance(decision, bool):
        kept, flipped = (count_sets(numbers(hand)) for hand in (view.hand, turn_over(view.hand)))
        return {} if kept == flipped else {Chapter.FLIP: decision == (flipped < kept)}
    options = [Option.of(view, move) for move in view.legal_moves()]
    made = Option.of(view, decision)
    found = {chapter: of_move(chapter, view, options, made) for chapter in Chapter}
    return {chapter: each for chapter, each in found.items() if each is not None}


def closes_gap(option: Option) -> bool:
    """Whether the cards on the two sides of a show come together as a set."""
    show = option.move
    if not (isinstance(show, Show) and 0 < show.start < len(option.left)):
        return False
    return abs(option.left[show.start - 1] - option.left[show.start]) <= 1


def of_move(chapter: Chapter, view: View, options: list[Option], made: Option) -> bool | None:
    shows = [o for o in options if isinstance(o.move, Show)]
    scouts = [o for o in options if isinstance(o.move, Scout)]
    plain, size = isinstance(made.move, Show), biggest(numbers(view.hand))
    match chapter:
        case Chapter.FLIP:
            return None
        case Chapter.BUILD:
            return len(made.made) > 1 if isinstance(made.move, Scout) else None
        case Chapter.JOIN:
            gaps = {closes_gap(o) for o in shows if o.whole and biggest(o.left) >= size}
            kept = plain and made.whole and biggest(made.left) >= size
            return closes_gap(made) if kept and len(gaps) == 2 else None
        case Chapter.HOLD:
            keeps = {biggest(o.left) >= size for o in shows}
            choice = plain and size >= WORTH_KEEPING and len(keeps) == 2
            return biggest(made.left) >= size if choice else None
        case Chapter.SCOUT_OR_SHOW:
            if not shows or view.public.players == 2:
                return None
            return None if rules.scout_or_show(view, shows + scouts)[0].shown else not plain
        case Chapter.SPEND:
            both = any(isinstance(o.move, ScoutAndShow) for o in options)
            if shows or not both:
                return None
            return isinstance(made.move, ScoutAndShow) == (shortest_rival(view) <= rules.LATE)
        case Chapter.FEED:
            powers = {strength(o.shown) for o in shows if o.whole}
            choice = plain and len(powers) > 1 and shortest_rival(view) <= rules.NEARLY_OUT
            return strength(made.shown) == max(powers) if choice else None
        case Chapter.ENDING:
            last = (view.seat + 1) % view.public.players == view.public.owner
            choice = last and view.public.players > 2 and 0 < len(scouts) < len(options)
            return bool(made.shown) if choice else None
        case Chapter.LAST_ROUND:
            if not last_round(view):
                return None
            results = {rules.result(view, o) for o in options}
            return rules.result(view, made) >= 0 if min(results) < 0 <= max(results) else None
        case Chapter.TWO_PLAYERS:
            begins = view.public.players == 2 and bool(view.log) and view.log[-1].seat != view.seat
            return plain if begins and shows and scouts else None
        case _:
            assert_never(chapter)
