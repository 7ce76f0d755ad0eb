"""Keeps bots from showing and scouting the same cards for ever.

Captured cards never come back, so only a stretch without a capture can be endless. Once one has
lasted a few laps, a bot must capture if it can, and must lead its lowest card. Whoever cannot beat
that card holds nothing higher, while its owner does, so the cards kept climb until one captures.
"""

from scout.rules.moves import Move, Scout, Show
from scout.rules.view import View

PATIENCE = 4  # laps of the table


def stalled(view: View) -> bool:
    """Two players cannot stall: they run out of chips."""
    players = view.public.players
    moves = PATIENCE * players
    recent = view.log[-moves:]
    return players > 2 and len(recent) == moves and not any(event.captured for event in recent)


def allowed_moves(view: View) -> list[Move]:
    """The legal moves that a bot may choose from: all of them, unless the round has stalled."""
    moves = view.legal_moves()
    if not moves or not stalled(view):
        return moves
    if not view.public.table:
        everything = Show(0, len(view.hand))
        return [everything if everything in moves else Show(view.hand.index(min(view.hand)), 1)]
    if any(isinstance(move, Show) for move in moves):
        return [move for move in moves if not isinstance(move, Scout)]
    return moves
