from random import Random

import pytest

from scout import Game, Scout, ScoutAndShow, Show
from scout.course import rules
from scout.course.chapters import Chapter
from scout.course.sets import count_sets
from scout.course.student import Student
from scout.notation import parse_cards
from scout.rules.cards import PLAYER_COUNTS, turn_over
from scout.rules.public import Public, Seat
from scout.rules.view import View
from web.course.pictures import PICTURES


def pictured(chapter, players=4, rival=9, unused=False, owner=-1, totals=None):
    """The chapter's picture as a position. With `totals`, it is of the last round."""
    table, hand = (parse_cards(cards) if cards else () for cards in PICTURES[chapter][:2])
    chips = 3 if players == 2 else 0
    seats = [Seat((None,) * len(hand), 0, chips, unused)]
    seats += [Seat((None,) * rival, 0, chips, False)] * (players - 1)
    public = Public(tuple(seats), 0, table, owner % players)
    return View(0, hand, public, (), 0, players - 1 if totals else 0, totals or (0,) * players)


def test_a_lone_card_is_a_set_and_a_card_counts_once():
    hands = (), (5,), (3, 3, 4, 5), (3, 4, 3), (10, 1), (2, 9, 4, 1, 6, 10), (7, 7, 8, 3, 4, 5)
    assert [count_sets(hand) for hand in hands] == [0, 1, 2, 2, 2, 6, 3]


def test_the_way_up_with_fewer_sets_wins_and_then_the_higher():
    view = pictured(Chapter.FLIP)
    assert rules.flip(view)
    assert not rules.flip(view._replace(hand=turn_over(view.hand)))
    assert rules.flip(view._replace(hand=parse_cards("1/9 3/6")))


@pytest.mark.parametrize(
    ("chapter", "setting", "move"),
    [
        (Chapter.BUILD, {}, Scout("right", True, 2)),
        (Chapter.JOIN, {}, Show(2, 1)),
        (Chapter.HOLD, {}, Show(4, 1)),
        (Chapter.SCOUT_OR_SHOW, {"rival": 5}, Scout("left", False, 2)),
        (Chapter.SCOUT_OR_SHOW, {"rival": 4}, Show(5, 1)),
        (Chapter.SPEND, {"unused": True}, ScoutAndShow(Scout("left", False, 0), Show(5, 1))),
        (Chapter.FEED, {"rival": 2}, Show(1, 2)),
        (Chapter.FEED, {"rival": 3}, Show(0, 1)),
        (Chapter.LAST_ROUND, {"totals": (0, 30, 0, 0)}, Show(0, 1)),
        (Chapter.LAST_ROUND, {"totals": (0, 9, 0, 0)}, Show(0, 2)),
        (Chapter.TWO_PLAYERS, {"players": 2}, Show(1, 2)),
    ],
)
def test_the_student_plays_each_picture_as_its_caption_says(chapter, setting, move):
    choices = Student().choices(pictured(chapter, **setting))
    assert move in choices
    assert {type(each) for each in choices} == {type(move)}


@pytest.mark.parametrize(
    ("setting", "kind"),
    [({"rival": 7}, Scout), ({"rival": 6}, ScoutAndShow), ({"owner": 1}, ScoutAndShow)],
)
def test_scout_and_show_waits_until_it_is_late_or_a_scout_would_end_the_round(setting, kind):
    view = pictured(Chapter.ENDING, unused=True, **setting)
    assert {type(move) for move in Student().choices(view)} == {kind}


@pytest.mark.parametrize(
    ("hand", "move"), [("8/1 8/3 8/6 2/9 5/1 6/2 4/3", Show(5, 1)), ("8/1 8/3 8/6 2/9", Show(0, 3))]
)
def test_a_small_set_may_be_split_but_the_biggest_is_shown_whole(hand, move):
    view = pictured(Chapter.HOLD)._replace(hand=parse_cards(hand))
    assert Student().choices(view) == [move]


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_students_finish_a_round_among_themselves_whatever_they_skipped(players):
    random = Random(players)
    game = Game.new(players, seed=players)
    for seat in range(players):
        game = game.orient(seat, Student().flip(game.view(seat)))
    while not game.round.over:
        student = Student(random.choice([None, *Chapter]))
        game = game.play(student.move(game.view(game.turn), random))
        assert len(game.round.log) < 200
