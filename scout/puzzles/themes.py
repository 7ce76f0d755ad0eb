"""What a puzzle is about. A theme is a plain fact about its answer, and needs no evaluation."""

from collections.abc import Iterable
from enum import StrEnum, auto

from scout.coach.reasons import effects
from scout.rules.cards import numbers
from scout.rules.moves import Move, Scout, ScoutAndShow, Show
from scout.rules.sets import strength
from scout.rules.turn import legal_shows
from scout.rules.view import View


class Theme(StrEnum):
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
    LEAD = auto()  # is made on an empty table


def themes(view: View, answers: Iterable[Move]) -> tuple[Theme, ...]:
    """Those that hold for every one of these moves."""
    each = [_facts(view, move) for move in answers]
    return tuple(theme for theme in Theme if all(facts[theme] for facts in each))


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
        Theme.LEAD: not view.public.table,
    }
