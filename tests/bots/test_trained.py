"""The hard and master bots, and the evaluation under them."""

import struct
from itertools import chain, islice
from random import Random

import pytest

from scout import Game, Scout
from scout.arena.entrants import OwnBot
from scout.arena.referee import play_game
from scout.bots import choose_flip, choose_move, network
from scout.bots.evaluation import flip_points, move_points
from scout.bots.evaluator import trained
from scout.bots.guess import guesses
from scout.bots.hand import draws_to, longest_sets, reaches
from scout.bots.inputs import INPUTS
from scout.bots.lookahead import Work, after_replies
from scout.bots.outcome import outcome, to_move, to_step
from scout.bots.situation import situation
from scout.bots.stakes import chance
from scout.errors import MalformedError
from scout.levels import LEVELS
from scout.notation import parse_cards, parse_move
from scout.rules.cards import ALL_CARDS, PLAYER_COUNTS, Card
from scout.rules.deal import Deal, deal
from scout.rules.sets import sets_in
from tests.positions import view_after
from tools.bench.bots import large_hand


def moments(players, seed):
    """A round of random moves, before each of them."""
    game, random = Game.new(players, seed), Random(seed)
    for seat in range(players):
        game = game.orient(seat, False)
    while not game.round.over and len(game.round.log) < 30:
        yield game
        legal = game.round.position.legal_moves()
        kind = type(random.choice([legal[0], legal[0], *random.choices(legal, k=1)]))
        game = game.play(random.choice([move for move in legal if isinstance(move, kind)]))


def with_other_hidden_cards(game, random):
    """The same moves, from a deal that differs in every card that the seat to move has not seen."""
    unseen = game.view(game.turn).unseen()
    others = iter(random.sample(unseen, len(unseen)))
    hands = tuple(
        tuple(next(others) if card.upright() in unseen else card for card in hand)
        for hand in game.round.dealt
    )
    later = deal(game.players, 99).rounds[1:]
    other = Game.start(Deal(game.round.first, (hands, *later)))
    for seat in range(game.players):
        other = other.orient(seat, False)
    return other.with_round(other.round.play(event.move for event in game.round.log))


def cards_in(anything):
    if isinstance(anything, Card):
        return {anything.upright()}
    return set().union(*map(cards_in, anything)) if isinstance(anything, tuple) else set()


@pytest.mark.parametrize("players", PLAYER_COUNTS)
@pytest.mark.parametrize("level", LEVELS)
def test_a_move_is_the_same_whatever_the_hidden_cards_are(level, players):
    for game in list(moments(players, 1))[:5:2]:
        other, seat = with_other_hidden_cards(game, Random(1)), game.turn
        assert other.round.position.hands != game.round.position.hands
        shown = cards_in(tuple(event.shown for event in game.round.log))
        assert cards_in(game.view(seat)) == cards_in(game.round.dealt[seat]) | shown
        assert choose_move(level, game.view(seat), 7) == choose_move(level, other.view(seat), 7)


@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_deal_with_more_cards_than_its_deck_is_played(level, players):
    cards = Random(1).sample(ALL_CARDS, 45)
    for hands in (
        [cards[seat::players] for seat in range(players)],
        [sorted(cards[players - 1 :]), *([card] for card in cards[: players - 1])],
    ):
        view = view_after([" ".join(map(str, hand)) for hand in hands])
        assert choose_move(level, view, 1) in view.legal_moves()


def test_hands_of_more_cards_than_there_are_are_refused():
    view = Game.new(5, 1).view(0)
    seats = tuple(seat._replace(hand=(None,) * 12) for seat in view.public.seats)
    with pytest.raises(MalformedError, match="more than the game's 45 cards"):
        next(guesses(view._replace(public=view.public._replace(seats=seats)), Random(1)))


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_the_outcome_of_every_move_is_the_engines(players):
    for game in (game for seed in range(4) for game in moments(players, seed)):
        view = game.view(game.turn)
        now = situation(view)
        for move in view.legal_moves()[::3]:
            active, points, over = outcome(now, to_step(move))
            public = view.after(move).public
            assert to_move(to_step(move)) == move
            assert over == bool(public.ending)
            assert tuple(points) == (public.scores() * 2)[view.seat : view.seat + players]
            assert all(0 <= index < INPUTS for index in [*active, *now.settled])


def test_a_hands_sets_and_draws_are_those_that_the_engine_finds():
    random = Random(1)
    for _ in range(300):
        hand = [random.randint(1, 5) for _ in range(random.randint(1, 12))]
        back, forth = reaches(hand)
        sets = sets_in(hand)
        longest = [
            power
            for start, count, power in sets
            if sum(s <= start and start + count <= s + c for s, c, _ in sets) == 1
        ]
        assert longest_sets(hand, forth) == [*sorted(longest, reverse=True), 0, 0, 0]
        for number in range(1, 7):
            joined = [
                power
                for to in range(len(hand) + 1)
                for start, count, power in sets_in([*hand[:to], number, *hand[to:]])
                if count > 1 and start <= to < start + count
            ]
            assert draws_to(hand, back, forth)[number] == max(joined, default=0)


