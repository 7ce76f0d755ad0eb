"""The tutorial's script: two short rounds with set hands."""

from typing import NamedTuple

from scout.notation import parse_cards
from scout.rules.deal import Deal
from scout.rules.moves import Decision, Move, Scout, ScoutAndShow, Show
from web.words.text import N_

_HANDS = (
    (
        "9/2 5/3 1/6 3/6 9/4 1/5 4/7",
        "3/1 4/2 9/7 8/1 7/2 6/2 5/2 4/1 1/9",
        "7/3 8/3 2/1 8/4 8/5 8/6 3/9",
    ),
    ("2/6 9/1 9/3 9/5 4/8", "5/1 8/2 1/7 3/6", "6/4 7/4 2/5 4/9"),
)
DEAL = Deal(0, tuple(tuple(parse_cards(hand) for hand in hands) for hands in _HANDS))


class Lesson(NamedTuple):
    text: str
    answer: Decision
    replies: tuple[Move, ...] = ()  # the bots' moves that follow


LESSONS = (
    Lesson(
        N_(
            "You can never reorder your hand, but at the start you may flip all of it. "
            "The lower hand has neighbours that belong together: tap it."
        ),
        True,
    ),
    Lesson(
        N_("Neighbours that rise or fall by one are a run. Tap the bracket under 2 3, then Show."),
        Show(0, 2),
        (Show(0, 2), Show(0, 2)),
    ),
    Lesson(
        N_(
            "Equal numbers are a match, which beats a run of the same size. "
            "Show 6 6: each card you beat is a point."
        ),
        Show(0, 2),
        (Scout("left", False, 7), Show(1, 3)),
    ),
    Lesson(
        N_(
            "You cannot beat 8 8 8, so scout: take an end card, either way up. "
            "Tap the small 6, put it between your 5 and 7, and confirm."
        ),
        Scout("right", True, 2),
        (Show(1, 5), Scout("right", False, 0)),
    ),
    Lesson(
        N_(
            "Once a round you may Scout & Show in one turn. "
            "Take the 8, put it after your 7, tap the bracket under all five, and confirm."
        ),
        ScoutAndShow(Scout("left", False, 4), Show(0, 5)),
        (Show(0, 1), Show(0, 2)),
    ),
    Lesson(
        N_("More cards beat fewer. Show 9 9 9, and see whether anyone can answer."),
        Show(1, 3),
        (Scout("left", False, 0), Scout("left", False, 0)),
    ),
)
ROUND_ENDS = (
    N_(
        "An empty hand ends the round. You score a point for each captured card and for each chip, "
        "earned when others scout your set. Cards still in hand cost a point each."
    ),
    N_(
        "Everyone else could only scout: that is the other way a round ends. "
        "The highest total after the last round wins."
    ),
)
