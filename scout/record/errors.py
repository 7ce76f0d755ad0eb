"""Why a record or a link is refused, as data that a page can say in any language."""

from enum import Enum

from scout.errors import MalformedError, Reason

MAX_BYTES = 1_000_000
MAX_MOVES = 20_000
_QUOTED = 40  # characters of the offending text


class Cause(Enum):
    NOT_A_RECORD = "this is not a SCOUT record: no line says 'SCOUT record, version 1'"
    NOT_UTF8 = "the file is not UTF-8 text"
    NEWER = "this record is from a newer version of the game"
    TOO_BIG = "the record is larger than 1 MB"
    TOO_MANY_MOVES = f"the record has more than {MAX_MOVES:,} moves"
    CUT_SHORT = "the record stops before its last line, 'End of record'"
    UNREADABLE = "this line cannot be read"
    OUT_OF_PLACE = "this line is out of place, or one before it is missing"
    BAD_PLAYERS = "a game has 2 to 5 players, each a person or a bot of a known level"
    BAD_CARD = "this is not a card"
    BAD_DEAL = "the deal has a card too many, too few, twice or from outside this game's deck"
    WRONG_TURN = "it is another player's turn"
    BAD_LINK = "the link is damaged or cut short"
    NO_GAME = "this link holds no game: open it in a browser"


class RecordError(MalformedError):
    """`cause` is a `Reason` where the record holds an illegal move. Lines count from 1."""

    def __init__(self, cause: Cause | Reason, line: int | None = None, text: str = "") -> None:
        super().__init__(cause, line, text)
        self.cause = cause
        self.line = line
        shown = "".join(c if c.isprintable() else " " for c in text.strip()[: _QUOTED + 1])
        self.text = shown if len(shown) <= _QUOTED else shown[: _QUOTED - 1] + "…"

    def __str__(self) -> str:
        where = f"line {self.line}: " if self.line else ""
        sentence = where + self.cause.value + (f" ({self.text})" if self.text else "")
        return f"{sentence[0].upper()}{sentence[1:]}."
