"""The way to "Show me". Its place holds the whole question, so that any screen can lead there."""

import json
from typing import NamedTuple

from scout.rules.moves import Decision
from scout.rules.view import View
from scout.session import Player
from scout.table.snapshot import Seating
from scout.wire import decision_from_json, decision_to_json, view_from_json, view_to_json
from web.ui.places import Place, Route


class Mistake(NamedTuple):
    seating: Seating
    view: View
    better: Decision
    worse: Decision
    one_round: bool


def show_me(
    seating: Seating, view: View, better: Decision, worse: Decision, one_round: bool = False
) -> Place:
    """The view needs its log. `better` is never shown, so this gives no answer away."""
    decisions = decision_to_json(better), decision_to_json(worse)
    key = [seating.players, view_to_json(view), *decisions, one_round]
    return Place(Route.SHOW_ME, json.dumps(key))


def mistake_at(place: Place) -> Mistake:
    players, seen, better, worse, one_round = json.loads(place.key)
    view = view_from_json(seen)
    seating = Seating(tuple(Player(*player) for player in players), you=view.seat)
    return Mistake(seating, view, decision_from_json(better), decision_from_json(worse), one_round)
