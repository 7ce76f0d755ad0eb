"""A hand's sets. Most functions fill in the field of a `HAND` record that they are named for."""

from scout.bots import inputs
from scout.bots.hand import NUMBERS, set_strength
from scout.bots.inputs import Family, on, rank
from scout.rules.sets import MATCH, PER_CARD
from tools.train.arrays.jit import inner
from tools.train.arrays.records import Array, Hand, Inputs


@inner
def switch_on(active: Inputs, family: Family, value: int, case: int) -> None:
    active.on[active.count] = on(family, value, case)
    active.count += 1


@inner
def take(hand: Hand, cards: Array, size: int) -> None:
    hand.size = size
    for at in range(size):
        hand.cards[at] = cards[at]
    reaches(hand)


@inner
def reaches(hand: Hand) -> None:
    cards, back, forth = hand.cards, hand.back, hand.forth
    for at in range(hand.size):
        back[at] = forth[at] = 1
        step = cards[at] - cards[at - 1] if at else NUMBERS
        if abs(step) < 2:
            goes_on = at > 1 and cards[at - 1] - cards[at - 2] == step
            back[at] = back[at - 1] + 1 if goes_on else 2
            for earlier in range(1, back[at]):
                forth[at - earlier] = earlier + 1


@inner
def longest_sets(hand: Hand) -> None:
    cards, forth, sets = hand.cards, hand.forth, hand.sets
    sets[0] = sets[1] = sets[2] = hand.set_count = 0
    for at in range(hand.size):
        if cards[at] > 0 and (not at or forth[at - 1] != forth[at] + 1):
            strength = set_strength(forth[at], cards[at], cards[at + forth[at] - 1])
            place = hand.set_count
            hand.set_count += 1
            while place and sets[place - 1] < strength:
                sets[place] = sets[place - 1]
                place -= 1
            sets[place] = strength


@inner
def draws_to(hand: Hand) -> None:
    cards, draws = hand.cards, hand.draws
    for number in range(NUMBERS):
        draws[number] = 0
    for at in range(hand.size):
        number = cards[at]
        if number < 0:
            continue
        for step in range(-1, 2):
            before = _back_in_step(hand, at, step)
            count, first = before + 1, cards[at - before + 1]
            if at + 1 < hand.size and cards[at + 1] == number + 2 * step:
                count += _forth_in_step(hand, at + 1, step)
            strength = set_strength(count, first, first + (count - 1) * step)
            draws[number + step] = max(draws[number + step], strength)
            after = _forth_in_step(hand, at, step)
            if after > 1:
                strength = set_strength(after + 1, number - step, cards[at + after - 1])
                draws[number - step] = max(draws[number - step], strength)
    draws[0] = draws[NUMBERS - 1] = 0


@inner
def shows_table(hand: Hand) -> None:
    """As `scout.rules.plan.shows_table`, by start and stop."""
    cards, shows, joined, size = hand.cards, hand.shows, hand.joined, hand.size
    shows[size, size] = 0
    for start in range(size - 1, -1, -1):
        shows[start, start] = 0
        for stop in range(start + 1, size + 1):
            shows[start, stop] = shows[start + 1, stop] + 1
            for case in range(3):
                joined[case, start, stop] = size + 1
        for partner in range(start + 1, size):
            case = cards[partner] - cards[start] + 1
            if 0 <= case < 3:
                between = shows[start + 1, partner]
                for stop in range(partner + 1, size + 1):
                    found = between + min(shows[partner + 1, stop] + 1, joined[case, partner, stop])
                    joined[case, start, stop] = min(joined[case, start, stop], found)
                    shows[start, stop] = min(shows[start, stop], found)


@inner
def best_set(cards: Array, size: int) -> tuple[int, int, int]:
    best = (0, 0, 0)
    start = step = 0
    for at in range(size):
        gap = cards[at] - cards[at - 1] if at else NUMBERS
        if abs(gap) > 1:
            start = at
        elif gap != step:
            start = at - 1
        step = gap
        strength = set_strength(at - start + 1, cards[start], cards[at])
        if strength > best[2]:
            best = (start, at - start + 1, strength)
    return best


