"""Browsers that play apart and merge, in any order and any number of times, lose nothing."""

from functools import cache, reduce
from itertools import permutations
from random import Random

import pytest

from scout import Game, record
from tests.web.stand_in import MemoryStorage
from tools.harness.games import finished_game, played_out, seated
from web.saves import backup, ledgers, tries
from web.saves.copies import first_id
from web.saves.format import Origin, Save, UnreadableError, decode, encode
from web.saves.games import keys_of
from web.saves.merge import merge
from web.saves.storage import Storage

IDS = ("a", "a-0123abcd", "daily-2027-01-03")


@cache
def moments(deal, way):
    """One way to play a deal, at some of its points. The last is finished."""
    start = Game.new(2, deal)
    whole = played_out(start, way)
    first = whole.through(0)
    return start, *(first.with_round(first.round.rewind(n)) for n in (0, 3)), first, whole


def browser(random):
    held = {}
    for game_id in random.sample(IDS, random.randint(0, 3)):
        game = random.choice(moments(int(random.random() < 0.2), random.randrange(3)))
        session = seated(game)._replace(assisted=random.random() < 0.2)
        save = Save(game_id, session, random.random() < 0.2, game.over and random.random() < 0.5)
        damaged = random.random() < 0.1
        held[keys_of(save)[0]] = (
            random.choice("{x") if damaged else encode(save, random.randrange(9))
        )
    numbered = {name: ["2027-01-03", n, random.random() < 0.7] for n, name in enumerate("pqr")}
    facts = {
        "seen": dict.fromkeys(random.sample("uvwxyz", 2), 1),
        "puzzles": numbered,
        tries.LEDGER: {f"{random.randrange(9)} s {random.randrange(3)}": 1},
    }
    chosen = random.sample(sorted(facts), random.randint(0, 3))
    return held | {ledgers.PREFIX + name: ledgers.dump(facts[name]) for name in chosen}


@cache
def read(text):
    """What was played, in terms that owe nothing to the code under test."""
    try:
        save = decode("", text)
    except UnreadableError:
        return text, (), False, False
    lines = record.write(save.session).splitlines()
    moves = tuple(line for line in lines if line[:1] == "P" and ":" not in line)
    return (save.session.game.deal, save.shared), moves, save.session.assisted, save.closed


def games(held):
    """By id, so that none hides another."""
    found = [(key.partition(":")[2], read(text)) for key, text in held.items() if key[4] == ":"]
    assert len(dict(found)) == len(found)
    return dict(found)


def covers(one, other):
    further = one[1][: len(other[1])] == other[1] and one[2] >= other[2] and one[3] >= other[3]
    return one[0] == other[0] and further


def furthest(*browsers):
    """Of each id's games, those that no other continues."""
    every = {(first_id(i), game) for held in browsers for i, game in games(held).items()}
    return {
        (name, game)
        for name, game in every
        if not any(n == name and other != game and covers(other, game) for n, other in every)
    }


def facts(held):
    storage = Storage(MemoryStorage(held))
    return {*tries.read(storage), *ledgers.read(storage, "seen")}


@pytest.mark.parametrize("seed", range(40))
def test_every_order_keeps_just_the_furthest_games_and_every_fact(seed):
    random = Random(seed)
    browsers = [browser(random) for _ in range(3)]
    for order in permutations(browsers):
        one, two, three = order
        for merged in (reduce(merge, order, {}), merge(merge({}, one), merge(two, three))):
            kept = [(first_id(i), game) for i, game in games(merged).items()]
            assert (set(kept), len(kept)) == (furthest(*browsers), len(set(kept)))
            assert facts(merged) == set().union(*map(facts, browsers))
        assert all(merge(merged, again) == merged for again in (*browsers, merged))


@pytest.mark.parametrize("seed", range(40))
def test_an_id_keeps_its_game_and_two_browsers_that_go_on_merging_come_to_rest(seed):
    random = Random(seed)
    one, other = merge({}, browser(random)), merge({}, browser(random))
    before = games(one)
    one, other = merge(one, other), merge(other, one)
    after = games(one)
    assert all(covers(after[i], game) for i, game in before.items() if i in after)
    assert (merge(one, other), merge(other, one)) == (one, other)


def test_preferences_are_taken_only_where_there_are_none():
    ours = {"settings": "{}", "ledger:puzzle-choice": '{"theme":null}'}
    theirs = {"settings": '{"theme":"dark"}', "ledger:puzzle-choice": '{"theme":"join"}'}
    assert (merge(ours, theirs), merge({}, theirs)) == (ours, theirs)


def test_no_pairing_and_no_message_goes_out_or_comes_in():
    secret = {"pairing:p": "key", "had:p": "", "mail:t:1": "message"}
    assert backup.contents(Storage(MemoryStorage(secret))) == merge({}, secret) == {}


def test_an_online_game_is_kept_once_though_a_hand_was_opened_late():
    opened = finished_game(2, 1)
    guessed = opened._replace(guessed=((1, 1),))
    early, late = [
        {"past:t": encode(Save("t", session, origin=Origin.ONLINE, you=0), 0)}
        for session in (guessed, opened)
    ]
    assert merge(early, late) == merge(late, early) == late
