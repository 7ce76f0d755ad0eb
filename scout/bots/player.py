"""One player in plain numbers, and what everyone can read from their moves so far."""

from typing import NamedTuple

from scout.bots import inputs
from scout.bots.hand import draws_to, longest_sets, reaches, set_strength
from scout.bots.inputs import on, rank
from scout.bots.step import Step
from scout.rules.plan import shows_table

HIDDEN = 0

# How two neighbours in a hand came to meet. After CLOSED_UP come shows of two cards, and of more.
DEALT, SCOUTED, CLOSED_UP = 0, 1, 2
MEETINGS = 5


class Past(NamedTuple):
    shown: int  # the strength of the last show
    passed: int  # and of the last table that was scouted, not beaten
    scouts: int  # since the last show
    shows: int
    gaps: list[int]  # how the cards met, for the gap before each card and the one after the last


class Holding(NamedTuple):
    hand: list[int]  # an opponent's is `known`, until it is guessed
    backs: list[int]  # the cards' other numbers
    known: list[int]  # the cards seen to be scouted, and HIDDEN for the rest
    spare: int  # Scout & Show unused, or with two players the chips left
    past: Past
    seen: int  # the strength of the best set among the known cards
    second: int  # and of the next best
    likely: int  # of the best set that their places hint at
    shows: int  # the fewest that would show them all
    draws: list[int]  # what one more card would make of them


def no_past(size: int) -> Past:
    return Past(0, 0, 0, 0, [DEALT] * (size + 1))


def extended(past: Past, step: Step, table: int, shown: int) -> Past:
    """After a step, given the strengths of the table that it faced and the set that it showed."""
    gaps, passed = past.gaps, past.passed
    if step.end:
        gaps, passed = gaps[: step.to] + [SCOUTED] * 2 + gaps[step.to + 1 :], table
    if not step.cards:
        return Past(past.shown, passed, past.scouts + 1, past.shows, gaps)
    met = [CLOSED_UP + min(step.cards, 3) - 1]
    gaps = gaps[: step.start] + met + gaps[step.start + step.cards + 1 :]
    return Past(shown, passed, 0, past.shows + 1, gaps)


def player(hand: list[int], backs: list[int], known: list[int], spare: int, past: Past) -> Holding:
    spaced = known.copy()
    alone: list[int] = []
    for at, number in enumerate(known):
        if number == HIDDEN:
            spaced[at] = -2 * (at + 1)  # a number that joins no other
        else:
            alone.append(number)
    back, forth = reaches(spaced)
    sets, draws = longest_sets(spaced, forth), draws_to(spaced, back, forth)
    likely, shows = _likely_set(known), shows_table(alone)[len(alone)]
    return Holding(hand, backs, known, spare, past, sets[0], sets[1], likely, shows, draws)


def holding(who: Holding, hand: list[int], backs: list[int]) -> Holding:
    return who._replace(hand=hand, backs=backs)


def _likely_set(known: list[int]) -> int:
    """Known cards that would be one set if a few hidden ones between them fitted: `4 ? 6`."""
    best = 0
    for start, first in enumerate(known):
        if first == HIDDEN:
            continue
        best = max(best, set_strength(1, first, first))
        for step in range(-1, 2):
            hidden = 0
            for at in range(start + 1, len(known)):
                hidden += known[at] == HIDDEN
                if known[at] == first + step * (at - start) and known[at] != HIDDEN:
                    best = max(best, set_strength(at - start + 1, first, known[at]))
                elif known[at] != HIDDEN or hidden > 3:
                    break
    return best


def describe_opponent(who: Holding, case: int, active: list[int]) -> None:
    known, past = who.known, who.past
    hidden = highest = scouted_gaps = closed_gaps = 0
    for at, number in enumerate(known):
        hidden += number == HIDDEN
        highest = max(highest, number)
        if at and (number == HIDDEN or known[at - 1] == HIDDEN):
            scouted_gaps += past.gaps[at] == SCOUTED
            closed_gaps += past.gaps[at] >= CLOSED_UP
    active.append(on(inputs.THEIR_SIZE, len(known), case))
    active.append(on(inputs.THEIR_SPARE, who.spare, case))
    active.append(on(inputs.THEIR_SEEN_CARDS, len(known) - hidden, case))
    active.append(on(inputs.THEIR_SEEN_SETS, (rank(who.seen) + 4) // 5, case))
    active.append(on(inputs.THEIR_SEEN_SETS, (rank(who.second) + 4) // 5, inputs.SLOTS + case))
    active.append(on(inputs.THEIR_LAST_SHOW, (rank(past.shown) + 4) // 5, case))
    active.append(on(inputs.THEIR_LAST_PASS, (rank(past.passed) + 1) // 2, case))
    active.append(on(inputs.THEIR_SCOUTS, past.scouts, case))
    active.append(on(inputs.THEIR_LIKELY_SET, (rank(who.likely) + 4) // 5, case))
    active.append(on(inputs.THEIR_WAY_OUT, 5 * min(hidden, 7) + min(who.shows, 4), case))
    active.append(on(inputs.THEIR_GAPS, 4 * min(scouted_gaps, 5) + min(closed_gaps, 3), case))
    active.append(on(inputs.THEIR_HIGHEST, highest, case))
    active.append(on(inputs.THEIR_SHOWS, past.shows, case))
