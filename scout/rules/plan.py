"""How few shows would empty a hand, if nothing had to be beaten."""

from collections.abc import Sequence
from functools import lru_cache

from scout.rules.cards import Numbers


@lru_cache(maxsize=1 << 14)
def fewest_shows(hand: Numbers) -> int:
    """Counts sets that only form once the cards between them have left."""
    return shows_table(hand)[len(hand)]


def shows_table(hand: Sequence[int]) -> list[int]:
    """The fewest shows for each `hand[start:stop]`, at `start * (len(hand) + 1) + stop`."""
    width = len(hand) + 1
    area = width * width
    fewest = [0] * area
    # The same, for each step of -1, 0 and 1, if the first card must join a later one in that step.
    joined = [width] * (3 * area)
    for start in range(len(hand) - 1, -1, -1):
        row = start * width
        for stop in range(start + 1, width):
            fewest[row + stop] = fewest[row + width + stop] + 1
        for partner in range(start + 1, len(hand)):
            step = hand[partner] - hand[start]
            if step < -1 or step > 1:
                continue
            between = fewest[row + width + partner]
            ours = (step + 1) * area + row
            theirs = (step + 1) * area + partner * width
            beyond = (partner + 1) * width
            for stop in range(partner + 1, width):
                shows = fewest[beyond + stop] + 1
                if joined[theirs + stop] < shows:
                    shows = joined[theirs + stop]
                shows += between
                if shows < joined[ours + stop]:
                    joined[ours + stop] = shows
                    if shows < fewest[row + stop]:
                        fewest[row + stop] = shows
    return fewest
