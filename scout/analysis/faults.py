"""Why a position is refused, as data that a page can say in any language."""

from enum import Enum

from scout.errors import MalformedError

_QUOTED = 24  # characters of the offending text


class Fault(Enum):
    TOO_LONG = "a position has at most {what} characters"
    UNREADABLE = "'{what}' cannot be read: a position looks like 'hand 7/2 7 1 table 8 9'"
    NOT_A_CARD = "'{what}' is not a card, such as 7 or 7/2"
    SAID_TWICE = "'{what}' is given twice"
    BAD_NUMBERS = "the numbers in '{what}' do not fit the players at the table"
    NO_HAND = "the hand is missing"
    NOT_IN_DECK = "the card {what} is not used with this many players"
    TWICE = "the card {what} is there twice"
    ONE_TOO_MANY = "the deck has no card left for another {what}"
    NOT_A_SET = "the cards on the table, {what}, are neither a match nor a run"
    TOO_MANY_CARDS = "the hands, the table and the captures hold more than the {what} cards dealt"
    EMPTY_HAND = "player {what} has no cards, but did not show last"


class BoardError(MalformedError):
    """`at` is the card to blame, if one is: its place in the hand and the table, laid in a row."""

    def __init__(self, fault: Fault, what: object = "", at: int | None = None) -> None:
        super().__init__(fault, what, at)
        text = "".join(c if c.isprintable() else " " for c in str(what)[: _QUOTED + 1])
        self.what = text if len(text) <= _QUOTED else text[: _QUOTED - 1] + "…"
        self.fault, self.at = fault, at

    def __str__(self) -> str:
        return self.fault.value.format(what=self.what)
