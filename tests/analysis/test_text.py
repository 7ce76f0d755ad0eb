"""A position's text and link: as written, as typed, and as damaged."""

from random import Random

import pytest

from scout import Card, ScoutError, link
from scout.analysis import text
from scout.analysis.board import Board, Counts
from scout.analysis.faults import BoardError, Fault
from scout.record import RecordError
from tests.analysis.views import views

PLAIN = "hand 7/2 7 1 10 table 8/1 9 players 5"
FULL = "hand 7/2 7 table 8 9 by 2 others 5 ? captured 1 2 3 chips 0 4 0 used 1 3 players 3"


def test_every_part():
    seats = Counts(None, 1, 0, False), Counts(5, 2, 4, True), Counts(None, 3, 0, False)
    board = Board((Card(7, 2), Card(7, 0)), (Card(8, 0), Card(9, 0)), 1, seats)
    assert (text.read(FULL), text.write(board)) == (board, FULL)


@pytest.mark.parametrize(
    "typed",
    [
        "7/2 7 1 10 vs 8/1 9, 5 players",
        "5 players: 7/2 7 1 10 table 8/1 9",
        "My hand: 7/2, 7, 1, 10.\r\nOn the table: 8/1, 9\r\nPlayers: 5\r\n",
        "\ufeffplayers=5; table=[8|1 9]; hand=[7|2 7/? 1 10]",
        "- Hand 7(2) 7 1 10\n- Table 8/1 9 shown by player 5\n- 5 players",
        "hand ７／２　７ １ １０ table ۸/۱ ۹ players\u00a05",
        "hand 7/2 7 1 10 table 8/1 9 others ? ? ? ?",
        "Look: <https://example.org/#analysis=hand_7.2_7_1_\n> 10_table_8.1_9_players_5> 2nd try",
    ],
)
def test_it_is_read_as_people_type_it(typed):
    assert text.write(text.read(typed)) == PLAIN
    assert link.like_position(typed) or link.fragment(typed)


@pytest.mark.parametrize(
    ("typed", "fault", "what", "at"),
    [
        ("7/2 3 table 2/7", Fault.TWICE, "2/7", 2),
        ("4 7/7", Fault.NOT_A_CARD, "7/7", 1),
        ("4 11", Fault.NOT_A_CARD, "11", None),
        ("3-4 5", Fault.NOT_A_CARD, "3-4", None),
        ("4 10 players 3", Fault.NOT_IN_DECK, "10", 1),
        ("10/9", Fault.NOT_IN_DECK, "10/9", 0),
        ("9 " * 9, Fault.ONE_TOO_MANY, "9", 8),
        ("1 " * 9 + "2 " * 9, Fault.ONE_TOO_MANY, "2", 17),  # only one can be the 1/2
        ("4 table 3 4 3", Fault.NOT_A_SET, "3 4 3", 3),
        ("4 4 others 11 11 11 captured 0 0 5 5", Fault.TOO_MANY_CARDS, "44", None),
        ("4 others 0 3", Fault.EMPTY_HAND, "2", None),
        ("table 4", Fault.NO_HAND, "1", None),
        ("4 chips 4 0", Fault.BAD_NUMBERS, "chips 4 0", None),
        ("4 others 3 3 players 4", Fault.BAD_NUMBERS, "others 3 3", None),
        ("1 2 / 8 9", Fault.UNREADABLE, "/", None),
        ("1 2 | 8 9", Fault.UNREADABLE, "|", None),
        ("4 hand 5", Fault.SAID_TWICE, "hand", None),
        ("4 tabel 5", Fault.UNREADABLE, "tabel", None),
        ("4 " * 501, Fault.TOO_LONG, "1000", None),
    ],
)
def test_what_is_refused_names_its_cause(typed, fault, what, at):
    with pytest.raises(BoardError) as refused:
        text.read(typed)
    assert (refused.value.fault, refused.value.what, refused.value.at) == (fault, what, at)


def test_what_could_be_read_in_two_ways():
    assert text.read("4 players: 3 table 2") == text.read("3 table 2 players 4")
    assert text.read("7 / 2 3 /4") == text.read("7/2 3/4")


def test_any_position_of_a_game_survives_its_text_and_its_link():
    for view in views(every_seat=True)[::3]:
        board = Board.of(view)
        assert text.read(text.write(board)) == text.read(text.fragment(board)) == board


def test_a_link_that_is_cut_short_is_never_another_position():
    whole = text.fragment(text.read(FULL))
    for end in range(len("#analysis="), len(whole)):
        with pytest.raises(RecordError):
            text.read(whole[:end])


def test_damaged_text_is_refused_or_is_a_position_that_can_be_written():
    random, read = Random(1), 0
    pieces = [*FULL.split(), *"/?x|(). \n-#%²½٣\0\ud800", "turn", "vs", "0", "99", "9" * 30]
    for _ in range(4000):
        damaged = list(random.choice([PLAIN, FULL, text.fragment(text.parse(FULL))]))
        for _ in range(random.randrange(1, 4)):
            at = random.randrange(len(damaged))
            damaged[at : at + random.randrange(4)] = random.choice(["", *pieces])
        try:
            board = text.read("".join(damaged))
        except ScoutError:
            continue
        assert text.read(text.write(board)) == board
        read += 1
    assert read > 100
