"""A player with faults and tastes of their own, on top of `medium`'s or `hard`'s judgement."""

from random import Random
from typing import NamedTuple

from scout.bots import hard, medium
from scout.bots.evaluator import Evaluator, trained
from scout.bots.stall import allowed_moves
from scout.bots.tour.oversights import Oversight, gain_by_joining, noticed, with_no_end_in_sight
from scout.bots.tour.tastes import Taste
from scout.rules.moves import Move, Scout, ScoutAndShow
from scout.rules.view import View

PLACES = 2  # the best scouts, which alone are tried before a show that does not use the card


class Style(NamedTuple):
    tastes: dict[Taste, float]  # in points
    overlooks: dict[Oversight, float]  # the chance of each, at each decision
    network: bool = False  # it judges as `hard` does, and not by `medium`'s rules of thumb

    def flip(self, view: View, random: Random) -> bool:
        judge = hard if self.network else medium
        return Oversight.FLIP not in self._missed(random) and judge.flip(view, random)

    def move(self, view: View, random: Random, evaluator: Evaluator | None = None) -> Move:
        """`evaluator` is for scripts that have a faster one with `hard`'s weights."""
        missed = self._missed(random)
        if self.network:
            rated = (evaluator or trained("hard")).candidates(view)
            points = {move: rated[move].lead for move in noticed(view, rated, missed)}
        else:
            points = _by_rule_of_thumb(view, missed)
        for taste, weight in self.tastes.items():
            points = {move: worth + weight * taste(view, move) for move, worth in points.items()}
        return max(points, key=lambda move: (points[move], random.random()))

    def _missed(self, random: Random) -> set[Oversight]:
        return {each for each, chance in self.overlooks.items() if random.random() < chance}


def _by_rule_of_thumb(view: View, missed: set[Oversight]) -> dict[Move, float]:
    moves = noticed(view, allowed_moves(view), missed)
    seen = with_no_end_in_sight(view) if Oversight.ENDING in missed else view
    plain: list[Move] = [move for move in moves if not isinstance(move, ScoutAndShow)]
    points = {move: medium.worth(seen, move) for move in plain}
    scouts = sorted((move for move in points if isinstance(move, Scout)), key=points.__getitem__)
    for move in moves:
        if isinstance(move, ScoutAndShow) and (_uses_card(move) or move.scout in scouts[-PLACES:]):
            points[move] = medium.worth(seen, move)
    if Oversight.JOINS in missed:
        return {move: worth - gain_by_joining(view, move) for move, worth in points.items()}
    return points


def _uses_card(move: ScoutAndShow) -> bool:
    scout, show = move
    # Shown alone, the scouted card leaves the same hand wherever it went in.
    return 0 <= scout.to - show.start < show.count and (show.count > 1 or scout.to == 0)
