"""Seeded matches between bots: ours, Python functions, and programs. See docs/your-bot.md."""

from scout.arena.contestant import EntrantError
from scout.arena.entrants import Entrant
from scout.arena.match import run
from scout.arena.results import Result, Standing

__all__ = ["Entrant", "EntrantError", "Result", "Standing", "run"]
