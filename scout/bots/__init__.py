"""Asking a bot for its decision. Each is given one seat's view, and nothing else."""

from importlib import import_module
from random import Random
from typing import Protocol, cast

from scout.errors import MalformedError, expect, integer
from scout.levels import BOTS, LEVELS, OPPONENTS, BotName
from scout.rules.moves import Move
from scout.rules.view import View


class Bot(Protocol):
    def flip(self, view: View, random: Random) -> bool: ...

    def move(self, view: View, random: Random) -> Move: ...


def choose_flip(level: BotName, view: View, seed: int) -> bool:
    """Whether to turn the hand over. The same request gives the same answer on every device."""
    return _bot(level).flip(expect(view, View, "a view"), Random(integer(seed, "a seed")))


def choose_move(level: BotName, view: View, seed: int) -> Move:
    """A legal move. The same request gives the same answer on every device."""
    expect(view, View, "a view").check_turn()
    return _bot(level).move(view, Random(integer(seed, "a seed")))


def _bot(name: BotName) -> Bot:
    # Imported on first use, so that a game against `medium` never waits for the trained bots.
    if name in LEVELS:
        return cast(Bot, import_module(f"scout.bots.{name}"))
    if name in OPPONENTS:
        return cast(Bot, import_module("scout.bots.tour.opponents").BY_NAME[name])
    raise MalformedError(f"the bots are {', '.join(BOTS)}, not {name!r}")
