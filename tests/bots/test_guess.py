"""Guessing the hidden hands, and looking ahead on them."""

from itertools import chain, islice
from random import Random

import pytest

from scout.bots.belief import CLUES, odds
from scout.bots.evaluator import trained
from scout.bots.guess import guesses
from scout.bots.lookahead import look_ahead
from scout.notation import parse_move
from scout.rules.cards import PLAYER_COUNTS
from tests.bots.moments import moments
from tests.positions import view_after
from tools.bench.bots import large_hand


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
    assert sum(abs(number - 5) < 2 for number in beside) > 110  # by chance, about 65


def test_every_clue_has_odds():
    assert len(odds()) == CLUES
    assert min(odds()) > 0


def test_looking_ahead_sees_a_rival_go_out():
    view = view_after(["9/1 3/9 1/2 5/9 7/9", "2/3", "1/4 3/6 8/5"])
    lowest = (parse_move("show 3"),)
    looks, work = look_ahead(trained(), view, [lowest], Random(1), 20)
    # Any card but a 1 beats ours and empties the hand: they score 1, we -4, the third -3.
    assert sum(look[lowest][1:] == (-3, 0) for look in looks) > 12
    assert len(looks) == 20
    assert work > 0
