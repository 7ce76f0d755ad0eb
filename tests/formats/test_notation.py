import pytest

from scout import Card, MalformedError, Scout, ScoutAndShow, Show
from scout.notation import format_cards, format_move, parse_cards, parse_move

MOVES = {
    "show 3": Show(2, 1),
    "show 10-12": Show(9, 3),
    "scout right to 1": Scout("right", False, 0),
    "scout left turned to 5 and show 4-6": ScoutAndShow(Scout("left", True, 4), Show(3, 3)),
}


@pytest.mark.parametrize(("text", "move"), MOVES.items())
def test_moves_count_places_from_one(text, move):
    assert format_move(move) == text
    assert parse_move(text) == move
    assert parse_move(text.upper().replace("-", " \N{EN DASH} ").replace(" ", " \t")) == move


def test_cards():
    assert parse_cards(" 7/2\t10 / 1 ") == (Card(7, 2), Card(10, 1))
    assert format_cards((Card(7, 2), Card(10, 1))) == "7/2 10/1"


@pytest.mark.parametrize("text", ["7", "7/7", "0/1", "11/2", "7/2/1", "7/2 x"])
def test_what_is_not_a_card(text):
    with pytest.raises(MalformedError, match="not a card"):
        parse_cards(text)


@pytest.mark.parametrize(
    "text",
    ["", "show", "show 1 2", "scout left", "scout up to 1", "scout left to 1 and", "and show 1"],
)
def test_what_is_not_a_move(text):
    with pytest.raises(MalformedError, match="not a move"):
        parse_move(text)
