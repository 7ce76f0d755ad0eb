"""A snapshot as JSON, so that a table and its screen need not share a process.

Unlike `scout.wire`, this checks nothing: a screen trusts its table.
"""

import json
from typing import Any

from scout.rules.cards import Card, Cards
from scout.rules.moves import Event
from scout.rules.public import Public, Seat
from scout.rules.view import View
from scout.session import Player
from scout.table.snapshot import Phase, Seating, Snapshot
from scout.wire import move_from_json, move_to_json


def dumps(snapshot: Snapshot) -> str:
    # As a bare list, a move would not say which of the three it is.
    log = [(seat, move_to_json(move), *rest) for seat, move, *rest in snapshot.view.log]
    return json.dumps(snapshot._asdict() | {"view": snapshot.view._asdict() | {"log": log}})


def loads(text: str) -> Snapshot:
    data = json.loads(text)
    players, you, faces = data["seating"]
    typed = {
        "phase": Phase(data["phase"]),
        "seating": Seating(tuple(Player(*player) for player in players), you, tuple(faces)),
        "view": _view(data["view"]),
        "awaited": tuple(data["awaited"]),
        "scores": tuple(map(tuple, data["scores"])),
        "open_hands": tuple(map(_cards, data["open_hands"])),
    }
    return Snapshot(**data | typed)


def _view(data: dict[str, Any]) -> View:
    seats, turn, table, owner, out, ending = data["public"]
    seen = tuple(Seat(tuple(c and Card(*c) for c in hand), *counts) for hand, *counts in seats)
    typed: dict[str, Any] = {
        "hand": _cards(data["hand"]),
        "public": Public(seen, turn, _cards(table), owner, _cards(out), ending),
        "log": tuple(
            Event(seat, move_from_json(move), scouted and Card(*scouted), *map(_cards, sets))
            for seat, move, scouted, *sets in data["log"]
        ),
        "totals": tuple(data["totals"]),
    }
    return View(**data | typed)


def _cards(data: list[list[int]]) -> Cards:
    return tuple(Card(*card) for card in data)
