"""Seeded matches between bots: ours, and any program that speaks the engine protocol."""

from scout.arena.entrants import Entrant, EntrantError
from scout.arena.match import Match, Result, run

__all__ = ["Entrant", "EntrantError", "Match", "Result", "run"]
