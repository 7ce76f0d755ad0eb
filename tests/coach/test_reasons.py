"""Each sentence of a hint is read back, and held against its position."""

import re
from random import Random

import pytest

from scout import Scout, ScoutAndShow, Show
from scout.rules.cards import numbers, turn_over
from scout.rules.plan import fewest_shows
from scout.rules.sets import strength
from tests.coach.samples import sets_of, views, winners_after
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


def shows(view, after, *said):
    return said[0] < said[1] and said == tuple(fewest_shows(numbers(v.hand)) for v in (after, view))


CLAIMS = {
    "It wins the game": lambda view, after: winners_after(view, after.log[-1].move) == [view.seat],
    "It ends the round, and you score #": lambda view, after, score: (
        after.public.ending and after.public.scores()[view.seat] == score
    ),
    "The scouted card builds #": builds,
    "It brings # together": joins,
    "# shows would empty your hand, instead of #": shows,
    "# show would empty your hand, instead of #": shows,
    "It captures # card": lambda view, after, n: len(after.log[-1].captured) == n == 1,
    "It captures # cards": lambda view, after, n: len(after.log[-1].captured) == n > 1,
    "Your hand as it is cannot beat the table": lambda view, after: all(
        power(cards) <= power(view.public.table) for cards in sets_of(view.hand)
    ),
    "It saves # for later": saves,
    "It empties the table": lambda view, after: view.public.table and not after.public.table,
    "It leaves a weaker set on the table": lambda view, after: (
        0 < power(after.public.table) < power(view.public.table)
    ),
    "It leaves # to be beaten": lambda view, after, *said: numbers(after.public.table) == said,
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
        for move in random.sample(moves, min(len(moves), 6)) + shows_only:
            for claim, said in sentences(reason(view, move)):
                assert CLAIMS[claim](view, view.after(move), *said), (view, move, claim)
                met.add(claim)
    assert met == set(CLAIMS)


def test_every_reason_for_a_flip_is_true_of_its_hand():
    met = set()
    for view in views()[::5]:
        for flip in (False, True):
            chosen = turn_over(view.hand) if flip else view.hand
            hands = chosen, turn_over(chosen)
            (advice, _), (claim, said) = sentences(reason(view, flip))
            assert advice == ("Flip it" if flip else "Keep it")
            if "would empty" in claim:
                assert said == [fewest_shows(numbers(hand)) for hand in hands]
            elif "best set" in claim:
                one, other = (max(sets_of(hand), key=power) for hand in hands)
                assert power(one) > power(other)
                assert sorted(said) == sorted(numbers(one + other))
            met.add(claim)
    assert len(met) >= 3


@pytest.mark.parametrize(
    ("hand", "table", "move", "untrue"),
    [
        ("1/4 2/4 3/4", "7/1 8/1 9/3", Scout("left", True, 1), "builds"),
        ("1/4 2/4 3/4", "7/1 8/1 9/3", Scout("right", True, 2), "builds"),
        ("9/1 9/2", "6/10 6/2 6/3", Scout("left", True, 0), "builds"),
        ("5/1 5/2 9/1", "5/3 6/3", ScoutAndShow(Scout("left", False, 0), Show(1, 2)), "builds"),
        ("6/1 1/2 2/3 3/5 4/1 4/2 4/3", "9/8", Show(4, 2), "together"),
    ],
)
def test_a_set_that_was_there_already_or_is_no_gain_is_not_a_reason(hand, table, move, untrue):
    view = view_after([f"{table} 10/1", hand, "10/2"], f"show 1-{len(table.split())}")
    assert untrue not in reason(view, move)
