"""What the network is told about a hand, as its numbers. A negative one is a hidden card.

The trainer compiles this, with `inputs`, `outcome` and `shortlist`: keep to what Numba accepts.
"""

from scout.bots import inputs
from scout.bots.inputs import on, rank
from scout.rules.plan import shows_table
from scout.rules.sets import MATCH, PER_CARD

NUMBERS = 12  # 1 to 10, with room for a step past either end


def set_strength(count: int, left: int, right: int) -> int:
    """`scout.sets.strength`, from a set's size and the numbers at its two ends."""
    return count * PER_CARD + (MATCH + left if left == right else min(left, right))


def reaches(hand: list[int]) -> tuple[list[int], list[int]]:
    """For each card, the size of the longest set that ends with it, and that starts with it."""
    size = len(hand)
    back, forth = [1] * size, [1] * size
    for at in range(1, size):
        step = hand[at] - hand[at - 1]
        if -1 <= step <= 1:
            goes_on = at > 1 and hand[at - 1] - hand[at - 2] == step
            back[at] = back[at - 1] + 1 if goes_on else 2
            for earlier in range(1, back[at]):
                forth[at - earlier] = earlier + 1
    return back, forth


def longest_sets(hand: list[int], forth: list[int]) -> list[int]:
    """The strengths of the sets that are no part of a longer one, best first; then three zeros."""
    sets = [0, 0, 0]
    for at, number in enumerate(hand):
        before = forth[at - 1] if at else 1
        if number > 0 and before != forth[at] + 1:
            strength = set_strength(forth[at], number, hand[at + forth[at] - 1])
            place = len(sets)
            sets.append(strength)
            while place and sets[place - 1] < strength:
                sets[place - 1], sets[place] = strength, sets[place - 1]
                place -= 1
    return sets


def draws_to(hand: list[int], back: list[int], forth: list[int]) -> list[int]:
    """For each number, the strength of the best set that a card with that number would join."""
    draws = [0] * NUMBERS
    for at, number in enumerate(hand):
        if number < 0:
            continue
        for step in range(-1, 2):
            # To the right of this card, perhaps bridging to the next one; then to its left.
            before = _back_in_step(hand, back, at, step)
            count, first = before + 1, hand[at - before + 1]
            if at + 1 < len(hand) and hand[at + 1] == number + 2 * step:
                count += _forth_in_step(hand, forth, at + 1, step)
            strength = set_strength(count, first, first + (count - 1) * step)
            draws[number + step] = max(draws[number + step], strength)
            after = _forth_in_step(hand, forth, at, step)
            if after > 1:
                strength = set_strength(after + 1, number - step, hand[at + after - 1])
                draws[number - step] = max(draws[number - step], strength)
    draws[0] = draws[-1] = 0
    return draws


def describe_hand(hand: list[int], active: list[int], players: int) -> tuple[list[int], list[int]]:
    """Adds the hand's inputs to `active`, and returns its `longest_sets` and its `draws_to`."""
    shows = shows_table(hand)
    back, forth = reaches(hand)
    sets, draws = longest_sets(hand, forth), draws_to(hand, back, forth)
    active.append(on(inputs.SIZE, len(hand), 0))
    active.append(on(inputs.SHOWS, shows[len(hand)], players - 2))
    active.append(on(inputs.SETS_HELD, len(sets) - 3, 0))
    for place, strength in enumerate(sets):
        if strength:
            active.append(on(inputs.EACH_SET, rank(strength), 0))
        if place < 3:
            active.append(on(inputs.TOP_SETS, rank(strength), place))
    active.append(on(inputs.BEST_DRAW, rank(max(draws)), 0))
    for case in range(3):
        numbers = 0
        for strength in draws:
            numbers += strength >= (case + 3) * PER_CARD
        active.append(on(inputs.DRAWS, numbers, case))
    _describe_buried_sets(hand, back, forth, shows, active)
    return sets, draws


def _describe_buried_sets(
    hand: list[int], back: list[int], forth: list[int], shows: list[int], active: list[int]
) -> None:
    after_one = after_two = 0
    for at, number in enumerate(hand):
        for partner in range(at + 2, len(hand)):
            step = hand[partner] - number
            if (
                step < -1
                or step > 1
                or hand[at + 1] == hand[partner]
                or hand[partner - 1] == number
            ):
                continue
            before = _back_in_step(hand, back, at, step)
            after = _forth_in_step(hand, forth, partner, step)
            strength = set_strength(
                before + after, hand[at - before + 1], hand[partner + after - 1]
            )
            between = shows[(at + 1) * (len(hand) + 1) + partner]
            if between == 1:
                after_one = max(after_one, strength)
                active.append(on(inputs.EACH_BURIED_SET, rank(strength), 0))
            elif between == 2:
                after_two = max(after_two, strength)
    active.append(on(inputs.BEST_BURIED_SET, rank(after_one), 0))
    active.append(on(inputs.BEST_BURIED_SET, rank(after_two), 1))


def _back_in_step(hand: list[int], back: list[int], at: int, step: int) -> int:
    return back[at] if back[at] > 1 and hand[at] - hand[at - 1] == step else 1


def _forth_in_step(hand: list[int], forth: list[int], at: int, step: int) -> int:
    return forth[at] if forth[at] > 1 and hand[at + 1] - hand[at] == step else 1
