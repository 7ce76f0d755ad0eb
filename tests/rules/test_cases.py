"""The positions that other implementations of SCOUT have got wrong. Seats are A, B, C, D."""

import pytest

from scout import Game, IllegalMoveError, Reason, record
from scout.notation import parse_cards, parse_move
from scout.rules.cards import deck, turn_over
from scout.rules.position import Position
from scout.rules.sets import kind, sets_in, strength
from tools.harness.games import finished_game

A, B, C, D = range(4)


def start(*hands):
    return Position.start(tuple(map(parse_cards, hands)), A)


def play(position, *moves):
    for move in moves:
        position, _ = position.play(parse_move(move))
    return position


def refusal(position, move):
    assert parse_move(move) not in position.legal_moves()
    with pytest.raises(IllegalMoveError) as caught:
        play(position, move)
    return caught.value.reason


def holding(position, seat, **counts):
    seats = list(position.public.seats)
    seats[seat] = seats[seat]._replace(**counts)
    return position._replace(public=position.public._replace(seats=tuple(seats)))


def digits(text):
    return tuple(map(int, text.split()))


def test_1_turning_a_hand_over_keeps_its_order():
    assert turn_over(parse_cards("7/2 7/4 1/3")) == parse_cards("2/7 4/7 3/1")


def test_2_what_is_a_set():
    hand = digits("4 3 5 6 3 3 2 1")
    found = {hand[start : start + count] for start, count, _ in sets_in(hand) if count > 1}
    assert found == set(map(digits, ["4 3", "5 6", "3 3", "3 2 1", "3 2", "2 1"]))
    assert all(map(kind, found))
    for text in ["3 5", "4 3 5 6", "3 4 3", "10 1"]:
        assert kind(digits(text)) is None
        assert all(count < len(digits(text)) for _, count, _ in sets_in(digits(text)))


@pytest.mark.parametrize(
    ("shown", "table", "beats"),
    [
        ("2 3 4", "8 8", True),
        ("1 1", "9 10", True),
        ("6 5 4", "3 4 5", True),
        ("5 4 3", "3 4 5", False),
        ("4 5", "2 2", False),
    ],
)
def test_3_strength(shown, table, beats):
    assert (strength(digits(shown)) > strength(digits(table))) is beats


def test_4_only_an_end_card_is_scouted():
    position = play(start("3/10 4/8 5/6 1/2", "5/1 7/1 8/1", "9/1"), "show 1-3")
    assert play(position, "scout right turned to 2").hands[B] == parse_cards("5/1 6/5 7/1 8/1")
    middle = set(parse_cards("4/8 8/4"))
    assert not middle & {position.play(move)[1].scouted for move in position.legal_moves()}


def test_5_scout_and_show_need_not_show_the_scouted_card():
    position = play(start("7/1 7/2 1/2", "8/3 2/4", "9/1"), "show 1-2")
    seats = play(position, "scout left to 3 and show 1").public.seats
    assert (seats[B].captured, seats[A].chips) == (1, 1)


def test_6_what_remains_is_judged_as_it_lies():
    position = start("8/1 9/2 1/2", "1/3", "3/5 9/4 10/6", "1/4")
    position = play(position, "show 1-2", "scout left to 1")
    assert refusal(position, "show 1") == refusal(position, "show 2") == Reason.TOO_WEAK
    assert {parse_move("show 3"), parse_move("show 2-3")} <= set(position.legal_moves())


FIVES = ("5/1 5/2 1/2 1/3 1/4 1/6", "2/3", "2/4")


def test_7_the_round_ends_even_if_the_last_scout_empties_the_table():
    position = play(start(*FIVES), "show 1-2", "scout left to 1", "scout left to 1")
    assert position.public.ending == "unbeaten"
    assert position.public.scores()[A] == 2


def test_8_a_table_emptied_sooner_makes_the_next_player_show():
    position = play(start(*FIVES, "2/6"), "show 1-2", "scout left to 1", "scout left to 1")
    assert (position.public.ending, position.public.turn) == (None, D)
    assert position.legal_moves() == [parse_move("show 1")]


def test_9_scout_and_show_counts_as_a_show():
    position = start("5/1 5/2 5/3 1/2", "2/3", "6/1 2/4")
    public = play(position, "show 1-3", "scout left to 1", "scout left to 3 and show 1").public
    assert (public.ending, public.turn, public.seats[A].chips) == (None, A, 2)
    assert [seat.scout_and_show for seat in public.seats] == [True, True, False]


@pytest.mark.parametrize("gap", [1, 2, 3, 4])
def test_10_the_scouted_card_is_shown_alone_from_any_gap(gap):
    position = play(start("3/8 1/3", "1/2 5/6 9/4", "2/4"), "show 1")
    move = f"scout left turned to {gap} and show {gap}"
    assert parse_move(move) in position.legal_moves()
    assert play(position, move).public.table == parse_cards("8/3")


def test_11_scout_and_show_can_empty_a_hand():
    position = play(start("3/8 1/3", "7/1 9/2", "2/4"), "show 1")
    assert play(position, "scout left turned to 2 and show 1-3").public.ending == "emptied"


def test_12_two_players_stuck_after_a_scout():
    position = start("8/1 8/2 8/3 1/2 1/3 1/4 1/5", "2/5 6/4")
    position = holding(holding(position, A, captured=2, chips=2), B, captured=3, chips=1)
    public = play(position, "show 1-3", "scout left to 1").public
    assert (public.ending, public.scores()) == ("unbeaten", (4, 0))


def test_13_two_players_scout_again_and_then_must_show():
    position = play(start("9/1 9/2 1/2", "2/5 6/4"), "show 1-2", *["scout left to 1"] * 2)
    assert [seat.chips for seat in position.public.seats] == [3, 1]
    assert (position.public.ending, position.public.turn) == (None, B)
    assert refusal(position, "scout left to 1") == Reason.EMPTY_TABLE


def test_14_two_players_stuck_after_a_show():
    public = play(holding(start("7/1 1/2", "2/5 6/4"), B, chips=0), "show 1").public
    assert (public.ending, public.penalty(A)) == ("unbeaten", 0)
    position = play(holding(start("7/1 1/2", "2/5 8/4"), B, chips=0), "show 1")
    assert position.legal_moves() == [parse_move("show 2")]
    assert refusal(position, "scout left to 1") == Reason.NO_CHIP


def test_15_two_players_share_one_deck_between_their_rounds():
    rounds = finished_game(2, seed=1).game.rounds
    cards = [card.upright() for played in rounds for hand in played.dealt for card in hand]
    assert sorted(cards) == sorted(deck(2))
    assert len(set(cards)) == 44
    assert (9, 10) not in cards
    assert rounds[1].first == 1 - rounds[0].first


def test_16_totals_add_every_round_and_a_tie_is_shared():
    session = finished_game(3, seed=1)
    rounds = []
    for played, scores in zip(session.game.rounds, [(4, 9, 0), (-2, 0, 1), (7, 0, 2)], strict=True):
        position = played.position
        for seat, (score, was) in enumerate(zip(scores, position.public.scores(), strict=True)):
            position = holding(
                position, seat, chips=position.public.seats[seat].chips + score - was
            )
        rounds.append(played._replace(position=position))
    game = Game(session.game.deal, tuple(rounds))
    assert (game.totals(), game.winners()) == ((9, 9, 3), (A, B))
    assert record.read(record.write(session)).game.totals() == session.game.totals()
