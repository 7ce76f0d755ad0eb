"""The card game SCOUT: rules, views and records. The bots are in `scout.bots`."""

from scout.errors import IllegalMoveError, MalformedError, Reason, ScoutError
from scout.rules.cards import Card
from scout.rules.game import Game
from scout.rules.moves import Move, Scout, ScoutAndShow, Show
from scout.rules.view import View

__all__ = [
    "Card",
    "Game",
    "IllegalMoveError",
    "MalformedError",
    "Move",
    "Reason",
    "Scout",
    "ScoutAndShow",
    "ScoutError",
    "Show",
    "View",
]
