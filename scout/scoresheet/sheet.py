"""What a table has counted after each round, and the scores that follow by the rules."""

from typing import Literal, NamedTuple

from scout.rules import standings
from scout.rules.public import Ending, Public, Seat

Column = Literal["captured", "chips", "hand", "score"]
COUNTS: tuple[Column, ...] = ("captured", "chips", "hand")


class PlayerScore(NamedTuple):
    """One player's numbers for one round. None is a number that nobody has given."""

    captured: int | None = None
    chips: int | None = None
    hand: int | None = None
    score: int | None = None  # if it is given, the counts are not used


class RoundScores(NamedTuple):
    """One round, as far as it has been entered."""

    lines: tuple[PlayerScore, ...]
    ending: Ending | Literal["unsaid"] | None = None  # "unsaid" if only scores are to be given
    ender: int | None = None  # who showed last

    def columns(self, seat: int) -> tuple[Column, ...]:
        """The numbers that this seat's score rests on. The ender's hand never costs anything."""
        if self.ending == "unsaid" or self.lines[seat].score is not None:
            return ("score",)
        return COUNTS[:2] if seat == self.ender else COUNTS

    def missing(self, seat: int) -> list[Column]:
        return [each for each in self.columns(seat) if getattr(self.lines[seat], each) is None]

    def score(self, seat: int) -> int | None:
        if self.ending == "unsaid" or self.lines[seat].score is not None:
            return self.lines[seat].score
        if self.ending is None or self.ender is None or self.missing(seat):
            return None
        seats = [
            Seat((None,) * (n.hand or 0), n.captured or 0, n.chips or 0, False) for n in self.lines
        ]
        if self.ending == "emptied":
            seats[self.ender] = seats[self.ender]._replace(hand=())
        return Public(tuple(seats), self.ender, owner=self.ender, ending=self.ending).scores()[seat]

    def scores(self) -> tuple[int, ...] | None:
        """None until everyone has one: a round counts whole, or not at all."""
        found = [
            score for seat in range(len(self.lines)) if (score := self.score(seat)) is not None
        ]
        return tuple(found) if len(found) == len(self.lines) else None


class ScoreSheet(NamedTuple):
    """A whole game. It has a tally for every round from the start."""

    tallies: tuple[RoundScores, ...]
    first: int  # who starts round 1
    stopped: bool = False  # the table has agreed to leave the other rounds unplayed

    def starter(self, number: int) -> int:
        return (self.first + number) % len(self.tallies)

    def scores(self) -> list[tuple[int, ...]]:
        return [scores for tally in self.tallies if (scores := tally.scores())]

    def totals(self) -> tuple[int, ...]:
        return standings.totals(self.scores(), len(self.tallies))

    def due(self) -> int | None:
        """The round to enter next, from 0, or None once the game is over."""
        if self.stopped and self.scores():
            return None
        return next((n for n, tally in enumerate(self.tallies) if not tally.scores()), None)
