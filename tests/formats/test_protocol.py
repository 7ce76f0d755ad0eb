import io
import json
import tracemalloc

import pytest

from scout import Game, Show
from scout.protocol import LONGEST_LINE, answer, run
from scout.wire import cards_to_json, move_from_json, move_to_json, view_to_json
from tools.harness.games import long_round

SHOW = {"show": {"start": 0, "count": 1}}
SCOUT = {"scout": {"end": "right", "flip": True, "to": 0}}
POSITION = {
    "ask": "position",
    "hands": [[[5, 1], [5, 2], [9, 10]], [[2, 3]], [[2, 4]]],
    "first": 0,
    "moves": [],
}
VIEW = long_round(5).game.view(0)
MOVE = {"ask": "move", "bot": "medium", "seed": 1, **view_to_json(VIEW)}


def test_deal():
    first, rounds = Game.new(2, -5).deal
    assert answer({"ask": "deal", "players": 2, "seed": -5, "unknown": 1}) == {
        "first": first,
        "rounds": [[cards_to_json(hand) for hand in hands] for hands in rounds],
    }


def test_position_lists_a_lone_card_as_left_and_accepts_right():
    reply = answer(POSITION | {"moves": [SHOW]})
    assert (reply["over"], reply["turn"], reply["table"]) == (False, 1, [[5, 1]])
    assert {move["scout"]["end"] for move in reply["legal"]} == {"left"}
    assert answer(POSITION | {"moves": [SHOW, SCOUT]})["hands"][1] == [[1, 5], [2, 3]]


def test_position_exempts_the_unbeaten_player_only_at_the_end():
    moves = [{"show": {"start": 0, "count": 2}}, SCOUT, SCOUT]
    assert answer(POSITION | {"moves": moves[:2]})["scores"] == [0, -2, -1]
    assert answer(POSITION | {"moves": moves}) == {
        "over": True,
        "turn": None,
        "hands": [[[9, 10]], [[2, 5], [2, 3]], [[1, 5], [2, 4]]],
        "table": [],
        "scores": [2, -2, -2],
        "legal": [],
    }


def test_an_illegal_move_is_named_by_its_index():
    reply = answer(POSITION | {"moves": [SHOW, SHOW]})
    assert reply == {"error": "that set does not beat the table", "move": 1}


@pytest.mark.parametrize("bot", ["easy", "medium"])
def test_a_bot_gives_the_same_legal_answer_each_time(bot):
    request = MOVE | {"bot": bot}
    assert move_from_json(answer(request)["move"]) in VIEW.legal_moves()
    assert answer(request) == answer(request)
    flip = {key: request[key] for key in ("bot", "players", "seat", "first", "seed")}
    hand = cards_to_json(Game.new(5, 1).view(0).hand)
    assert answer(flip | {"ask": "flip", "hand": hand})["flip"] in (True, False)


def test_judge_finds_no_loss_in_its_own_best_move():
    request = MOVE | {"ask": "judge", "played": move_to_json(VIEW.legal_moves()[0])}
    verdict = answer(request)
    assert set(verdict) >= {"best", "best_points", "played_points", "loss", "mistake"}
    assert answer(request | {"played": verdict["best"]})["loss"] == 0
    assert "not in the hand" in answer(request | {"played": move_to_json(Show(50, 1))})["error"]


def test_judge_takes_a_flip():
    request = {"ask": "judge", **view_to_json(Game.new(3, 1).view(0))}
    best = answer(request | {"played": True})["best"]
    assert isinstance(best, bool)
    assert answer(request | {"played": not best})["loss"] > 0


def with_entry(index, **change):
    return MOVE | {"log": [e | change if at == index else e for at, e in enumerate(MOVE["log"])]}


@pytest.mark.parametrize(
    ("asked", "words", "index"),
    [
        ([], "must be an object", None),
        ({}, "'ask' is missing", None),
        ({"ask": "dance"}, "'ask' must be one of", None),
        ({"ask": "deal", "players": 6, "seed": 1}, "2 to 5", None),
        ({"ask": "deal", "players": 3, "seed": True}, "'seed' must be an integer", None),
        (POSITION | {"first": 3}, "'first' must be from 0 to 2", None),
        (POSITION | {"hands": [[[1, 2]], []]}, "empty", None),
        (POSITION | {"hands": [[[1, 2]], [[2, 1]]]}, "1/2 is dealt twice", None),
        (POSITION | {"hands": [[[1, 2]], [[3, 3]]]}, "two different numbers", None),
        (POSITION | {"moves": [SHOW, {}]}, "a move must have", 1),
        (MOVE | {"bot": "wizard"}, "'bot' must be one of", None),
        (MOVE | {"totals": [1]}, "'totals'", None),
        (MOVE | {"hand": MOVE["hand"][1:]}, "there should be", None),
        (MOVE | {"hand": [MOVE["log"][4]["cards"][0]] * len(VIEW.hand)}, "the card", None),
        ({**MOVE, **view_to_json(long_round(5).game.view(1))}, "seat 0's turn", None),
        (with_entry(1, seat=3), "seat 1's turn", 1),
        (with_entry(2, cards=MOVE["log"][0]["cards"]), "is elsewhere", 2),
        (with_entry(2, cards=None), "'cards' is missing", 2),
    ],
)
def test_a_request_that_cannot_be_answered_gets_the_reason(asked, words, index):
    reply = answer(asked)
    assert words in reply["error"]
    assert reply.get("move") == index


def test_the_engine_reads_on_after_a_bad_line():
    out = io.StringIO()
    lines = ["{", "[" * 100_000, "9" * 5000, "\r\n", json.dumps(POSITION)]
    run(io.BytesIO("\n".join(lines).encode()), out)
    answers = [json.loads(line) for line in out.getvalue().splitlines()]
    assert ["error" in reply for reply in answers] == [True, True, True, False]


def test_a_line_past_the_limit_is_refused_once_and_never_held():
    sizes = [LONGEST_LINE + 1, 10 * LONGEST_LINE, LONGEST_LINE]
    requests = io.BytesIO(b"\n".join(json.dumps(POSITION).encode().ljust(n) for n in sizes))
    out = io.StringIO()
    tracemalloc.start()
    run(requests, out)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    errors = [json.loads(line).get("error") for line in out.getvalue().splitlines()]
    assert errors == ["the line is longer than 4 MB"] * 2 + [None]
    assert peak < 5 * LONGEST_LINE
