"""The tutorial's script: two short rounds with set hands."""

from typing import NamedTuple

from scout.notation import parse_cards
from scout.rules.deal import Deal
from scout.rules.moves import Decision, Move, Scout, ScoutAndShow, Show
from web.words.text import N_

_HANDS = (
    (
        "6/1 2/8 5/1 9/4 3/5 9/7 2/9 4/2",
        "4/1 3/1 4/3 8/1 7/2 6/2 5/2 4/7 1/9",
        "5/7 7/3 8/3 2/1 8/4 8/5 8/6 3/9",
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
        N_(
            "Only a card’s large number counts. On your turn you show a set, or scout. "
            "Even one card is a set: tap your 2, then Show."
        ),
        Show(7, 1),
        (Show(0, 1), Show(0, 1)),
    ),
    Lesson(
        N_(
            "A show must beat the table. Here the higher card wins, and a tie is not enough: your 5"
            " only ties. Show the 8, and capture the card you beat."
        ),
        Show(1, 1),
        (Show(0, 2), Show(0, 2)),
    ),
    Lesson(
        N_(
            "Neighbours that rise or fall by one are a run; equal ones are a match. More cards "
            "beat fewer, and at equal size a match beats any run. Show 1\xa01."
        ),
        Show(0, 2),
        (Scout("left", False, 6), Show(1, 3)),
    ),
    Lesson(
        N_(
            "To scout, take an end card, either way up; the set’s owner gains a chip. "
            "Tap the small 6, put it between your 5 and 7, and confirm."
        ),
        Scout("right", True, 2),
        (Show(0, 5), Scout("right", False, 0)),
    ),
    Lesson(
        N_(
            "After a scout, only what remains has to be beaten. Once a round you may Scout & Show "
            "in one turn: put the 8 after your 7, then show all six."
        ),
        ScoutAndShow(Scout("left", False, 4), Show(0, 6)),
        (Show(0, 1), Scout("left", False, 0)),
    ),
    Lesson(
        N_(
            "The table was scouted empty. Nobody may pass, so you must show, and any set will do. "
            "Show 9\xa09\xa09, and see whether anyone can answer."
        ),
        Show(1, 3),
        (Scout("left", False, 0), Scout("left", False, 0)),
    ),
)
ROUND_ENDS = (
    N_(
        "An empty hand ends the round. Each captured card and each chip is a point, and each card "
        "still in hand costs one. Chips and Scout & Show start afresh every round."
    ),
    N_(
        "If everyone else only scouts after a show, the round ends too, even when they take its "
        "last card. The unbeaten player pays nothing for their hand."
    ),
)
