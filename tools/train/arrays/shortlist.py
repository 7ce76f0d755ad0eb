"""The steps worth a look, with their forecasts, in `work.options`."""

from scout.bots.hand import set_strength
from scout.bots.shortlist import FULL, KEPT_SCOUTS, QUICK
from scout.bots.step import LEFT, NO_END, RIGHT
from tools.train.arrays.forecast import Layers, begin, foresee
from tools.train.arrays.hand import fit, reaches, take
from tools.train.arrays.jit import inner
from tools.train.arrays.play import scouted, table_strength
from tools.train.arrays.records import PLACES, Hand, Option, Round, Work


@inner
def shortlist(now: Round, network: Layers, breadth: int, work: Work) -> None:
    begin(now, now.turn, network, work)
    work.count = 0
    add_shows(now, breadth, work)
    _foresee_from(0, now, network, work)
    for end in range(LEFT, LEFT + ends(now)):
        first = work.count
        add_scouts(now, end, breadth, work)
        stop = work.count
        _foresee_from(first, now, network, work)
        add_scouts_and_shows(now, first, stop, breadth, work)
        _foresee_from(stop, now, network, work)


@inner
def _foresee_from(first: int, now: Round, network: Layers, work: Work) -> None:
    for index in range(first, work.count):
        foresee(now, work.options[index], network, work)


@inner
def ends(now: Round) -> int:
    """How many can be scouted."""
    return min(now.size, 2) if now.players > 2 or now.seats[now.turn].spare else 0


@inner
def add_shows(now: Round, breadth: int, work: Work) -> None:
    us, hand, to_beat = now.seats[now.turn], work.held, table_strength(now, 0, now.size)
    take(hand, us.hand, us.size)
    for last in range(hand.size):
        for index in range(hand.back[last]):
            start, count, strength = _set(hand, last, index)
            if strength > to_beat and (breadth > QUICK or _is_whole(hand, start, count)):
                add(work, NO_END, 0, 0, start, count)


@inner
def add(work: Work, end: int, flip: int, to: int, start: int, cards: int) -> Option:
    if work.count == len(work.options):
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
def add_scouts(now: Round, end: int, breadth: int, work: Work) -> None:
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
def add_scouts_and_shows(now: Round, first: int, stop: int, breadth: int, work: Work) -> None:
    """For the options from `first` to `stop`, which are the scouts from one end."""
    us, hand, end = now.seats[now.turn], work.held, work.options[first].end
    if now.players == 2 or not us.spare:
        return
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
