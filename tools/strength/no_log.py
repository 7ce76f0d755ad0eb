"""The analysis board as a bot, to measure what having no log costs. See docs/analysis.md.

python -m scout arena tools/strength/no_log.py hard --players 4 --games 60
"""

from scout.analysis.advice import advise, advise_flip
from scout.analysis.board import Board
from scout.rules.moves import Move
from scout.rules.view import View


def flip(view: View) -> bool:
    return next(iter(advise_flip(Board.of(view))))


def move(view: View) -> Move:
    return next(iter(advise(Board.of(view), distinct=True)))
