"""Each sentence of a hint is read back, and held against its position."""

import re
from random import Random

import pytest

from scout import Scout, ScoutAndShow, Show
from scout.rules.cards import numbers, turn_over
from scout.rules.sets import strength
from tests.coach.samples import holds, loose, sets_of, views, winners_after, would_join
from tests.positions import view_after
from web.words.advice import reason


def power(cards):
    return strength(numbers(cards))


def is_new(cards, view):
    old = sets_of(view.hand)
    return numbers(cards) not in map(numbers, old) and all(
        power(cards) > power(each) for each in old if set(each) & set(cards)
    )


def builds(view, after, *said):
    event = after.log[-1]
    return any(
        numbers(cards) == said and event.scouted in cards and is_new(cards, view)
        for cards in [event.shown, *sets_of(after.hand)]
    )


def joins(view, after, *said):
    made = [cards for cards in sets_of(after.hand) if numbers(cards) == said]
    return after.log[-1].shown and any(is_new(cards, view) for cards in made)


def saves(view, after, *said):
    return strength(said) > power(view.public.table) and any(
        numbers(cards) == said and set(cards) <= set(later)
        for cards in sets_of(view.hand)
        for later in sets_of(after.hand)
    )


def can_show(view):
    return any(power(cards) > power(view.public.table) for cards in sets_of(view.hand))


CLAIMS = {
    "It wins the game": lambda view, after: winners_after(view, after.log[-1].move) == [view.seat],
    "It ends the round, and you score #": lambda view, after, score: (
        after.public.ending and after.public.scores()[view.seat] == score
    ),
    "Scout to build a set: #": builds,
    "Show what lies in between: # comes together": joins,
    "Showing # will bring # together": lambda view, after, *said: would_join(after.hand, said),
    "You could show, but your cards will do more later": lambda view, after: (
        can_show(view) and not after.log[-1].shown
    ),
    "Save your Scout & Show for later": lambda view, after: (
        after.public.seats[view.seat].scout_and_show
    ),
    "Spend your Scout & Show before the round ends": lambda view, after: isinstance(
        after.log[-1].move, ScoutAndShow
    ),
    "Then you can beat what is left": lambda view, after: (
        can_show(after) and after.public.turn == view.seat
    ),
    "Your hand as it is cannot beat the table": lambda view, after: not can_show(view),
    "Get ready to go out: you keep only #": lambda view, after, *said: (
        numbers(after.hand) == said and holds(after.hand, said)
    ),
    "Get rid of a loose card while you can": lambda view, after: (
        after.log[-1].shown[0] in loose(view.hand)
    ),
    "Hold on to # for later": saves,
    "Make the others work: they must beat #": lambda view, after, *said: (
        numbers(after.public.table) == said
    ),
    "It captures # card": lambda view, after, n: len(after.log[-1].captured) == n == 1,
    "It captures # cards": lambda view, after, n: len(after.log[-1].captured) == n > 1,
    "With nothing to beat, any set can go": lambda view, after: not after.log[-1].captured,
}


def sentences(text):
    for sentence in text.removesuffix(".").split(". "):
        yield (
            re.sub(r"-?\d+(, \d+)*", "#", sentence),
            list(map(int, re.findall(r"-?\d+", sentence))),
        )


def test_every_kind_of_reason_is_true_of_its_position():
    random, met = Random(1), set()
    for view in views():
        moves = view.legal_moves()
        shows_only = [move for move in moves if isinstance(move, Show)]
        for move in random.sample(moves, min(len(moves), 4)) + shows_only:
            for claim, said in sentences(reason(view, move)):
                assert CLAIMS[claim](view, view.after(move), *said), (view, move, claim)
                met.add(claim)
    assert met == set(CLAIMS)


def test_every_reason_for_a_flip_is_true_of_its_hand():
    met = set()
    for view in views()[::5]:
        for flip in (False, True):
            chosen = turn_over(view.hand) if flip else view.hand
            (advice, _), *reasons = sentences(reason(view, flip))
            assert advice == ("Flip it" if flip else "Keep it")
            for claim, said in reasons:
                if "stronger sets" in claim:
                    assert holds(chosen, tuple(said))
                elif "together" in claim:
                    assert would_join(chosen, tuple(said))
                elif "loose" in claim:
                    assert len(loose(chosen)) < len(loose(turn_over(chosen)))
                met.add(claim)
    assert len(met) == 4


@pytest.mark.parametrize(
    ("hand", "table", "move", "untrue"),
    [
        ("1/4 2/4 3/4", "7/1 8/1 9/3", Scout("left", True, 1), "build a set"),
        ("1/4 2/4 3/4", "7/1 8/1 9/3", Scout("right", True, 2), "build a set"),
        ("9/1 9/2", "6/10 6/2 6/3", Scout("left", True, 0), "build a set"),
        (
            "5/1 5/2 9/1",
            "5/3 6/3",
            ScoutAndShow(Scout("left", False, 0), Show(1, 2)),
            "build a set",
        ),
        ("6/1 1/2 2/3 3/5 4/1 4/2 4/3", "9/8", Show(4, 2), "in between"),
    ],
)
def test_a_set_that_was_there_already_or_is_no_gain_is_not_a_reason(hand, table, move, untrue):
    view = view_after([f"{table} 10/1", hand, "10/2"], f"show 1-{len(table.split())}")
    assert untrue not in reason(view, move)
