"""The compiled copy, held to the rules and to the bots that ship. One file, to compile it once."""

from collections import Counter
from itertools import islice
from random import Random

import numpy as np
import pytest

from scout import Game, Scout, Show
from scout.bots import master, network
from scout.bots.evaluator import trained
from scout.bots.hand import describe
from scout.bots.inputs import INPUTS, SLOTS
from scout.bots.lookahead import _after_replies, look_ahead
from scout.bots.outcome import outcome
from scout.bots.situation import situation
from scout.bots.step import Step, to_move, to_step
from scout.rules.cards import PLAYER_COUNTS, Card, deck
from scout.rules.deal import Deal
from scout.rules.standings import lead
from tests.bots.moments import moments, revealed
from tools.bench.bots import large_hand
from tools.strength.thinker import TO_THE_END, Thinker
from tools.train.arrays import play
from tools.train.arrays.forecast import layers
from tools.train.arrays.jit import entry
from tools.train.arrays.lessons import LESSON, returns
from tools.train.arrays.records import workspace
from tools.train.arrays.rounds import deals
from tools.train.arrays.shortlist import add
from tools.train.compare import compare
from tools.train.compiled import CompiledMaster, compiled
from tools.train.selfplay import Dealer, School

MASTER, HARD = network.shipped("master"), network.shipped("hard")


@entry
def replay(hands, steps, space):
    work = space[0]
    play.start(work.now, hands)
    for at in range(len(steps)):
        work.count = 0
        step = add(work, steps[at, 0], steps[at, 1], steps[at, 2], steps[at, 3], steps[at, 4])
        play.advance(work.now, step, work)


def on_the_engine(hands, flips):
    dealt = tuple(tuple(Card(*card) for card in hand) for hand in hands.tolist())
    game = Game.start(Deal(0, (dealt,) * len(dealt)))
    for seat, flip in enumerate(flips):
        game = game.orient(seat, flip)
    return game


def cards(showing, other, size):
    return tuple(map(Card, showing[:size].tolist(), other[:size].tolist()))


def assert_same_position(now, position):
    public, hands = position
    assert bool(now["over"]) == bool(public.ending)
    assert (now["turn"], now["owner"], now["out"]) == (public.turn, public.owner, len(public.out))
    assert cards(now["cards"], now["backs"], now["size"]) == public.table
    fresh = Counter(n for card in set(deck(public.players)) - public.seen() for n in card)
    assert now["fresh"].tolist() == [fresh[number] for number in range(12)]
    for who, seat, hand, score in zip(
        now["seats"], public.seats, hands, public.scores(), strict=False
    ):
        assert cards(who["hand"], who["backs"], who["size"]) == hand
        assert who["known"][: len(hand)].tolist() == [c.showing if c else 0 for c in seat.hand]
        assert who["spare"] == (seat.chips if public.players == 2 else seat.scout_and_show)
        assert who["points"] == score


def any_move(game, random, scouting):
    """Players who are keen on `scouting` leave a long set unbeaten. The others empty a hand."""
    legal = game.round.position.legal_moves()
    shows = [move for move in legal if isinstance(move, Show)]
    scouts = [move for move in legal if isinstance(move, Scout)]
    if random.random() < 0.6:
        if scouting:
            return random.choice(scouts) if scouts else max(shows, key=lambda show: show.count)
        if shows:
            return min(shows, key=lambda show: show.count + 2 * random.random())
    kind = random.choice(list(dict.fromkeys(map(type, legal))))
    return random.choice([move for move in legal if isinstance(move, kind)])


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_every_position_of_a_random_round_is_the_engines(players):
    random, space, endings = Random(players), workspace(), set()
    for number, hands in enumerate(deals(players, 30, np.random.default_rng(1))):
        if number % 4 < 2:  # sorted hands have long sets
            hands[:] = np.take_along_axis(hands, hands[:, :, :1].argsort(1, kind="stable"), 1)
        game, steps = on_the_engine(hands, [False] * players), []
        while not game.round.over:
            move = any_move(game, random, scouting=number % 2)
            game, steps = game.play(move), [*steps, to_step(move)]
            replay(hands, np.array(steps), space)
            assert_same_position(space["now"][0], game.round.position)
        endings.add(game.round.position.public.ending)
    assert endings == {"emptied", "unbeaten"}


