"""The guard against passing up a sure win, and against ending the game as a loss."""

import json
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest

from scout import Scout
from scout.bots import choose_move
from scout.bots.evaluator import trained
from scout.bots.guard import sound_moves
from scout.bots.sure_results import Prospect, prospect
from scout.bots.two_player_endings import may_answer
from scout.notation import parse_cards, parse_move
from scout.rules.cards import Card, deck
from scout.rules.public import Public, Seat
from scout.rules.standings import winners
from scout.rules.turn import legal_shows
from scout.rules.view import View
from scout.wire import move_from_json, view_from_json


def cases(name):
    requests = map(json.loads, Path(__file__).with_name(name).read_text().splitlines())
    return [(view_from_json(each), move_from_json(each["played"])) for each in requests]


def last_round(hand, table, rival, chips=(0, 0), totals=(0, 0), out=()):
    seats = Seat((None,) * len(hand), 0, chips[0], False), Seat(rival, 0, chips[1], False)
    return View(0, hand, Public(seats, 0, table, 1, out), (), 0, 1, totals)


def ending(players, random):
    """Small hands of close numbers, close totals, and a set on the table."""
    number, size = random.randint(2, 5), random.randint(1, 3)
    step = random.choice((0, 1))
    table = tuple(Card(number + at * step, 10 - at) for at in range(size))
    rest = [card for card in deck(4) if card not in table and card.other < 8]
    random.shuffle(rest)
    hand = tuple(rest[: random.randint(1, 3)])
    totals = tuple(random.randint(0, 6) for _ in range(players))
    hidden = (None,) * random.randint(1, 3)
    if players == 2:
        return last_round(hand, table, hidden, (random.randint(1, 2), random.randint(0, 1)), totals)
    seats = (Seat((None,) * len(hand), 0, 0, True), *[Seat(hidden, 0, 0, True)] * (players - 1))
    public = Public(seats, 0, table, random.randint(1, 2))
    return View(0, hand, public, (), 0, players - 1, totals)


@cache
def by_brute_force(view):
    """The prospect once a move has been made, by playing every way to finish the turn."""
    public = view.public
    if not public.ending and public.turn == view.seat:
        return max(by_brute_force(view.after(move)) for move in view.legal_moves())
    if not public.ending and public.players == 2 and not may_answer(view, public):
        public = public._replace(ending="unbeaten")
    best = winners([a + b for a, b in zip(view.totals, public.scores(), strict=True)])
    if not public.ending or (view.seat in best and len(best) > 1):
        return Prospect.OPEN
    return Prospect.WON if view.seat in best else Prospect.LOST


@pytest.mark.parametrize(("view", "played"), cases("played-wins.jsonl"))
def test_master_takes_the_win(view, played):
    assert played in sound_moves(view)
    assert trained().rate(view, [played])[played].win == 1
    assert by_brute_force(view.after(choose_move("master", view, 0))) == Prospect.WON


@pytest.mark.parametrize(("view", "played"), cases("played-loses.jsonl"))
def test_master_keeps_the_game_open(view, played):
    assert played not in sound_moves(view)
    assert trained().rate(view, [played])[played].win == 0
    assert by_brute_force(view.after(choose_move("master", view, 0))) != Prospect.LOST


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_prospects_are_those_of_playing_the_turn_out_and_master_takes_the_best(players):
    random, decisive = Random(players), 0
    for _ in range(120 if players == 2 else 40):
        view = ending(players, random)
        found = {move: by_brute_force(view.after(move)) for move in view.legal_moves()}
        assert {move: prospect(view, move) for move in found} == found
        if len(set(found.values())) > 1:
            decisive += 1
            assert {found[move] for move in trained().sound_candidates(view)} == {
                max(found.values())
            }
            if decisive <= 5:
                assert found[choose_move("master", view, 0)] == max(found.values())
    assert decisive >= 10


def test_a_win_three_scouts_away_is_found():
    view = last_round(
        parse_cards("2/1 6/1"), parse_cards("9/4 9/3 9/5"), (None,) * 3, (3, 3), (3, 0)
    )
    assert sound_moves(view) == [Scout("left", True, 1), Scout("right", True, 1)]
    assert choose_move("master", view, 0) in sound_moves(view)


def test_splitting_our_own_set_to_get_stuck_can_be_the_only_sure_win():
    hand, table = parse_cards("9/1 9/2 9/3"), parse_cards("2/6 2/5 2/4")
    view = last_round(parse_cards("8/1 9/2 10/3 1/4"), table, (None,) * 3, (1, 3), (20, 0))
    assert {move.to for move in sound_moves(view)} == {1, 2}
    assert choose_move("master", view, 0) in sound_moves(view)
    assert parse_move("show 1-3") in sound_moves(last_round(hand, table, (None,), (1, 3), (9, 0)))


def test_a_show_cannot_be_answered_only_if_no_possible_hand_beats_it():
    random, answers = Random(1), set()
    for _ in range(150):
        cards = random.sample(deck(2), 44)
        number, size, step = random.randint(1, 8), random.randint(1, 3), random.randint(0, 1)
        table = tuple(Card(number + at * step, 0) for at in range(size))
        rival = tuple(random.choice((None, None, card)) for card in cards[:3])
        out = tuple(card for card in cards[:39] if card not in rival)
        view = last_round((), table, rival, out=out)
        faces = [face for card in view.unseen() for face in (card, card.turned())]
        hands = product(*[[card] if card else faces for card in rival])
        possible = any(legal_shows(h, table) for h in hands if len({c.upright() for c in h}) == 3)
        assert may_answer(view, view.public._replace(turn=1)) == possible
        answers.add(possible)
    assert answers == {False, True}
