"""The one thing that the pad is asking about a round."""

from typing import Literal, NamedTuple

from scout.scoresheet.sheet import Column, RoundScores

KEYS = 20  # numbers on the keypad at a time
PAGES = 3


class Cell(NamedTuple):
    seat: int
    column: Column
    lowest: int = 0  # the keypad's first number
    minus: bool = False

    @property
    def next_lowest(self) -> int:
        return (self.lowest + KEYS) % (KEYS * PAGES)


Asked = Literal["ending", "ender"] | Cell | None


def next_asked(tally: RoundScores, start: int = 0) -> Asked:
    """The first thing that is missing, going round the table from this seat."""
    if tally.scores():
        return None
    if tally.ending is None:
        return "ending"
    if tally.ending != "unsaid" and tally.ender is None:
        return "ender"
    seats = [*range(start, len(tally.lines)), *range(start)]
    return next(Cell(seat, column) for seat in seats for column in tally.missing(seat))
