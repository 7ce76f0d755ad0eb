"""A position's players and faults, in words."""

from scout.analysis.board import Board
from scout.analysis.faults import BoardError, Fault
from scout.errors import IllegalMoveError, ScoutError
from scout.record import RecordError
from scout.session import Player
from scout.table.snapshot import Seating
from web.words.errors import CAUSES, refused_record
from web.words.text import N_, _, isolate

EXAMPLE = "hand 7/2 7 1 4 5 table 8 9"
FAULTS = {
    Fault.TOO_LONG: N_("A position has at most {what} characters."),
    Fault.UNREADABLE: N_("“{what}” cannot be read."),
    Fault.NOT_A_CARD: N_("There is no card {what}."),
    Fault.SAID_TWICE: N_("“{what}” is there twice."),
    Fault.BAD_NUMBERS: N_("The numbers in “{what}” do not fit the players at the table."),
    Fault.NO_HAND: N_("Tap the big number of each card, from left to right."),
    Fault.NOT_IN_DECK: N_("The {what} is not used with this many players."),
    Fault.TWICE: N_("The card {what} is there twice."),
    Fault.ONE_TOO_MANY: N_("The deck has no card left for another {what}."),
    Fault.NOT_A_SET: N_("{what} on the table is not a set."),
    Fault.TOO_MANY_CARDS: N_("Hands, table and captures come to more than the {what} cards dealt."),
    Fault.EMPTY_HAND: N_("Player {what} has no cards, but did not show last."),
}


def seating(board: Board) -> Seating:
    return Seating((Player(""),) * board.players, 0)


def refusal(error: ScoutError) -> str:
    if isinstance(error, BoardError):
        return _(FAULTS[error.fault]).format(what=isolate(error.what))
    if isinstance(error, RecordError):
        return refused_record(error)
    assert isinstance(error, IllegalMoveError)
    return _(CAUSES[error.reason])
