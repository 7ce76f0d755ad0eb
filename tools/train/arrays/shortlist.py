"""The steps worth a look, with their forecasts, in `work.options`."""

from scout.bots.hand import set_strength
from scout.bots.shortlist import FULL, KEPT_SCOUTS, QUICK
from scout.bots.step import LEFT, NO_END, RIGHT
from tools.train.arrays.forecast import Layers, begin, foresee
from tools.train.arrays.hand import fit, reaches, take
from tools.train.arrays.jit import inner
from tools.train.arrays.play import scouted, table_strength
from tools.train.arrays.records import MOST_OPTIONS, PLACES, Hand, Option, Round, Work


@inner
def shortlist(now: Round, network: Layers, breadth: int, work: Work) -> None:
    us, hand, to_beat = now.seats[now.turn], work.held, table_strength(now, 0, now.size)
    begin(now, now.turn, network, work)
    take(hand, us.hand, us.size)
    work.count = 0
    for last in range(hand.size):
        for index in range(hand.back[last]):
            start, count, strength = _set(hand, last, index)
            if strength > to_beat and (breadth > QUICK or _is_whole(hand, start, count)):
                foresee(now, add(work, NO_END, 0, 0, start, count), network, work)
    if not now.size or (now.players == 2 and not us.spare):
        return
    for end in range(LEFT, (RIGHT if now.size > 1 else LEFT) + 1):
        first = work.count
        _add_scouts(now, end, breadth, work)
        stop = work.count
        for index in range(first, stop):
            foresee(now, work.options[index], network, work)
        if now.players > 2 and us.spare:
            _add_scouts_and_shows(now, first, breadth, work)
            for index in range(stop, work.count):
                foresee(now, work.options[index], network, work)


@inner
def add(work: Work, end: int, flip: int, to: int, start: int, cards: int) -> Option:
    if work.count == MOST_OPTIONS:
        raise IndexError("a position has too many options")
    option = work.options[work.count]
    option.end, option.flip, option.to, option.start, option.cards = end, flip, to, start, cards
    work.count += 1
    return option


@inner
def _set(hand: Hand, last: int, index: int) -> tuple[int, int, int]:
    """One of the sets that end at `last`, in the order of `sets_in`: the single, then by start."""
    count = hand.back[last] + 1 - index if index else 1
    start = last + 1 - count
    return start, count, set_strength(count, hand.cards[start], hand.cards[last])


@inner
def _is_whole(hand: Hand, start: int, count: int) -> bool:
    return hand.forth[start] == count == hand.back[start + count - 1]


@inner
def _add_scouts(now: Round, end: int, breadth: int, work: Work) -> None:
    us, hand, count = now.seats[now.turn], work.held, 0
    take(hand, us.hand, us.size)
    cards = hand.cards
    for flip in range(2):
        number = scouted(now, end, flip)[0]
        for to in range(hand.size + 1):
            if to and cards[to - 1] == number:
                continue
            splits_set = to < hand.size and hand.back[to] > 1
            if not splits_set or abs(cards[to - 1] - number) < 2 or abs(cards[to] - number) < 2:
                work.places[count] = flip * PLACES + to
                work.fits[count] = fit(hand, number, to) if breadth < FULL else 0
                count += 1
    for index in range(min(count, breadth)):
        best = index
        if count > breadth:
            best = 0
            for other in range(count):
                if work.fits[other] > work.fits[best]:
                    best = other
            work.fits[best] = -FULL
        add(work, end, work.places[best] // PLACES, work.places[best] % PLACES, 0, 0)


@inner
def _add_scouts_and_shows(now: Round, first: int, breadth: int, work: Work) -> None:
    """For the scouts that are the options from `first` on."""
    us, hand, stop, end = now.seats[now.turn], work.held, work.count, work.options[first].end
    to_beat = table_strength(now, int(end == LEFT), now.size - int(end == RIGHT))
    kept = KEPT_SCOUTS if breadth == FULL else 1
    for each in range(first, stop):
        scout, better = work.options[each], 0
        for other in range(first, stop):
            better += work.options[other].going_on > scout.going_on
        hand.size = us.size + 1
        for at in range(us.size):
            hand.cards[at + (at >= scout.to)] = us.hand[at]
        hand.cards[scout.to] = scouted(now, end, scout.flip)[0]
        reaches(hand)
        for last in range(hand.size):
            for index in range(hand.back[last]):
                start, count, strength = _set(hand, last, index)
                uses_card = start <= scout.to <= last
                wanted = (count > 1 or scout.to == 0) if uses_card else better < kept
                whole = breadth == FULL or _is_whole(hand, start, count)
                if strength > to_beat and wanted and whole:
                    add(work, end, scout.flip, scout.to, start, count)
