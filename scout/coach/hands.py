"""What a player would notice about a hand, given as its numbers."""

from scout.rules.cards import Numbers
from scout.rules.sets import maximal_sets, sets_in, strength

NUMBERS = range(1, 11)


def sets(hand: Numbers) -> list[Numbers]:
    """Those that are no part of a longer one, single cards included; the strongest first."""
    found = [hand[start : start + count] for start, count, _ in maximal_sets(hand)]
    return sorted(found, key=strength, reverse=True)


def best_set(hand: Numbers) -> Numbers:
    return sets(hand)[0] if hand else ()


def loose(hand: Numbers) -> Numbers:
    """The cards that make no set with a neighbour."""
    return tuple([hand[start] for start, count, _ in maximal_sets(hand) if count == 1])


def set_around(hand: Numbers, first: int, last: int) -> Numbers:
    """The strongest set of two or more cards that covers these places, if there is one."""
    covering = [
        (power, hand[start : start + count])
        for start, count, power in maximal_sets(hand)
        if count > 1 and start <= first and last < start + count
    ]
    return max(covering)[1] if covering else ()


def best_join(hand: Numbers) -> tuple[Numbers, Numbers]:
    """The first of `joins`. Both are empty if there is none."""
    return next(iter(joins(hand)), ((), ()))


def joins(hand: Numbers) -> list[tuple[Numbers, Numbers]]:
    """Each new set that one show would close up, with that show; the strongest first."""
    held = sets(hand)
    closed = [
        (set_around(hand[:start] + hand[start + count :], start - 1, start), start, count)
        for start, count, _ in sets_in(hand)
    ]
    new = [
        (made, hand[start : start + count])
        for made, start, count in closed
        if made and not any(lies_in(made, each) for each in held)
    ]
    return sorted(new, key=lambda join: (strength(join[0]), len(join[1])), reverse=True)


def open_ends(hand: Numbers) -> dict[int, int]:
    """The numbers that would make a set of three or more if they were scouted, and its size."""
    places = range(len(hand) + 1)
    sizes = {
        number: max(len(set_around((*hand[:to], number, *hand[to:]), to, to)) for to in places)
        for number in NUMBERS
    }
    return {number: size for number, size in sizes.items() if size > 2}


def lies_in(cards: Numbers, row: Numbers) -> bool:
    return any(row[at : at + len(cards)] == cards for at in range(len(row)))
