"""What everyone can read from a player's moves so far."""

from scout.bots import inputs
from scout.bots.hand import NUMBERS, set_strength
from scout.bots.inputs import rank
from scout.bots.player import CLOSED_UP, HIDDEN, SCOUTED
from tools.train.arrays.hand import draws_to, longest_sets, reaches, shows_table, switch_on
from tools.train.arrays.jit import inner
from tools.train.arrays.records import Hand, Inputs, Seat


@inner
def read(who: Seat, hand: Hand) -> None:
    """Brings up to date what follows from the known cards. `hand` is scratch space."""
    hand.size = who.size
    for at in range(who.size):
        hand.cards[at] = -2 * (at + 1) if who.known[at] == HIDDEN else who.known[at]
    reaches(hand)
    longest_sets(hand)
    draws_to(hand)
    who.seen, who.second, who.likely = hand.sets[0], hand.sets[1], _likely_set(who)
    for number in range(NUMBERS):
        who.draws[number] = hand.draws[number]
    hand.size = 0
    for at in range(who.size):
        hand.cards[hand.size] = who.known[at]
        hand.size += who.known[at] != HIDDEN
    shows_table(hand)
    who.fewest = hand.shows[0, hand.size]


@inner
def _likely_set(who: Seat) -> int:
    known, best = who.known, 0
    for start in range(who.size):
        first = known[start]
        if first == HIDDEN:
            continue
        best = max(best, set_strength(1, first, first))
        for step in range(-1, 2):
            hidden = 0
            for at in range(start + 1, who.size):
                hidden += known[at] == HIDDEN
                if known[at] == first + step * (at - start) and known[at] != HIDDEN:
                    best = max(best, set_strength(at - start + 1, first, known[at]))
                elif known[at] != HIDDEN or hidden > 3:
                    break
    return best


@inner
def describe_opponent(who: Seat, case: int, active: Inputs) -> None:
    hidden = highest = scouted_gaps = closed_gaps = 0
    for at in range(who.size):
        hidden += who.known[at] == HIDDEN
        highest = max(highest, who.known[at])
        if at and (who.known[at] == HIDDEN or who.known[at - 1] == HIDDEN):
            scouted_gaps += who.gaps[at] == SCOUTED
            closed_gaps += who.gaps[at] >= CLOSED_UP
    switch_on(active, inputs.THEIR_SIZE, who.size, case)
    switch_on(active, inputs.THEIR_SPARE, who.spare, case)
    switch_on(active, inputs.THEIR_SEEN_CARDS, who.size - hidden, case)
    switch_on(active, inputs.THEIR_SEEN_SETS, (rank(who.seen) + 4) // 5, case)
    switch_on(active, inputs.THEIR_SEEN_SETS, (rank(who.second) + 4) // 5, inputs.SLOTS + case)
    switch_on(active, inputs.THEIR_LAST_SHOW, (rank(who.shown) + 4) // 5, case)
    switch_on(active, inputs.THEIR_LAST_PASS, (rank(who.passed) + 1) // 2, case)
    switch_on(active, inputs.THEIR_SCOUTS, who.scouts, case)
    switch_on(active, inputs.THEIR_LIKELY_SET, (rank(who.likely) + 4) // 5, case)
    switch_on(active, inputs.THEIR_WAY_OUT, 5 * min(hidden, 7) + min(who.fewest, 4), case)
    switch_on(active, inputs.THEIR_GAPS, 4 * min(scouted_gaps, 5) + min(closed_gaps, 3), case)
    switch_on(active, inputs.THEIR_HIGHEST, highest, case)
    switch_on(active, inputs.THEIR_SHOWS, who.shows, case)
