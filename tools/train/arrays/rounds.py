"""Whole rounds, in which each seat takes one look at each of its options."""

from math import exp

import numpy as np

from scout.bots.shortlist import FULL
from scout.bots.step import NO_END
from scout.rules.cards import HAND_SIZE, deck
from tools.train.arrays.forecast import Layers, begin, foresee
from tools.train.arrays.jit import entry, inner
from tools.train.arrays.lessons import Lesson, keep_best, note_leads
from tools.train.arrays.play import advance, lead, start, turn_over
from tools.train.arrays.records import Array, Round, Work
from tools.train.arrays.shortlist import add, shortlist

LONGEST = 150  # moves; a round is scored as it then stands
TEMPERATURE = 0.3  # points: a pupil plays an option that is this far behind e times less often

Lineup = tuple[Layers, ...]  # a network for each of five seats, whether or not it is taken


def deals(players: int, count: int, random: np.random.Generator) -> Array:
    """Cards by deal, seat and place. They are not the game's own, so no match repeats one."""
    cards = np.array(deck(players))
    order = random.random((count, len(cards))).argsort(1)[:, : players * HAND_SIZE[players]]
    dealt = random.permuted(cards[order], axis=2).reshape(count, players, -1, 2)
    return np.ascontiguousarray(dealt)


@entry
def play_round(
    hands: Array,
    lineup: Lineup,
    pupils: Array,
    rolls: Array,
    lessons: Array,
    leads: Array,
    space: Array,
) -> int:
    """Fills in each seat's lead, and a lesson for each decision of a pupil. Returns how many.

    `pupils` says for each seat whether it is one. They choose by `rolls`, a random share for each
    move; the others make their best move.
    """
    work, count = space[0], 0
    now = work.now
    start(now, hands)
    seats = np.empty(len(lessons), np.int64)
    for seat in range(now.players):
        _orient(now, seat, lineup[seat], work)
    for seat in range(now.players):
        if pupils[seat]:
            _as_it_lies(now, seat, lineup[seat], work)
            keep_best(now, lessons[count], work)
            seats[count], count = seat, count + 1
    for made in range(LONGEST):
        shortlist(now, lineup[now.turn], FULL, work)
        if pupils[now.turn]:
            lesson = lessons[count]
            seats[count], count = now.turn, count + 1
            keep_best(now, lesson, work)
            lesson.played = _draw(lesson, rolls[made])
            advance(now, lesson.options[lesson.played], work)
        else:
            best = 0
            for index in range(work.count):
                if work.options[index].leads[0] > work.options[best].leads[0]:
                    best = index
            advance(now, work.options[best], work)
        if now.over:
            break
    for seat in range(now.players):
        leads[seat], following = lead(now, seat), 0
        for index in range(count - 1, -1, -1):
            if seats[index] == seat:
                note_leads(now, seat, lessons[index].result)
                lessons[index].later, following = max(following - index, 0), index
    return count


@inner
def _orient(now: Round, seat: int, network: Layers, work: Work) -> None:
    """Leaves the hand the better way up."""
    kept = _as_it_lies(now, seat, network, work)
    turn_over(now.seats[seat])
    if _as_it_lies(now, seat, network, work) <= kept:
        turn_over(now.seats[seat])


@inner
def _as_it_lies(now: Round, seat: int, network: Layers, work: Work) -> float:
    """The lead to expect of the hand, which is left as the only option."""
    begin(now, seat, network, work)
    work.count = 0
    foresee(now, add(work, NO_END, 0, 0, 0, 0), network, work)
    return work.options[0].leads[0]


@inner
def _draw(lesson: Lesson, roll: float) -> int:
    total = 0.0
    for index in range(lesson.count):
        total += _weight(lesson, index)
    rest = roll * total
    for index in range(lesson.count - 1):
        rest -= _weight(lesson, index)
        if rest < 0:
            return index
    return lesson.count - 1


@inner
def _weight(lesson: Lesson, index: int) -> float:
    return exp((lesson.forecast[index, 0] - lesson.forecast[0, 0]) / TEMPERATURE)
