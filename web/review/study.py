"""From a mistake to the chapter and the puzzles that teach its idea."""

from collections import defaultdict
from typing import assert_never

import htpy as h
from htpy import Node

from scout.coach.chapters import chapter_of_kind
from scout.coach.cost import cost
from scout.coach.skill import Kind, kind
from scout.course.chapters import Chapter
from scout.rules.moves import Decision, ScoutAndShow, Show
from scout.rules.view import View
from web.review.analysis import Analysis
from web.ui.anywhere import GoToChapterPuzzles, GoToCourse
from web.ui.parts import button, labelled
from web.words.chapters import chapter_name
from web.words.text import _


def links(chapter: Chapter) -> Node:
    title = _("Chapter: {title}").format(title=chapter_name(chapter))
    return h.div(".study")[
        button(labelled("book", title), GoToCourse(chapter), "link"),
        button(labelled("puzzle", _("Puzzles on this")), GoToChapterPuzzles(chapter), "link"),
    ]


def weakest(analysis: Analysis) -> Node:
    """The kind of mistake that cost most, as what to do about it. There must be a mistake."""
    mistakes = analysis.mistakes()
    costs: dict[tuple[Kind, str], list[tuple[float, float]]] = defaultdict(list)
    for judged in mistakes:
        (view, played), best = analysis.decided(judged), judged.verdict.best
        costs[kind(view, best, played), advice(view, best, played)].append(cost(judged.verdict))
    worst = max(costs, key=lambda each: [sum(part) for part in zip(*costs[each], strict=True)])
    share = _("This kind of mistake cost the most: {n} of the {all} found.")
    return [
        h.p[h.strong[worst[1]], " ", share.format(n=len(costs[worst]), all=len(mistakes))],
        links(chapter_of_kind(worst[0])),
    ]


def advice(view: View, best: Decision, played: Decision) -> str:
    """What to do about mistakes like this one. A kind can be got wrong in either direction."""
    match which := kind(view, best, played):
        case Kind.FLIP:
            return _("Look at the hand both ways up before you choose.")
        case Kind.ENDING if not isinstance(best, bool) and view.after(best).public.ending:
            return _("Look out for your chance to end the round.")
        case Kind.ENDING:
            return _("Check the scores before you end the round.")
        case Kind.SCOUT_AND_SHOW if not isinstance(played, ScoutAndShow):
            return _("Use your Scout & Show. It is worth nothing once the round is over.")
        case Kind.SCOUT_AND_SHOW if not isinstance(best, ScoutAndShow):
            return _("Save your Scout & Show for a better moment.")
        case Kind.SCOUT_AND_SHOW:
            return _("When you play Scout & Show, try both end cards, both ways up.")
        case Kind.SHOW_OR_SCOUT if isinstance(best, Show):
            return _("Show more often, where you now scout.")
        case Kind.SHOW_OR_SCOUT:
            return _("Scout more often, even when you could show.")
        case Kind.WHICH_SHOW:
            return _("Before you show, look at the hand that you will have left.")
        case Kind.WHICH_SCOUT:
            return _("When you scout, look for the card and the place that make a set.")
        case _:
            assert_never(which)
