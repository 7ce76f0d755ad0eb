"""The hard and master bots."""

from itertools import islice
from random import Random

import pytest

from scout import Game, Scout
from scout.arena.entrants import OwnBot
from scout.arena.referee import play_game
from scout.bots import choose_flip, choose_move
from scout.bots.evaluation import flip_points, move_points
from scout.bots.evaluator import trained
from scout.bots.forecast import Forecast
from scout.bots.guess import guesses
from scout.bots.situation import situation
from scout.bots.win_chance import value
from scout.errors import MalformedError
from scout.levels import LEVELS
from scout.notation import parse_cards, parse_move
from scout.rules.cards import ALL_CARDS, PLAYER_COUNTS, Card
from scout.rules.deal import Deal, deal
from tests.bots.moments import moments
from tests.positions import view_after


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
    ours, other, *_ = view.public.seats
    seats = (ours, *[other._replace(hand=(None,) * 12)] * 4)
    with pytest.raises(MalformedError, match="more than the game's 45 cards"):
        next(guesses(view._replace(public=view.public._replace(seats=seats)), Random(1)))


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
    helps_leader, helps_last = Forecast([0, 3, -3], 4, 0), Forecast([0, -3, 3], 4, 0)
    table = situation(view).table
    assert value(table, helps_last).win > value(table, helps_leader).win


def test_a_bot_is_not_asked_out_of_turn_or_by_a_wrong_name():
    game = next(moments(3, 1))
    with pytest.raises(MalformedError, match="turn, not seat"):
        choose_move("hard", game.view((game.turn + 1) % 3), 0)
    with pytest.raises(MalformedError, match="'network'"):
        choose_move("network", game.view(game.turn), 0)


def test_one_batch_gives_the_values_that_each_position_has_alone():
    views = [game.view(game.turn) for players in (2, 4) for game in islice(moments(players, 1), 3)]
    batch = [(view, made) for view in views for made in (True, False, *view.legal_moves()[:4])]
    values = trained().evaluate(batch)
    assert values == [trained().evaluate([position])[0] for position in batch]
    assert all(0 < each.win < 1 and each.spread > 0 for each in values)
    assert len(set(values)) > len(batch) / 2


@pytest.mark.parametrize(
    ("totals", "win"), [((0, 0, 0), 1), ((0, 5, 0), 1 / 2), ((0, 5, 5), 1 / 3), ((0, 6, 0), 0)]
)
def test_the_value_of_a_game_that_is_over_is_exact(totals, win):
    view = view_after(["9/1 9/2", "1/2 3/4 6/1 8/2 4/7", "1/4 3/6 8/5 2/7 5/9"])
    position = view._replace(round=2, totals=totals), parse_move("show 1-2")
    assert trained().evaluate([position]) == [(win, 5, 0)]


@pytest.mark.parametrize(
    "wrong",
    [
        lambda view: choose_move("master", view, None),
        lambda view: choose_flip("hard", None, 1),
        lambda view: move_points(view, "easy"),
        lambda view: flip_points("view"),
    ],
)
def test_a_wrong_argument_is_named(wrong):
    game = next(moments(3, 1))
    with pytest.raises(MalformedError, match=r"seed|view|'easy'"):
        wrong(game.view(game.turn))