@inner
def describe(hand: Hand, players: int, active: Inputs) -> None:
    """It uses up the hand's cards, and leaves its sets and draws."""
    shows_table(hand)
    longest_sets(hand)
    draws_to(hand)
    switch_on(active, inputs.SIZE, hand.size, 0)
    switch_on(active, inputs.SHOWS, hand.shows[0, hand.size], players - 2)
    switch_on(active, inputs.SETS_HELD, hand.set_count, 0)
    for place in range(hand.set_count):
        switch_on(active, inputs.EACH_SET, rank(hand.sets[place]), 0)
    best_draw = 0
    for case in range(3):
        switch_on(active, inputs.TOP_SETS, rank(hand.sets[case]), case)
        numbers = 0
        for number in range(NUMBERS):
            numbers += hand.draws[number] >= (case + 3) * PER_CARD
            best_draw = max(best_draw, hand.draws[number])
        switch_on(active, inputs.DRAWS, numbers, case)
    switch_on(active, inputs.BEST_DRAW, rank(best_draw), 0)
    _describe_buried_sets(hand, active)
    _describe_sequel(hand, active)


@inner
def _describe_sequel(hand: Hand, active: Inputs) -> None:
    loose = 0
    for at in range(hand.size):
        loose += hand.back[at] + hand.forth[at] == 2
    switch_on(active, inputs.LOOSE, loose, 0)
    for place in range(3):
        start, count, strength = best_set(hand.cards, hand.size)
        hand.size -= count
        for at in range(start, hand.size):
            hand.cards[at] = hand.cards[at + count]
        if place:
            switch_on(active, inputs.NEXT_SETS, rank(strength), place - 1)
    switch_on(active, inputs.LEFT_OVER, hand.size, 0)


@inner
def _describe_buried_sets(hand: Hand, active: Inputs) -> None:
    cards = hand.cards
    after_one = after_two = 0
    for at in range(hand.size):
        for partner in range(at + 2, hand.size):
            step = cards[partner] - cards[at]
            if abs(step) > 1 or cards[at + 1] == cards[partner] or cards[partner - 1] == cards[at]:
                continue
            before, after = _back_in_step(hand, at, step), _forth_in_step(hand, partner, step)
            strength = set_strength(
                before + after, cards[at - before + 1], cards[partner + after - 1]
            )
            if hand.shows[at + 1, partner] == 1:
                after_one = max(after_one, strength)
                switch_on(active, inputs.EACH_BURIED_SET, rank(strength), 0)
            elif hand.shows[at + 1, partner] == 2:
                after_two = max(after_two, strength)
    switch_on(active, inputs.BEST_BURIED_SET, rank(after_one), 0)
    switch_on(active, inputs.BEST_BURIED_SET, rank(after_two), 1)


@inner
def fit(hand: Hand, number: int, to: int) -> int:
    cards, back, forth, size = hand.cards, hand.back, hand.forth, hand.size
    made = PER_CARD + number
    for step in range(-1, 2):
        before = after = 0
        if to and cards[to - 1] == number - step:
            before = _back_in_step(hand, to - 1, step)
        if to < size and cards[to] == number + step:
            after = _forth_in_step(hand, to, step)
        if before + after:
            count = before + 1 + after
            busy = max(back[to - 1] - before if before else 0, forth[to] - after if after else 0)
            strength = set_strength(count, number - before * step, number + after * step)
            made = max(made, strength - MATCH * busy)
    if 0 < to < size and back[to] > 1 and not cards[to - 1] == cards[to] == number:
        made -= PER_CARD * (back[to] + forth[to - 1] - 3)
    for near, far in ((to - 1, to - 2), (to, to + 1)):
        if 0 <= far < size and abs(cards[far] - number) < 2 <= abs(cards[near] - number):
            made += 8 if cards[far] == number else 6
    return made + (0 if 0 < to < size else 2)


@inner
def _back_in_step(hand: Hand, at: int, step: int) -> int:
    in_step = hand.back[at] > 1 and hand.cards[at] - hand.cards[at - 1] == step
    return hand.back[at] if in_step else 1


@inner
def _forth_in_step(hand: Hand, at: int, step: int) -> int:
    in_step = hand.forth[at] > 1 and hand.cards[at + 1] - hand.cards[at] == step
    return hand.forth[at] if in_step else 1
