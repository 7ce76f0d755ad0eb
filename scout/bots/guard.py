"""Keeps a player from passing up a sure win, or from losing the game needlessly."""

from scout.bots.sure_results import Prospect, last_round, prospect
from scout.rules.moves import Move, parts
from scout.rules.view import View


def sound_moves(view: View) -> list[Move]:
    """The legal moves with the best prospect: a sure win if any, a sure loss only if all are."""
    moves = view.legal_moves()
    if not last_round(view):
        return moves
    examples = {_kind(view, move): move for move in moves}
    found = {kind: prospect(view, move) for kind, move in examples.items()}
    best = max(found.values(), default=Prospect.OPEN)
    return [move for move in moves if found[_kind(view, move)] == best]


def _kind(view: View, move: Move) -> object:
    """Moves of one kind have one prospect. With more than two players, only the counts matter."""
    scout, show = parts(move)
    return move if len(view.totals) == 2 else (bool(scout), show and show.count)
