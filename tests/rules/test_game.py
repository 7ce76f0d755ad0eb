import pytest

from scout import Game, IllegalMoveError, MalformedError, Reason, Scout, ScoutAndShow, Show
from scout.notation import format_cards
from scout.rules.cards import HAND_SIZE, deck, turn_over
from scout.rules.deal import deal
from tools.harness.games import finished_game, long_round


def reason(action, *args):
    with pytest.raises(IllegalMoveError) as caught:
        action(*args)
    return caught.value.reason


def test_the_shuffle_is_pinned_since_people_share_seeds():
    first, rounds = deal(4, 2027)
    assert first == 0
    assert format_cards(rounds[0][0]) == "4/10 6/2 5/1 10/3 6/5 2/3 1/10 1/8 8/3 8/7 9/8"
    assert format_cards(rounds[3][3]) == "2/4 1/6 6/10 4/8 2/9 5/7 2/6 6/7 10/1 8/6 1/3"


@pytest.mark.parametrize(("players", "cards"), [(3, 36), (4, 44), (5, 45)])
def test_each_round_deals_the_whole_deck(players, cards):
    rounds = deal(players, 1).rounds
    assert len(set(rounds)) == players
    assert len(deck(players)) == cards
    for hands in rounds:
        assert [len(hand) for hand in hands] == [HAND_SIZE[players]] * players
        assert sorted(card.upright() for hand in hands for card in hand) == list(deck(players))


@pytest.mark.parametrize("players", [1, 6])
def test_other_player_counts_are_refused(players):
    with pytest.raises(MalformedError, match="2 to 5"):
        Game.new(players, 1)


def test_everyone_keeps_or_flips_once_before_the_first_move():
    game = Game.new(3, 1).orient(1, True)
    assert game.view(1).hand == turn_over(game.round.dealt[1])
    assert reason(game.play, Show(0, 1)) == Reason.NOT_ORIENTED
    assert reason(game.orient, 1, False) == Reason.ALREADY_ORIENTED


@pytest.mark.parametrize("seat", [-1, 3])
def test_a_seat_that_is_not_at_the_table_is_refused(seat):
    with pytest.raises(MalformedError, match="no seat"):
        Game.new(3, 1).view(seat)
    with pytest.raises(MalformedError, match="no seat"):
        Game.new(3, 1).orient(seat, True)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (Show(-1, 1), Reason.NOT_IN_HAND),
        (Show(0, 0), Reason.NOT_IN_HAND),
        (Show(0, 99), Reason.NOT_IN_HAND),
        (Show(0, 9), Reason.NOT_A_SET),
        (Scout("middle", False, 0), Reason.NO_SUCH_END),
        (Scout("left", False, 99), Reason.NO_SUCH_GAP),
        (ScoutAndShow(Scout("left", False, 0), Show(0, 9)), Reason.NOT_A_SET),
    ],
)
def test_an_illegal_move_gives_its_reason_and_changes_nothing(move, why):
    game = long_round(1).game
    assert reason(game.play, move) == why
    assert game == long_round(1).game


def test_two_players_have_no_scout_and_show():
    move = ScoutAndShow(Scout("left", False, 0), Show(0, 1))
    assert reason(long_round(1, players=2).game.play, move) == Reason.NO_SCOUT_AND_SHOW


def test_rounds_follow_in_order_and_the_start_moves_on():
    game = finished_game(4, seed=2).game
    assert [played.first for played in game.rounds] == [(game.deal.first + n) % 4 for n in range(4)]
    assert reason(Game.new(4, 2).next_round) == Reason.ROUND_NOT_OVER
    assert reason(game.play, Show(0, 1)) == Reason.ROUND_OVER
    assert reason(game.next_round) == Reason.GAME_OVER
    assert game.view(0).totals == game.through(2).totals()


def test_a_view_counts_the_cards_that_it_has_not_seen():
    game = long_round(3).game
    hands, seats = game.round.position.hands, game.round.position.public.seats
    hidden = [
        card.upright()
        for seat in range(1, 5)
        for card, known in zip(hands[seat], seats[seat].hand, strict=True)
        if known is None
    ]
    assert list(game.view(0).unseen()) == sorted(hidden)
