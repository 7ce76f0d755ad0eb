"""The ruling on two sets, and each answer to a question, held against the engine."""

from itertools import product

import pytest

from scout.errors import IllegalMoveError
from scout.notation import parse_cards, parse_move
from scout.rules import standings
from scout.rules.cards import Card, turn_over
from scout.rules.moves import Show
from scout.rules.position import Position
from scout.rules.round import Round
from scout.rules.ruling import ruling
from scout.rules.sets import kind
from scout.rules.turn import check_show, legal_moves
from tests.web.stand_in import Elements
from web.disputes.questions import TOPICS
from web.platform.browser import BrowserError

QUESTIONS = {name: question for topic in TOPICS.values() for name, question in topic.items()}
OTHER, ANOTHER, A_THIRD = "1/6 3/6", "1/10 4/10", "2/9 4/7"


def after(hands, *moves):
    position = Position.start(tuple(map(parse_cards, hands)), 0)
    for move in moves:
        position, _ = position.play(parse_move(move))
    return position


def allowed(hands, *moves):
    """Whether the last move is legal. Those before it must be."""
    position = after(hands, *moves[:-1])
    try:
        position.play(parse_move(moves[-1]))
    except IllegalMoveError:
        return False
    return True


def options(position):
    return legal_moves(position.public, position.hands[position.public.turn])


def flip_some():
    hands = (parse_cards("7/2 7/4 1/3"), parse_cards(OTHER))
    ways = [Round.start(hands, 0).orient(0, flip).orient(1, False) for flip in (False, True)]
    with pytest.raises(IllegalMoveError):
        ways[0].play([Show(0, 1)]).orient(0, True)
    return any(way.position.hands[0] not in (hands[0], turn_over(hands[0])) for way in ways)


def wrap():
    assert not allowed(["3/1 4/1 3/2", OTHER], "show 1-3")
    return allowed(["10/2 1/2", OTHER], "show 1-2")


def direction():
    return allowed(["3/1 4/1 5/1 9/1", "5/2 4/2 3/2", OTHER], "show 1-3", "show 1-3")


def low_pair():
    assert allowed(["10/1 10/2 5/6", "1/4 2/4 3/4", OTHER], "show 1-2", "show 1-3")
    return allowed(["9/1 10/2 5/6", "1/2 1/3", OTHER], "show 1-2", "show 1-2")


def passing():
    start = after(["9/1 5/6", "1/2 1/3", OTHER])
    assert all(isinstance(move, Show) for move in options(start))
    beaten = after(["9/1 9/2 5/6", "1/2 3/4", OTHER], "show 1-2")
    return any(beaten.play(move)[0].hands == beaten.hands for move in options(beaten))


def middle():
    position = after(["3/10 4/8 5/6 1/2", "5/1 7/1 8/1", OTHER], "show 1-3")
    taken = {position.play(move)[1].scouted for move in options(position)} - {None}
    assert taken >= {Card(3, 10), Card(10, 3), Card(5, 6), Card(6, 5)}
    return bool(taken & {Card(4, 8), Card(8, 4)})


def remainder():
    hands, moves = ["8/1 9/2 5/6", OTHER, "3/5 9/4 10/6", ANOTHER], ["show 1-2", "scout left to 1"]
    assert not allowed(hands, *moves, "show 2")
    return allowed(hands, *moves, "show 3")


def use_scouted():
    hands = ["7/1 7/2 5/6", "8/3 2/4", OTHER]
    assert not allowed(hands, "show 1-2", "scout left to 3 and show 2")
    return not allowed(hands, "show 1-2", "scout left to 3 and show 1")


def chip():
    hands = ["5/1 5/2 5/3 9/1", OTHER, "6/2 1/2"]
    public = after(hands, "show 1-3", "scout left to 1", "scout left to 3 and show 1").public
    assert (public.ending, public.turn, public.seats[2].captured) == (None, 0, 1)
    return public.seats[0].chips == 2


def go_out():
    moves = ["show 1", "scout left turned to 2 and show 1-3"]
    return after(["3/8 5/6", "7/1 9/2", OTHER], *moves).public.ending == "emptied"


