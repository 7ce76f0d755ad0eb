"""What the network is told about a hand, as its numbers. A negative one is a hidden card."""

from functools import lru_cache

from scout.bots import inputs
from scout.bots.inputs import on, rank
from scout.rules.plan import shows_table
from scout.rules.sets import MATCH, PER_CARD

NUMBERS = 12  # 1 to 10, with room for a step past either end

Description = tuple[list[int], list[int], list[int]]  # the inputs, `longest_sets` and `draws_to`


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


def best_set(hand: list[int]) -> tuple[int, int, int]:
    """The start, size and strength of the strongest set; zeros for an empty hand."""
    best = (0, 0, 0)
    start = step = 0
    for at, number in enumerate(hand):
        gap = number - hand[at - 1] if at else NUMBERS
        if gap < -1 or gap > 1:
            start = at
        elif gap != step:
            start = at - 1
        step = gap
        strength = set_strength(at - start + 1, hand[start], number)
        if strength > best[2]:
            best = (start, at - start + 1, strength)
    return best


def described(hand: list[int], players: int) -> Description:
    """`describe`, remembered: looking ahead meets the same hands again and again."""
    return _described(tuple(hand), players)


@lru_cache(maxsize=4096)
def _described(hand: tuple[int, ...], players: int) -> Description:
    return describe(list(hand), players)


def describe(hand: list[int], players: int) -> Description:
    active: list[int] = []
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
    _describe_sequel(hand, back, forth, active)
    return active, sets, draws


def _describe_sequel(hand: list[int], back: list[int], forth: list[int], active: list[int]) -> None:
    loose = 0
    for at in range(len(hand)):
        loose += back[at] + forth[at] == 2
    active.append(on(inputs.LOOSE, loose, 0))
    for place in range(3):
        start, count, strength = best_set(hand)
        hand = hand[:start] + hand[start + count :]
        if place:
            active.append(on(inputs.NEXT_SETS, rank(strength), place - 1))
    active.append(on(inputs.LEFT_OVER, len(hand), 0))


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


def fit(hand: list[int], back: list[int], forth: list[int], number: int, to: int) -> int:
    """A rule of thumb for putting a card at `to`: the set that it makes, less what it splits."""
    size, made = len(hand), PER_CARD + number
    for step in range(-1, 2):
        before = after = 0
        if to and hand[to - 1] == number - step:
            before = _back_in_step(hand, back, to - 1, step)
        if to < size and hand[to] == number + step:
            after = _forth_in_step(hand, forth, to, step)
        if before + after:
            count = before + 1 + after
            # A neighbour that already has a better set is of little use to this one.
            busy = max(back[to - 1] - before if before else 0, forth[to] - after if after else 0)
            strength = set_strength(count, number - before * step, number + after * step)
            made = max(made, strength - MATCH * busy)
    if 0 < to < size and back[to] > 1 and not hand[to - 1] == hand[to] == number:
        made -= PER_CARD * (back[to] + forth[to - 1] - 3)
    for near, far in ((to - 1, to - 2), (to, to + 1)):
        if 0 <= far < size and abs(hand[far] - number) < 2 <= abs(hand[near] - number):
            made += 8 if hand[far] == number else 6  # they meet once one card has gone
    return made + (2 if to in (0, size) else 0)


def _back_in_step(hand: list[int], back: list[int], at: int, step: int) -> int:
    return back[at] if back[at] > 1 and hand[at] - hand[at - 1] == step else 1


def _forth_in_step(hand: list[int], forth: list[int], at: int, step: int) -> int:
    return forth[at] if forth[at] > 1 and hand[at + 1] - hand[at] == step else 1
