"""Whatever is done to a record, a link or a request gives a refusal or a clean round trip."""

import json
from functools import partial
from random import Random

import pytest

from scout import Game, link, record
from scout.protocol import answer_line
from scout.wire import cards_to_json, move_to_json, view_to_json
from tests.formats.damage import TRIES, damaged_json, damaged_text
from tools.harness.games import finished_game, long_round, played_out, seated

SESSIONS = [finished_game(2, 1), finished_game(3, 1), long_round(9)]
SESSIONS += [seated(played_out(Game.new(3, 1, one_round=True), 1))]


def outcome(read, write, text):
    try:
        session = read(text)
    except record.RecordError as error:
        return "refused" if str(error).isprintable() else "garbled"
    return "read" if read(write(session)) == session else "changed"


def in_a_chat(session):
    return record.write(session).replace("\nP", "\n[10:02] Ann: P")


def in_a_redirect(session):
    return f"https://out.example/?u=https%3A%2F%2Fexample.org%2F%23game%3D{link.pack(session)}&h=1"


@pytest.mark.parametrize(
    ("read", "write"),
    [
        (record.read, record.write),
        (link.unpack, link.pack),
        (link.read, in_a_chat),
        (link.read, in_a_redirect),
    ],
)
def test_records_and_links(read, write):
    random, texts = Random(1), [write(session) for session in SESSIONS]
    tried = [damaged_text(random.choice(texts), random) for _ in range(TRIES)]
    assert set(map(partial(outcome, read, write), tried)) == {"read", "refused"}


def requests():
    yield {"ask": "deal", "players": 3, "seed": 1}
    for session in SESSIONS:
        played = session.game.round.rewind(6)
        game = session.game.with_round(played)
        start = session.game.with_round(played.rewind(0))
        yield {"ask": "move", "bot": "easy", "seed": 1, **view_to_json(game.view(game.turn))}
        yield {"ask": "flip", "bot": "medium", "seed": 1, **view_to_json(start.view(0))}
        yield {
            "ask": "position",
            "hands": [cards_to_json(hand) for hand in start.round.position.hands],
            "first": played.first,
            "moves": [move_to_json(event.move) for event in played.log],
        }


def test_protocol_lines():
    random, valid = Random(1), list(requests())
    assert not any("error" in json.loads(answer_line(json.dumps(request))) for request in valid)
    refused = 0
    for _ in range(TRIES):
        request = random.choice(valid)
        broken = damaged_text(json.dumps(request), random)
        for line in (broken, json.dumps(damaged_json(request, random))):
            reply = answer_line(line)
            assert reply.isascii()
            assert reply.isprintable()
            refused += "error" in json.loads(reply)
    assert TRIES < refused < 2 * TRIES
