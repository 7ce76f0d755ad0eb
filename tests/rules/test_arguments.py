"""The documented functions answer, or raise one of our errors, whatever they are given."""

import numpy as np
import pytest

from scout import Game, MalformedError, Scout, ScoutAndShow, ScoutError, Show, link, record
from scout.notation import format_cards, format_move, parse_cards, parse_move
from scout.protocol import answer
from scout.session import Player, Session
from tools.harness.games import long_round

NEW, SESSION = Game.new(3, 1), long_round(5)
GAME, VIEW = SESSION.game, SESSION.game.view(0)
TAKE = Scout("left", False, 0)
WRONG = [None, "keep", "", b"x", -1, 10**30, 1.0, 0.5, (0, 1), [[]], {}, NEW, VIEW, print]
CALLS = {
    "players": lambda x: Game.new(x, 1),
    "seed": lambda x: Game.new(3, x),
    "start": Game.start,
    "seat": lambda x: NEW.orient(x, True),
    "flip": lambda x: NEW.orient(0, x),
    "view": GAME.view,
    "through": lambda x: GAME.through(x).turn,
    "play": GAME.play,
    "after": VIEW.after,
    "show start": lambda x: GAME.play(Show(x, 1)),
    "show count": lambda x: GAME.play(Show(0, x)),
    "scout end": lambda x: GAME.play(Scout(x, False, 0)),
    "scout flip": lambda x: GAME.play(Scout("left", x, 0)),
    "scout to": lambda x: GAME.play(Scout("left", False, x)),
    "first part": lambda x: GAME.play(ScoutAndShow(x, Show(0, 1))),
    "second part": lambda x: GAME.play(ScoutAndShow(TAKE, x)),
    "parse_cards": parse_cards,
    "format_cards": format_cards,
    "parse_move": parse_move,
    "format_move": format_move,
    "decode": record.decode,
    "read": record.read,
    "write": record.write,
    "session's game": lambda x: record.write(Session(x, SESSION.players, 1)),
    "session's players": lambda x: record.write(Session(GAME, x, 1)),
    "session's seed": lambda x: record.write(Session(GAME, SESSION.players, x)),
    "player": lambda x: record.write(Session(GAME, (x,) * 5, 1)),
    "name": lambda x: record.write(Session(GAME, (Player(x),) * 5, 1)),
    "level": lambda x: record.write(Session(GAME, (Player("", x),) * 5, 1)),
    "pack": link.pack,
    "unpack": link.unpack,
    "read a link": link.read,
    "fragment": link.fragment,
    "answer": lambda x: record.read(answer(x)["error"]),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_wrong_argument_gives_no_other_error(name):
    refused = 0
    for value in WRONG:
        try:
            CALLS[name](value)
        except ScoutError:
            refused += 1
    assert refused >= len(WRONG) - 4


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: GAME.view(1).after(TAKE), "it is seat 0's turn, not seat 1's"),
        (lambda: NEW.orient(0, "keep"), "flip must be True or False, not str"),
        (lambda: GAME.play("show 1"), "must be a Show, a Scout or a ScoutAndShow, not str"),
        (lambda: GAME.play(Scout("left", "no", 0)), "flip must be True or False, not str"),
        (lambda: Game.new(3, None), "a seed must be an integer, not NoneType"),
        (lambda: record.read(b"SCOUT"), "must be of type str, not bytes"),
    ],
)
def test_the_error_names_the_cause(call, words):
    with pytest.raises(MalformedError, match=words):
        call()


def test_numpys_numbers_are_numbers():
    assert Game.new(np.int64(3), np.int64(1)).orient(np.int8(0), np.True_) == NEW.orient(0, True)
    assert GAME.play(Scout("left", np.False_, np.int64(0))) == GAME.play(TAKE)
