"""The card game SCOUT: rules, views and records. The bots are in `scout.bots`."""

from scout.cards import Card
from scout.errors import IllegalMoveError, MalformedError, Reason, ScoutError
from scout.game import Game
from scout.moves import Move, Scout, ScoutAndShow, Show
from scout.view import View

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
