"""What a puzzle is about: plain facts about it and its answer, which need no evaluation."""

from collections.abc import Iterable
from enum import StrEnum, auto

from scout.coach.reasons import effects, shape
from scout.course.chapters import Chapter
from scout.rules.cards import numbers
from scout.rules.moves import Decision, Move, Scout, ScoutAndShow, Show
from scout.rules.sets import strength
from scout.rules.turn import legal_shows
from scout.rules.view import View


class Theme(StrEnum):
    """A puzzle's first theme is its main one."""

    FLIP = auto()  # is the way up for the hand
    LAST_ROUND = "last-round"  # is the answer because of the game's score
    FINISH = auto()  # ends the round
    SURVIVE = auto()  # leaves the round open, though another move would end it
    JOIN = auto()  # shows cards from between two groups, which close up into a set
    BUILD = auto()  # makes a new set of three or more with the scouted card
    SPEND = auto()  # is a Scout & Show
    SAVE = auto()  # only scouts, though a Scout & Show, and nothing else, would beat the table
    WAIT = auto()  # only scouts, though the hand beats the table as it is
    HOLD = auto()  # shows, but keeps the strongest set, which could have been shown
    STRIKE = auto()  # shows the strongest set, though a weaker one would do, and keeps cards
    SPLIT = auto()  # shows a part of a set
    FEED = auto()  # leaves a harder set to beat than a like move that is as good for the hand
    LEAD = auto()  # is made on an empty table
    TWO_PLAYERS = "two-players"  # is a move against one rival


CHAPTERS = {  # in the order of the course
    Theme.FLIP: Chapter.FLIP,
    Theme.BUILD: Chapter.BUILD,
    Theme.JOIN: Chapter.JOIN,
    Theme.HOLD: Chapter.HOLD,
    Theme.STRIKE: Chapter.HOLD,
    Theme.SPLIT: Chapter.HOLD,
    Theme.LEAD: Chapter.HOLD,
    Theme.WAIT: Chapter.SCOUT_OR_SHOW,
    Theme.SPEND: Chapter.SPEND,
    Theme.SAVE: Chapter.SPEND,
    Theme.FEED: Chapter.FEED,
    Theme.FINISH: Chapter.ENDING,
    Theme.SURVIVE: Chapter.ENDING,
    Theme.LAST_ROUND: Chapter.LAST_ROUND,
    Theme.TWO_PLAYERS: Chapter.TWO_PLAYERS,
}


def themes(view: View, answers: Iterable[Decision]) -> tuple[Theme, ...]:
    """Those that hold for every one of these decisions."""
    each = [{Theme.FLIP: True} if isinstance(a, bool) else _facts(view, a) for a in answers]
    return tuple(theme for theme in Theme if all(facts.get(theme) for facts in each))


def _facts(view: View, move: Move) -> dict[Theme, bool]:
    does, legal = effects(view, move), view.legal_moves()
    ends = does.final_score is not None
    shows, scouts = isinstance(move, Show), isinstance(move, Scout)
    shown = does.after.log[-1].shown
    powers = {
        strength(numbers(show.cards(view.hand)))
        for show in legal_shows(view.hand, view.public.table)
    }
    # Against one rival with no chip, any show may end the round: that is the rival's secret.
    may_end = ends or (view.public.players == 2 and not view.public.seats[1 - view.seat].chips)
    return {
        Theme.LAST_ROUND: view.round > 0,
        Theme.FINISH: ends,
        Theme.SURVIVE: not may_end and any(view.after(other).public.ending for other in legal),
        Theme.JOIN: bool(does.joined),
        Theme.BUILD: len(does.built) > 2,
        Theme.SPEND: isinstance(move, ScoutAndShow),
        Theme.SAVE: scouts and not powers and any(isinstance(m, ScoutAndShow) for m in legal),
        Theme.WAIT: scouts and does.could_show,
        Theme.HOLD: shows and bool(does.kept),
        Theme.STRIKE: shows and not ends and min(powers) < strength(numbers(shown)) == max(powers),
        Theme.SPLIT: shows and bool(does.broken),
        Theme.FEED: not ends and _hands_on_less(view, move, legal),
        Theme.LEAD: not view.public.table,
        Theme.TWO_PLAYERS: view.public.players == 2,
    }


def _hands_on_less(view: View, move: Move, legal: list[Move]) -> bool:
    after = view.after(move)
    if isinstance(move, ScoutAndShow) or after.public.turn == view.seat:
        return False
    table, left = strength(numbers(after.public.table)), shape(after.hand)
    return any(
        shows <= left.shows and len(best) >= len(left.best)
        for other in (view.after(each) for each in legal if type(each) is type(move))
        if len(other.hand) == len(after.hand) and strength(numbers(other.public.table)) < table
        for shows, best in [shape(other.hand)]
    )
