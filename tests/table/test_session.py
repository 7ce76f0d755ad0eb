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
