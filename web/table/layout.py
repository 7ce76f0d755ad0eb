"""Where a hand's cards and brackets go. Distances are in card widths from the middle of a row."""

from itertools import pairwise
from math import ceil
from typing import NamedTuple

from scout.rules.cards import Cards, numbers
from scout.rules.moves import Show
from scout.rules.sets import maximal_sets, strength


class Spot(NamedTuple):
    row: int
    x: float  # of the left edge
    width: float = 1


class Rows(NamedTuple):
    starts: tuple[int, ...]  # each row's first place, and then the size of the hand

    @staticmethod
    def of(hand: Cards, most: int) -> "Rows":
        """As few rows of at most `most` cards as will do, broken between unrelated cards."""
        starts = [0]
        for rows_left in range(ceil(len(hand) / most), 1, -1):
            start = starts[-1]
            even = start + (len(hand) - start) / rows_left
            fitting = range(max(start + 1, len(hand) - (rows_left - 1) * most), start + most + 1)
            costs = {
                at: (abs(hand[at].showing - hand[at - 1].showing) <= 1, abs(at - even))
                for at in fitting
            }
            starts.append(min(costs, key=costs.__getitem__))
        return Rows((*starts, len(hand)))

    @property
    def spans(self) -> list[tuple[int, int]]:
        return list(pairwise(self.starts))

    @property
    def longest(self) -> int:
        return max(stop - start for start, stop in self.spans)

    def with_card(self, gap: int) -> "Rows":
        """With one more card in this gap. No card changes rows for it."""
        return Rows((0, *(start + (start >= gap) for start in self.starts[1:])))

    def cards(self) -> list[Spot]:
        return [
            Spot(row, place - (start + stop) / 2)
            for row, (start, stop) in enumerate(self.spans)
            for place in range(start, stop)
        ]

    def gaps(self) -> list[Spot]:
        cards = self.cards()
        return [Spot(0, cards[0].x - 0.5), *(Spot(card.row, card.x + 0.5) for card in cards)]

    def stretch(self, left: float, right: float) -> list[Spot]:
        """The part of the hand between two places, in one piece for each row that it is on."""
        return [
            Spot(row, max(left, start) - (start + stop) / 2, min(right, stop) - max(left, start))
            for row, (start, stop) in enumerate(self.spans)
            if left < stop and right > start
        ]


def brackets(hand: Cards, to_beat: Cards, rows: Rows, singles: bool) -> list[tuple[Show, Spot]]:
    """The longest sets that beat `to_beat`. Two that share a card take half of it each."""
    shows = [
        Show(start, count)
        for start, count, power in maximal_sets(numbers(hand))
        if power > strength(numbers(to_beat)) and (singles or count > 1)
    ]
    firsts = {show.start for show in shows}
    lasts = {show.start + show.count - 1 for show in shows}
    placed = []
    for show in shows:
        last = show.start + show.count - 1
        left = show.start + (0.5 if show.count > 1 and show.start in lasts else 0)
        right = last + (0.5 if show.count > 1 and last in firsts else 1)
        placed += [(show, spot) for spot in rows.stretch(left, right)]
    return placed
