"""What makes a set, and which set beats which."""

from collections.abc import Sequence
from typing import Literal

from scout.rules.cards import Numbers

Kind = Literal["single", "match", "run"]

# A set's strength is one integer, so that "beats" is ">": size, then match over run, then the
# lowest number. An empty table has strength 0.
PER_CARD = 32
MATCH = 16


def kind(numbers: Numbers) -> Kind | None:
    """What sort of set these numbers are as they lie, if any."""
    if len(numbers) < 2:
        return "single" if numbers else None
    step = numbers[1] - numbers[0]
    if abs(step) > 1 or any(n != numbers[0] + i * step for i, n in enumerate(numbers)):
        return None
    return "run" if step else "match"


def strength(numbers: Numbers) -> int:
    """The strength of numbers that are known to be a set."""
    if not numbers:
        return 0
    left, right = numbers[0], numbers[-1]
    return len(numbers) * PER_CARD + (MATCH + left if left == right else min(left, right))


def sets_in(hand: Sequence[int], above: int = 0) -> list[tuple[int, int, int]]:
    """(start, count, strength) of every set in the hand that is stronger than `above`."""
    found = []
    start = step = 0  # of the longest set that ends at the card in view
    previous = -9
    for end, number in enumerate(hand):
        single = PER_CARD + MATCH + number
        if single > above:
            found.append((end, 1, single))
        gap, previous = number - previous, number
        if gap > 1 or gap < -1:
            start = end
            continue
        if gap != step:
            start, step = end - 1, gap
        for first in range(start, end):
            count = end - first + 1
            power = count * PER_CARD + (min(number, hand[first]) if step else MATCH + number)
            if power > above:
                found.append((first, count, power))
    return found


def maximal_sets(hand: Numbers) -> list[tuple[int, int, int]]:
    """Those of `sets_in` that are not part of a longer one, from left to right."""
    found = sets_in(hand)
    inner = {(start + trim, count - 1) for start, count, _ in found for trim in (0, 1)}
    return sorted(each for each in found if each[:2] not in inner)
