import pytest

from scout import Game, Show
from scout.session import NAME_LIMIT, Player, Session, clean_name
from tools.harness.games import finished_game, long_round, seated


def test_people_keep_or_flip_before_bots():
    session = Session(Game.new(2, 1), (Player("", "easy"), Player("Ann")), 0)
    assert session.to_act() == 1
    assert session._replace(game=session.game.orient(1, False)).to_act() == 0


def test_undo_goes_back_to_the_persons_last_move_and_marks_the_game():
    session = long_round(10)
    undone = session.undo()
    assert undone.game.round.log == session.game.round.log[:5]
    assert (undone.to_act(), undone.assisted) == (0, True)


def test_the_same_move_after_an_undo_gets_the_same_bot_seed():
    before = long_round(10)
    played = before._replace(game=before.game.play(Show(0, 1)))
    undone = played.undo()
    assert undone._replace(game=undone.game.play(Show(0, 1))).bot_seed() == played.bot_seed()
    assert before.bot_seed() != played.bot_seed()


def test_undo_reaches_the_first_flip_through_every_round():
    session = finished_game(3, seed=1)
    while session.can_undo():
        session = session.undo()
        assert session.to_act() == 0
    assert len(session.game.rounds) == 1
    assert session.game.round.flips[0] is None


def test_there_is_nothing_to_undo_at_the_start():
    session = seated(Game.new(3, 1))
    assert session.undo() == session


def test_friends_cannot_go_back_into_a_round_whose_hands_were_opened():
    assert not finished_game(2, seed=1)._replace(players=(Player("A"), Player("B"))).can_undo()


def test_a_name_is_one_short_line():
    assert clean_name("  Ann\n\tLee\x00 ") == "Ann Lee"
    assert len(clean_name("x" * 100)) == NAME_LIMIT


ENGLAND = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"


@pytest.mark.parametrize(
    "character", ["👨\u200d👩\u200d👧", "👍🏽", "🇱🇹", "❤\ufe0f", "e\u0301", ENGLAND]
)
def test_a_long_name_is_cut_between_characters(character):
    for letters in range(NAME_LIMIT + 1):
        fitting = (NAME_LIMIT - letters) // len(character)
        assert clean_name("x" * letters + character * 20) == "x" * letters + character * fitting


def test_a_name_that_was_stored_cut_in_two_stays_as_it_is():
    stored = "x" * 22 + "👨\u200d"
    assert clean_name(stored) == stored
