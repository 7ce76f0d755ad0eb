from itertools import pairwise
from random import Random

import pytest

from scout import Scout, ScoutAndShow, Show
from scout.notation import parse_cards
from scout.rules.cards import ALL_CARDS
from tests import positions
from web.table.gestures import Gesture
from web.table.layout import Rows, brackets
from web.table.prompts import prompt
from web.table.selection import Selection
from web.ui.actions import Part
from web.words.advice import reason

VIEW = positions.to_beat_a_run().game.view(0)


class Gestures(Part[Gesture]): ...


def after(*gestures, view=VIEW):
    selection = Selection()
    for gesture in gestures:
        selection = selection.after(view, Gestures().action("select", gesture))
    return selection


@pytest.mark.parametrize(
    ("gestures", "move"),
    [
        (["card 3 0", "card 6 0"], Show(3, 4)),
        (["card 6 0", "card 3 0"], Show(3, 4)),
        (["card 3 0", "card 4 0", "card 5 0"], Show(3, 3)),
        (["card 3 0", "card 5 0", "card 0 0"], Show(0, 1)),
        (["card 3 0", "card 3 0"], None),
        (["right 1"], None),
        (["right 1", "card 0 1"], Scout("right", True, 1)),
        (["right 1", "card 1 0"], Scout("right", True, 1)),
        (["right 1", "gap 0", "nudge -1"], Scout("right", True, 0)),
        (["right 1", "gap 0", "drop 2 1"], Scout("right", True, 2)),
        (["right 0", "gap 1", "turn", "left 0"], Scout("left", False, 1)),
        (["right 1", "gap 1", "span 0 3"], ScoutAndShow(Scout("right", True, 1), Show(0, 4))),
        (["right 1", "gap 1", "span 0 3", "nudge 1"], Scout("right", True, 2)),
        (["right 1", "gap 1", "span 0 3", "cancel"], None),
    ],
)
def test_gestures_build_a_move(gestures, move):
    assert after(*gestures).move() == move


def test_without_scout_and_show_a_tap_moves_the_scouted_card():
    view = positions.two_players().game.view(0)
    assert after("left 0", "card 0 0", "card 4 1", view=view).move() == Scout("left", False, 4)


@pytest.mark.parametrize(
    ("gestures", "button", "legal"),
    [
        ([], "Pick cards to show, or scout", False),
        (["span 3 5"], "Show 2, 2, 2, capture 3", True),
        (["span 0 1"], "5, 7 is not a set", False),
        (["span 1 2"], "7, 8 does not beat 3, 4, 5", False),
        (["right 1"], "Tap where the 6 goes in your hand", False),
        (["right 1", "gap 1"], "Scout the 6", True),
        (["right 1", "gap 1", "span 0 3"], "Scout & Show 5, 6, 7, 8, capture 2", True),
    ],
)
def test_the_button_says_what_will_happen(gestures, button, legal):
    assert prompt(VIEW, after(*gestures))[:2] == (button, legal)


def test_the_button_warns_of_a_scout_that_ends_the_round():
    view = positions.about_to_end().game.view(0)
    says = prompt(view, after("left 0", "gap 0", view=view))
    assert says.button == "Scout the 5: ends the round, you score -13"


def test_a_reason_comes_from_the_position():
    assert reason(VIEW, Scout("right", True, 1)).startswith("Scout to build a set: 5, 6, 7, 8. ")
    assert reason(VIEW, Show(3, 4)).startswith("Show what lies in between: 7, 8, 9 comes")


def test_rows_fit_and_no_card_changes_rows_for_a_scouted_one():
    random = Random(1)
    for size in range(1, 45):
        for most in (3, 6, 12):
            rows = Rows.of(tuple(random.sample(ALL_CARDS, size)), most)
            assert all(0 < stop - start <= most for start, stop in rows.spans)
            assert len(rows.spans) == -(-size // most)
            for gap, spot in enumerate(rows.gaps()):
                drawn = [card.row for card in rows.with_card(gap).cards()]
                assert drawn.pop(gap) == spot.row
                assert drawn == [card.row for card in rows.cards()]


def test_a_row_breaks_between_unrelated_cards():
    assert Rows.of(parse_cards("9/1 1/2 3/1 4/1 5/1 6/1 9/2"), 6).starts == (0, 2, 7)


def test_brackets_that_share_a_card_do_not_overlap():
    hand = parse_cards("3/1 4/1 5/1 5/2 4/2 9/1")
    found = brackets(hand, (), Rows.of(hand, 12), singles=True)
    assert [show for show, _ in found] == [Show(0, 3), Show(2, 2), Show(3, 2), Show(5, 1)]
    assert all(a.x + a.width <= b.x and a.width >= 1 for (_, a), (_, b) in pairwise(found))
