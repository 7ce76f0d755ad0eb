"""The engine protocol: one JSON request a line in, one answer a line out. See docs/formats.md."""

import json
from collections.abc import Callable
from typing import BinaryIO, TextIO

from scout import bots
from scout.coach.decisions import Verdict, moves_since
from scout.errors import MalformedError, ScoutError
from scout.levels import BOTS, UNTRAINED, BotName
from scout.rules.cards import PLAYER_COUNTS
from scout.rules.deal import deal
from scout.rules.moves import Decision
from scout.rules.position import Position
from scout.rules.view import View
from scout.wire import (
    Json,
    ListedMoveError,
    cards_from_json,
    cards_to_json,
    checked,
    decision_to_json,
    field,
    index_field,
    listed_move,
    move_from_json,
    move_to_json,
    view_from_json,
)

LONGEST_LINE = 4_000_000  # bytes: room for a log of as many moves as a record may hold


def run(requests: BinaryIO, out: TextIO) -> None:
    while line := requests.readline(LONGEST_LINE + 1):
        if len(line.removesuffix(b"\n")) > LONGEST_LINE:
            while line and not line.endswith(b"\n"):
                line = requests.readline(1 << 16)
            print(json.dumps({"error": "the line is longer than 4 MB"}), file=out, flush=True)
        elif (text := line.decode("utf-8-sig", "replace")).strip():
            print(answer_line(text), file=out, flush=True)


def answer_line(line: str) -> str:
    try:
        request = json.loads(line)
    except (ValueError, RecursionError) as error:
        return json.dumps({"error": f"the line is not JSON: {error}"})
    return json.dumps(answer(request))


def needs_weights(line: str) -> bool:
    """Whether the answer may take a trained network, which a page has to download first."""
    try:
        request = json.loads(line)
        return request["ask"] not in ("flip", "move") or request["bot"] not in UNTRAINED
    except (ValueError, RecursionError, LookupError, TypeError):
        return False


def answer(request: object) -> Json:
    """The answer to one request, which is `{"error": ...}` if it cannot be answered."""
    try:
        keys = checked(request, dict, "a request")
        ask = field(keys, "ask", str)
        if ask not in _ASKS:
            raise MalformedError(f"'ask' must be one of {', '.join(_ASKS)}")
        return _ASKS[ask](keys)
    except ListedMoveError as error:
        return {"error": str(error), "move": error.index}
    except ScoutError as error:
        return {"error": str(error)}


def _deal(request: Json) -> Json:
    first, rounds = deal(field(request, "players", int), field(request, "seed", int))
    return {"first": first, "rounds": [list(map(cards_to_json, hands)) for hands in rounds]}


def _position(request: Json) -> Json:
    hands = tuple(cards_from_json(hand) for hand in field(request, "hands", list))
    if len(hands) not in PLAYER_COUNTS or not all(hands):
        raise MalformedError("'hands' must be 2 to 5 hands, none of them empty")
    cards = [card.upright() for hand in hands for card in hand]
    if len(set(cards)) < len(cards):
        twice = next(card for at, card in enumerate(cards) if card in cards[:at])
        raise MalformedError(f"the card {twice} is dealt twice")
    position = Position.start(hands, index_field(request, "first", len(hands)))
    for index, move in enumerate(field(request, "moves", list)):
        with listed_move(index):
            position, _ = position.play(move_from_json(move))
    public = position.public
    return {
        "over": public.ending is not None,
        "turn": None if public.ending else public.turn,
        "hands": [cards_to_json(hand) for hand in position.hands],
        "table": cards_to_json(public.table),
        "scores": list(public.scores()),
        "legal": [move_to_json(move) for move in position.legal_moves()],
    }


def _flip(request: Json) -> Json:
    seed = field(request, "seed", int)
    return {"flip": bots.choose_flip(_level(request), _view_to_flip(request), seed)}


def _move(request: Json) -> Json:
    seed = field(request, "seed", int)
    return {"move": move_to_json(bots.choose_move(_level(request), _view_to_move(request), seed))}


def _hint(request: Json) -> Json:
    from scout.review import flip_hint, hint  # it loads the trained evaluation

    if request.get("log") is None:
        return {"best": flip_hint(_view_to_flip(request))}
    return {"best": move_to_json(hint(_view_to_move(request)))}


def _judge(request: Json) -> Json:
    from scout.review import judge

    return _verdict_to_json(judge(*_decided(request, "played")))


def _explain(request: Json) -> Json:
    from scout.coach.explanation import explanation_to_json
    from scout.review import explain

    (view, better), (_, worse) = _decided(request, "better"), _decided(request, "worse")
    return explanation_to_json(explain(view, better, worse))


def _review(request: Json) -> Json:
    from scout.review import judge

    view = view_from_json(request)
    since = index_field(request, "since", len(view.log) + 1, default=0)
    return {"verdicts": [_verdict_to_json(judge(*made)) for made in moves_since(view, since)]}


def _rate(request: Json) -> Json:
    from scout import record
    from scout.review import rate

    game = record.read(field(request, "record", str)).game
    return rate(game, index_field(request, "seat", game.players))._asdict()


def _advise(request: Json) -> Json:
    from scout.analysis.advice import advise, advise_flip
    from scout.analysis.wire import board_from_json

    board, distinct = board_from_json(request), field(request, "distinct", bool, False)
    flips = advise_flip(board)
    moves = {} if flips and board.turn else advise(board, distinct)
    return {
        "moves": [{"move": move_to_json(move), "lead": lead} for move, lead in moves.items()],
        "flips": [{"flip": flip, "lead": lead} for flip, lead in flips.items()],
    }


def _verdict_to_json(verdict: Verdict) -> Json:
    return verdict._asdict() | {"best": decision_to_json(verdict.best)}


def _level(request: Json) -> BotName:
    for level in BOTS:
        if request.get("bot") == level:
            return level
    raise MalformedError(f"'bot' must be one of {', '.join(BOTS)}")


def _decided(request: Json, key: str) -> tuple[View, Decision]:
    if isinstance(request.get(key), bool):
        return _view_to_flip(request), field(request, key, bool)
    return _view_to_move(request), move_from_json(field(request, key, dict))


def _view_to_flip(request: Json) -> View:
    return view_from_json(request | {"log": []})


def _view_to_move(request: Json) -> View:
    field(request, "log", list)
    view = view_from_json(request)
    view.check_turn()
    return view


_ASKS: dict[str, Callable[[Json], Json]] = {
    "deal": _deal,
    "position": _position,
    "flip": _flip,
    "move": _move,
    "hint": _hint,
    "judge": _judge,
    "review": _review,
    "explain": _explain,
    "rate": _rate,
    "advise": _advise,
}
