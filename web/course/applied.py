"""A chapter's rule as it applies to an exercise.

Exercises are picked so that these sentences are true: see `teaches` in tools/course/exercises.py.
"""

from scout.course.chapters import Chapter
from scout.course.sets import Option, best_set, count_sets
from scout.rules import standings
from scout.rules.cards import numbers, turn_over
from scout.rules.moves import Decision, Scout, Show
from scout.rules.turn import legal_shows
from scout.rules.view import View
from web.words.names import points, row
from web.words.text import _


def applied(chapter: Chapter, view: View, answer: Decision) -> str:
    if isinstance(answer, bool):
        kept, flipped = (count_sets(numbers(hand)) for hand in (view.hand, turn_over(view.hand)))
        words = _("Count the sets: {kept} as dealt, {flipped} flipped.")
        return words.format(kept=kept, flipped=flipped)
    if chapter is Chapter.LAST_ROUND:
        return _of_totals(view.after(answer))
    option, scouted = Option.of(view, answer), view.after(answer).log[-1].scouted
    return _of_move(chapter, view, option).format(
        shown=row(option.shown),
        best=row(best_set(option.left)),
        made=row(option.made),
        number=scouted and scouted.showing,
    )


def _of_move(chapter: Chapter, view: View, option: Option) -> str:
    match chapter, option.move:
        case Chapter.BUILD, _move:
            return _("A card from the table makes {made} in your hand.")
        case Chapter.JOIN, _move:
            return _("Showing {shown} brings {best} together.")
        case Chapter.HOLD, _move:
            return _("Showing {shown} is enough, and keeps {best} for later.")
        case Chapter.SCOUT_OR_SHOW, _move:
            return _("You could show, but a scout grows your biggest set to {best}.")
        case Chapter.SPEND, Scout():
            return _("It is too early for Scout & Show. A plain scout makes {made}.")
        case Chapter.SPEND, _move if legal_shows(view.hand, view.public.table):
            return _("Scout & Show grows your biggest set to {best} while you show {shown}.")
        case Chapter.SPEND, _move:
            return _("A rival is down to six cards or fewer. Use Scout & Show to show {shown}.")
        case Chapter.FEED, _move:
            return _("A rival is nearly out. Your strongest set is {shown}.")
        case Chapter.ENDING, _move if option.left:
            return _("A plain scout would end the round. Showing {shown} keeps it going.")
        case Chapter.ENDING, _move:
            return _("You can go out with {shown}.")
        case _chapter, Show():
            return _("Keep your chips: {shown} beats the table as it is.")
        case _:
            return _("One chip is enough: scout the {number}, and you can beat the rest.")


def _of_totals(after: View) -> str:
    public = after.public
    if not public.ending:
        return _("Add it up: if you end the round now, you lose the game. Play on.")
    totals = list(standings.totals([after.totals, public.scores()], public.players))
    mine = totals.pop(after.seat)
    words = _("Add it up: you can end the round and win, {mine} to {theirs}.")
    return words.format(mine=points(mine), theirs=points(max(totals)))