def late_in_a_game(game, number):
    """The mover's view, as if in a later round with other totals."""
    totals = tuple(Random(number).sample(range(-6, 7), game.players))
    return game.view(game.turn)._replace(round=number % game.players, totals=totals)


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_the_compiled_evaluator_gives_the_very_same_values(players):
    views = [late_in_a_game(game, at) for at, game in enumerate(moments(players, 2))]
    for view in [
        *views,
        large_hand(players, 1, tidy=False)[0],
        large_hand(players, 1, tidy=True)[0],
    ]:
        assert compiled().candidates(view) == trained().candidates(view)
        assert compiled().flips(view) == trained().flips(view)


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_the_compiled_look_ahead_finds_the_very_same(players):
    for at, game in enumerate(moments(players, 3)):
        view = late_in_a_game(game, at)
        turns = list(master.rivals(view, master.whole_turns(view, compiled())[0]))
        found = compiled().look_ahead(view, turns, Random(at), 2)
        assert found == look_ahead(trained(), view, turns, Random(at), 2)
        known = revealed(game, game.turn)
        replied = {turn: _after_replies(trained(), known, turn)[0] for turn in turns}
        assert compiled().play_on(known, turns, 1) == replied
        if at % 16 == 3:
            assert CompiledMaster().move(view, Random(at)) == master.move(view, Random(at))


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_lessons_tell_of_a_round_that_the_engine_accepts(players):
    random = np.random.default_rng(2)
    outputs = [network.output(after_us, players) for after_us in range(players)]
    for hands in deals(players, 3, random):
        leads, lessons = Dealer(random).play(hands, (layers(MASTER),) * SLOTS, range(players))
        game = on_the_engine(hands, [])
        for seat in range(players):
            game = game.orient(seat, master.flip(game.view(seat), Random(0)))
        seats = list(range(players))
        for lesson in lessons[players:]:
            steps = [Step(*option.tolist()[:5]) for option in lesson["options"][: lesson["count"]]]
            assert_describes(lesson, steps, game)
            seats.append(game.turn)
            game = game.play(to_move(steps[lesson["played"]]))
        (scores,) = game.scores()
        assert leads.tolist() == [lead(scores, seat) for seat in range(players)]
        for at, (seat, lesson) in enumerate(zip(seats, lessons, strict=True)):
            assert lesson["result"][outputs] == pytest.approx(np.roll(leads, -seat))
            later = seats[at + 1 :]
            assert lesson["later"] == (later.index(seat) + 1 if seat in later else 0)


def assert_describes(lesson, steps, game):
    view, moves = game.view(game.turn), list(map(to_move, steps))
    rated, now = compiled().candidates(view), situation(view)
    assert moves[0] == max(rated, key=lambda move: rated[move].lead)
    assert sorted(lesson["settled"][lesson["settled"] < INPUTS]) == sorted(now.settled)
    for after_us, who in enumerate(revealed(game, game.turn).players[1:], 1):
        secret = lesson["secrets"][network.output(after_us, game.players) - 1]
        assert sorted(secret[secret < INPUTS]) == sorted(describe(who.hand, game.players)[0])
    for at, move in enumerate(moves):
        active, points, over = outcome(now, steps[at])
        assert sorted(lesson["active"][at][lesson["active"][at] < INPUTS]) == sorted(active)
        assert lesson["over"][at] == over
        assert lesson["standing"][at, 0] == pytest.approx(lead(points, 0))
        assert lesson["forecast"][at, 0] == pytest.approx(rated[move].lead)


def test_a_return_blends_the_seats_own_later_values_with_its_result():
    lessons = np.zeros(5, LESSON)
    lessons["later"] = 2, 2, 2, 0, 0
    values, results = np.array([0.0, 0, 8, 2, 16]), np.array([4.0, -4, 4, -4, 4])
    assert returns(lessons, values, results, 0.25).tolist() == [9.25, 0.5, 13, -4, 4]


def test_lessons_do_not_depend_on_the_number_of_threads_and_the_field_gives_none():
    def lessons(share, threads):
        school = School(layers(MASTER), [layers(HARD)], share)
        return school.lessons(25, np.random.default_rng(1), threads)

    assert np.array_equal(lessons(0.5, 1), lessons(0.5, 3))
    assert sum(lessons(0, 1)["later"] == 0) == 25 * sum(PLAYER_COUNTS)
    assert sum(lessons(1, 1)["later"] == 0) == 25 * len(PLAYER_COUNTS)


def test_a_duel_is_level_between_equals_and_finds_the_stronger():
    assert np.concatenate(compare(MASTER, MASTER, 10, seed=1)) == pytest.approx(0)
    blind = MASTER._replace(data=bytes(len(MASTER.data)))
    assert all(leads.mean() > 1 for leads in compare(MASTER, blind, 40, seed=1))


def test_the_thinker_overrules_a_favourite_that_is_a_blunder():
    view = next(game.view(game.turn) for game in islice(moments(3, 1), 1, None))
    rated = compiled().candidates(view)
    worst, *_, best = sorted(rated, key=lambda move: rated[move].lead)
    rivals = {(worst,): rated[best], (best,): rated[best]}
    for laps in (1, TO_THE_END):
        assert Thinker(5, laps).best_turn(view, rivals, Random(1), 0) == (best,)
