"""The compiled copy, held to the rules and to the bots that ship. One file, to compile it once."""

from collections import Counter
from itertools import islice
from random import Random

import numpy as np
import pytest

from scout import Game, Scout, Show
from scout.bots import master, network
from scout.bots.evaluator import trained
from scout.bots.inputs import INPUTS, SLOTS
from scout.bots.lookahead import look_ahead
from scout.bots.outcome import outcome
from scout.bots.shortlist import FULL, QUICK, shortlist
from scout.bots.situation import situation
from scout.bots.step import STAY, Step, to_step
from scout.rules.cards import HAND_SIZE, PLAYER_COUNTS, Card, deck, turn_over
from scout.rules.deal import Deal
from scout.rules.standings import lead
from tests.bots.moments import moments
from tools.bench.bots import large_hand
from tools.strength.thinker import TO_THE_END, Thinker
from tools.train.arrays import batches
from tools.train.arrays.forecast import layers
from tools.train.arrays.records import ROUND
from tools.train.compiled import CompiledMaster, compiled


class BothWays:
    """One round, on the engine and in a batch of one."""

    def __init__(self, players, random, tidy=False):
        dealt = [Card(*random.sample(card, 2)) for card in deck(players)]
        random.shuffle(dealt)
        size = HAND_SIZE[players]
        hands = [dealt[seat * size :][:size] for seat in range(players)]
        hands = tuple(tuple(sorted(hand) if tidy else hand) for hand in hands)
        self.game, self.rounds = Game.start(Deal(0, (hands,) * players)), np.zeros(1, ROUND)
        decks = np.array(hands).reshape(1, -1, 2)
        batches.deal.on_cpu(1, self.rounds, np.array([players]), decks)

    def orient(self, seat, flip):
        self.game = self.game.orient(seat, flip)
        batches.advance.on_cpu(1, self.rounds, np.int8([STAY._replace(flip=flip)]))

    def play(self, move):
        self.game = self.game.play(move)
        batches.advance.on_cpu(1, self.rounds, np.int8([to_step(move)]))

    def shortlist(self, now, breadth):
        """With the scouts rated by the network that ships."""
        steps, counts = np.zeros((1, 500, len(STAY)), np.int8), np.zeros(1, int)
        batches.list_steps.on_cpu(1, self.rounds, breadth, steps, counts)
        alone = list(map(Step._make, steps[0, : counts[0]].tolist()))
        going_on = np.float32([[each.going_on for each in compiled().forecasts(now, alone)]])
        batches.list_scouts_and_shows.on_cpu(1, self.rounds, breadth, steps, counts, going_on)
        return list(map(Step._make, steps[0, : counts[0]].tolist()))

    def assert_described(self, now, step, as_step):
        settled, active = np.full((2, 1, 200), INPUTS, np.int16)
        leads, ended = np.zeros((1, SLOTS), np.float32), np.zeros(1, bool)
        batches.note_settled.on_cpu(1, self.rounds, settled)
        owners, steps = np.zeros(1, int), np.int8([step])
        batches.note_outcomes.on_cpu(1, self.rounds, owners, steps, active, leads, ended)
        inputs, points, over = outcome(now, as_step)
        assert sorted(settled[settled < INPUTS]) == sorted(now.settled)
        assert (sorted(active[active < INPUTS]), ended[0]) == (sorted(inputs), over)
        for seat in range(len(points)):
            assert leads[0, network.output(seat, len(points))] == pytest.approx(lead(points, seat))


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
    random, endings = Random(players), set()
    for number in range(30):
        both = BothWays(players, random, tidy=number % 4 < 2)  # tidy hands have long sets
        for seat in range(players):
            both.orient(seat, random.random() < 0.3)
        while not both.game.round.over:
            both.play(any_move(both.game, random, scouting=number % 2))
            assert_same_position(both.rounds[0], both.game.round.position)
        endings.add(both.game.round.position.public.ending)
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
        if at % 16 == 3:
            assert CompiledMaster().move(view, Random(at)) == master.move(view, Random(at))


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_a_batch_lists_and_describes_the_options_as_the_bots_do(players):
    random = Random(players)
    for tidy in (False, True):
        both = BothWays(players, random, tidy)
        for seat in range(players):
            view = both.game.view(seat)
            turned = view._replace(hand=turn_over(view.hand))
            keep, flip = both.shortlist(situation(view), FULL)
            both.assert_described(situation(view), keep, STAY)
            both.assert_described(situation(turned), flip, STAY)
            both.orient(seat, random.random() < 0.3)
        while not both.game.round.over and len(both.game.round.log) < 30:
            now = situation(both.game.view(both.game.turn))
            for breadth in (QUICK, FULL):
                steps = both.shortlist(now, breadth)
                assert sorted(steps) == sorted(shortlist(now, compiled().forecasts, breadth)[0])
            for step in random.sample(steps, min(len(steps), 5)):
                both.assert_described(now, step, step)
            both.play(any_move(both.game, random, scouting=tidy))


def test_packed_rows_add_up_as_plain_ones_do():
    first = layers(network.shipped("master"))[0]
    words = first.view(np.int64)
    inputs = np.random.default_rng(1).integers(INPUTS, size=(3, 60), dtype=np.int16)
    inputs[:, 50:] = INPUTS
    rows, sums = (words[:-1] ^ batches.SIGNS) - batches.SIGNS, np.zeros_like(words[:3])
    threads, owners = sums.size // batches.WORDS_AT_ONCE, np.array([1, 0, 1])
    batches.add_rows.on_cpu(threads, rows, inputs, words[-2:], owners, sums)
    assert np.array_equal(sums.view(np.int16), first[inputs[:, :50]].sum(1) + first[-2:][owners])


def test_the_thinker_overrules_a_favourite_that_is_a_blunder():
    view = next(game.view(game.turn) for game in islice(moments(3, 1), 1, None))
    rated = compiled().candidates(view)
    worst, *_, best = sorted(rated, key=lambda move: rated[move].lead)
    rivals = {(worst,): rated[best], (best,): rated[best]}
    for laps in (1, TO_THE_END):
        assert Thinker(5, laps).best_turn(view, rivals, Random(1), 0) == (best,)