def scouted_twice(*others):
    hands = ["5/1 5/2 7/1 9/1 7/2 9/3", *others]
    return after(hands, "show 1-2", "scout left to 1", "scout left to 1")


def last_card():
    public = scouted_twice(OTHER, ANOTHER).public
    assert (public.table, public.scores()[0]) == ((), 2)
    return public.ending is not None


def empty_early():
    position = scouted_twice(OTHER, ANOTHER, A_THIRD)
    assert options(position) == [Show(0, 1), Show(1, 1)]
    return position.public.ending is not None


def exemption():
    public = scouted_twice(OTHER, ANOTHER).public
    assert public.penalty(0) == 0
    return public.penalty(2) == 0


def table_cards():
    return after(["5/1 5/2", OTHER, ANOTHER], "show 1-2").public.scores() != (0, -2, -2)


def tie():
    return standings.winners((9, 4, 9)) != (0, 2)


def again():
    public = after(["9/1 9/2 5/6", OTHER], "show 1-2", "scout left to 1").public
    assert [seat.chips for seat in public.seats] == [3, 2]
    return public.turn == 1


def stuck():
    scouts = ["scout left to 1", "scout left to 3", "scout left to 5"]
    public = after(["8/1 8/2 8/3 8/4 8/5 1/2", "2/5 6/4 3/1"], "show 1-5", *scouts).public
    assert public.penalty(0) == 0
    return public.ending is not None


@pytest.mark.parametrize("name", QUESTIONS)
def test_each_answer_is_what_the_engine_does(name):
    assert globals()[name]() is QUESTIONS[name].yes


def test_a_ruling_is_what_the_engine_allows():
    rows = [row for size in (1, 2, 3) for row in product((1, 2, 3, 4, 10), repeat=size)]
    for shown, table in product(rows, [(), *filter(kind, rows)]):
        cards = [tuple(Card(number, 0) for number in row) for row in (shown, table)]
        try:
            check_show(Show(0, len(shown)), len(shown), *cards)
        except IllegalMoveError:
            assert not ruling(shown, table).beats
        else:
            assert ruling(shown, table).beats


@pytest.mark.parametrize(
    ("shown", "table", "said"),
    [
        ("2 3 4", "8 8", "Yes, that beats it. More cards beat fewer"),
        ("1 1", "9 10", "Yes, that beats it. At equal size, a match beats a run"),
        ("4 5", "2 2", "No, it is too weak. At equal size, a match beats a run"),
        ("6 5 4", "3 4 5", "Yes, that beats it. At equal size and kind, the higher"),
        ("5 4 3", "3 4 5", "No, it is too weak. The sets are equally strong"),
        ("10 1", "3", "No, that is not a set."),
        ("3 3 3", "3 5", "The cards on the table are neither"),
        ("1", "", "Yes, it may be shown. On an empty table"),
    ],
)
def test_two_sets_are_tapped_in_and_get_their_rule(open_tab, shown, table, said):
    tab = open_tab()
    tab.act("sheet", "ruling")
    for which, numbers in enumerate([table, shown]):
        tab.act("set", str(which))
        for number in [*numbers.split(), "7"]:
            tab.act("add-card", number)
        tab.act("remove-card")
    assert said in tab.text
    assert said in tab.said[-1]
    tab.act("clear")
    assert "Tap the numbers" in tab.text


def test_the_rules_list_their_sections_and_load_the_questions_when_asked(open_tab):
    tab = open_tab()
    tab.act("sheet", "rules")
    found = Elements(tab.frame.html.partition("<dialog")[2]).found
    headings = [element for element in found if element["tag"] == "h3"]
    assert [int(e["data-jump"]) for e in found if "data-jump" in e] == [*range(len(headings))]
    assert not tab.loaded
    tab.act("sheet", "questions")
    assert all(question.text in tab.text for question in QUESTIONS.values())


def test_a_failed_download_says_so_and_can_be_tried_again(open_tab, monkeypatch):
    async def refuse(_feature):
        raise BrowserError("no network")

    tab = open_tab()
    with monkeypatch.context() as patch:
        patch.setattr(tab, "load", refuse)
        tab.act("sheet", "ruling")
    assert "could not be loaded: no network" in tab.text
    tab.act("sheet", "ruling")
    assert "add-card" in tab.values("data-action")
