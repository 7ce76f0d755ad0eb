"""Asking the worker about a position."""

from typing import NamedTuple

from scout.analysis.board import Board
from scout.analysis.wire import board_to_json
from scout.rules.moves import Move
from scout.wire import move_from_json
from web.platform import thinker
from web.platform.browser import Browser


class Advice(NamedTuple):
    """Each choice with its lead, the best first."""

    moves: tuple[tuple[Move, float], ...]
    flips: tuple[tuple[bool, float], ...]


async def advise(browser: Browser, board: Board) -> Advice:
    answer = await thinker.think(
        browser, board_to_json(board) | {"ask": "advise", "distinct": True}
    )
    return Advice(
        tuple((move_from_json(each["move"]), each["lead"]) for each in answer["moves"]),
        tuple((each["flip"], each["lead"]) for each in answer["flips"]),
    )