def test_packed_rows_give_the_same_outputs_as_plain_arithmetic():
    weights = network.shipped("master")
    numbers = iter(struct.unpack(f"<{len(weights.data) // 2}h", weights.data))
    first, *rest = (
        [[next(numbers) for _ in range(width)] for _ in range(rows)]
        for rows, width in weights.shapes()
    )
    active = Random(1).sample(range(INPUTS), 50)
    values = [sum(lane) for lane in zip(*(first[row] for row in [*active, -1]), strict=True)]
    for rows, one in zip(rest, network.ONES[1:], strict=True):
        live = [*(max(value, 0) for value in values), one]
        values = [sum(map(int.__mul__, live, lane)) for lane in zip(*rows, strict=True)]
    packed = network.unpack(weights)
    assert list(network.finish(packed, network.begin(packed, active[:9]), active[9:])) == values


def test_weights_for_other_inputs_are_refused():
    weights = network.shipped("hard")
    assert network.Weights.read(weights.write()) == weights
    with pytest.raises(ValueError, match="other inputs"):
        network.Weights.read(weights._replace(data=weights.data[:-2]).write())


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_every_legal_move_has_points_and_the_shortlist_is_among_them(players):
    for game in list(moments(players, 2))[:8]:
        view = game.view(game.turn)
        points = move_points(view)
        assert list(points) == view.legal_moves()
        assert all(
            points[move] == value.lead for move, value in trained("hard").candidates(view).items()
        )


def test_a_move_that_ends_the_round_is_scored_exactly():
    view = view_after(
        ["5/1 5/2 1/3 9/4 2/6 8/7", "1/2 3/4", "1/4 3/6"], "show 1-2", "scout left to 1"
    )
    points = move_points(view)
    assert {points[move] for move in points if isinstance(move, Scout)} == {-3 - (2 - 3) / 2}


@pytest.mark.parametrize("level", ["hard", "master"])
def test_the_hand_is_held_the_way_up_that_has_the_sets(level):
    view = Game.new(5, 1).view(0)
    view = view._replace(hand=parse_cards("1/7 9/7 3/7 10/7 1/4 8/4 2/4 6/9 2/9"))
    assert choose_flip(level, view, 0)
    assert flip_points(view, level)[True] > flip_points(view, level)[False] + 3


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_a_player_who_follows_the_hints_finishes_a_game_against_any_bots(players):
    seats = [OwnBot(level) for level in ("hard", "master", "medium", "easy", "hard")[:players]]
    game = play_game(Game.new(players, 3), seats, Random(3))
    assert max(len(played.log) for played in game.rounds) < 200


def test_master_does_not_end_the_last_round_if_that_loses_the_game():
    view = view_after(["9/1 9/2", "1/2 3/4 6/1 8/2 4/7", "1/4 3/6 8/5 2/7 5/9"])
    going_out = parse_move("show 1-2")
    assert choose_move("master", view._replace(round=2, totals=(0, 0, 0)), 0) == going_out
    assert choose_move("master", view._replace(round=2, totals=(0, 7, 0)), 0) != going_out


def test_master_minds_the_rival_who_is_ahead():
    view = Game.new(3, 1).view(0)._replace(round=2, totals=(10, 12, -20))
    helps_leader, helps_last = [0.0, 3.0, -3.0, 4.0], [0.0, -3.0, 3.0, 4.0]
    assert chance(view, helps_last) > chance(view, helps_leader)


def test_a_bot_is_not_asked_out_of_turn_or_by_a_wrong_name():
    game = next(moments(3, 1))
    with pytest.raises(MalformedError, match="not to move"):
        choose_move("hard", game.view((game.turn + 1) % 3), 0)
    with pytest.raises(MalformedError, match="'network'"):
        choose_move("network", game.view(game.turn), 0)


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_guessed_hands_agree_with_the_view(players):
    for game in moments(players, 3):
        view = game.view(game.turn)
        hands = next(guesses(view, Random(1)))
        assert hands[view.seat] == view.hand
        for hand, seat in zip(hands, view.public.seats, strict=True):
            assert all(seen in (None, card) for card, seen in zip(hand, seat.hand, strict=True))
        cards = [*chain(*hands), *view.public.table, *view.public.out]
        assert len({card.upright() for card in cards}) == len(cards)


@pytest.mark.parametrize("players", [2, 4])
def test_the_benchmarks_large_hands_leave_a_card_for_every_hidden_place(players):
    view, _ = large_hand(players, 480937454, tidy=False)
    guessed = chain(*next(guesses(view, Random(1)))[1:])
    assert sorted(card.upright() for card in guessed) == sorted(view.unseen())


def test_a_scouted_card_is_guessed_to_have_gone_next_to_its_like():
    hands = ["5/9 1/2 3/9", "1/4 3/6 8/5 2/7", "1/7 2/8 4/7"]
    view = view_after(hands, "show 1", "scout left to 1")
    beside = [hands[1][1].showing for hands in islice(guesses(view, Random(1)), 200)]
    assert sum(abs(number - 5) < 2 for number in beside) > 120  # by chance, about 65


def test_looking_ahead_sees_a_rival_go_out():
    ours, third = "1/2 3/9 5/9 7/9", "1/4 3/6 8/5"
    view = view_after([ours, "9/1", third])
    hands = tuple(map(parse_cards, (ours, "9/1", third)))
    assert after_replies(view, hands, (parse_move("show 1"),), Work(trained()))[1:] == (-2, 0)
