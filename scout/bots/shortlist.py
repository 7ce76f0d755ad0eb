"""The moves worth a look, and the network's forecast for each.

A turn can have hundreds of legal moves. Most repeat another's result or wreck a set.
"""

from itertools import chain

from scout.bots.forecast import Forecast, Forecaster
from scout.bots.hand import fit, reaches
from scout.bots.play import inserted, scouted, table_strength
from scout.bots.situation import Situation
from scout.bots.step import LEFT, NO_END, RIGHT, Step
from scout.rules.sets import sets_in

QUICK, FULL = 1, 1000  # how many ways to scout each end: when looking ahead, and for a real move
KEPT_SCOUTS = 2  # for each end: the best scouts are the only ones tried before an unrelated show


def shortlist(
    now: Situation, forecasts: Forecaster, breadth: int
) -> tuple[list[Step], list[Forecast]]:
    us, players, size = now.players[0], len(now.players), len(now.table.cards)
    steps = [
        Step(NO_END, 0, 0, start, count)
        for start, count, _ in sets_in(us.hand, table_strength(now.table.cards, 0, size))
        if breadth > QUICK or _is_whole(us.hand, start, count)
    ]
    ends = (LEFT, RIGHT)[:size] if players > 2 or us.spare else ()
    scouts = [_scouts(now, end, breadth) for end in ends]
    alone = [*steps, *chain(*scouts)]
    found = dict(zip(alone, forecasts(now, alone), strict=True))
    for from_one_end in scouts:
        steps += from_one_end
        if players > 2 and us.spare:
            merits = [found[scout].going_on for scout in from_one_end]
            steps += _scouts_and_shows(now, from_one_end, merits, breadth)
    if both := [step for step in steps if step.end and step.cards]:
        found.update(zip(both, forecasts(now, both), strict=True))
    return steps, [found[step] for step in steps]


def _is_whole(hand: list[int], start: int, count: int) -> bool:
    """Whether this set is no part of a longer one."""
    stop = start + count
    before = hand[start] - hand[start - 1] if start else 2
    after = hand[stop] - hand[stop - 1] if stop < len(hand) else 2
    if count == 1:
        return abs(before) > 1 and abs(after) > 1
    step = hand[start + 1] - hand[start]
    return before != step != after


def _scouts(now: Situation, end: int, breadth: int) -> list[Step]:
    hand = now.players[0].hand
    back, forth = reaches(hand)
    scouts = []
    fits: list[int] = []
    for flip in range(2):
        number, _other = scouted(now.table, end, flip)
        for to in range(len(hand) + 1):
            if to and hand[to - 1] == number:
                continue  # the same as one place further left
            splits_set = to < len(hand) and back[to] > 1
            if not splits_set or abs(hand[to - 1] - number) < 2 or abs(hand[to] - number) < 2:
                scouts.append(Step(end, flip, to, 0, 0))
                fits.append(fit(hand, back, forth, number, to) if breadth < FULL else 0)
    if len(scouts) <= breadth:
        return scouts
    kept = []
    for _ in range(breadth):
        best = fits.index(max(fits))
        kept.append(scouts[best])
        fits[best] = -FULL
    return kept


def _scouts_and_shows(
    now: Situation, scouts: list[Step], merits: list[float], breadth: int
) -> list[Step]:
    end, cards = scouts[0].end, now.table.cards
    to_beat = table_strength(cards, int(end == LEFT), len(cards) - int(end == RIGHT))
    kept, steps = KEPT_SCOUTS if breadth == FULL else 1, []
    for index, scout in enumerate(scouts):
        better = sum([merit > merits[index] for merit in merits])
        hand = inserted(now.players[0].hand, scout.to, scouted(now.table, end, scout.flip)[0])
        for start, count, _ in sets_in(hand, to_beat):
            uses_card = start <= scout.to < start + count
            # Shown alone, the scouted card leaves the same hand wherever it went in.
            wanted = (count > 1 or scout.to == 0) if uses_card else better < kept
            if wanted and (breadth == FULL or _is_whole(hand, start, count)):
                steps.append(Step(end, scout.flip, scout.to, start, count))
    return steps
