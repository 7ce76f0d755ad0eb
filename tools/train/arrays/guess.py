"""Guessing a hidden hand by the clues of `scout.bots.belief`, with the same dice as in Python."""

from typing import NamedTuple

import numpy as np

from scout.bots import belief
from scout.bots.belief import size_class
from scout.bots.guess import PRIME, ROW, TRIES
from scout.bots.inputs import margin, on
from scout.bots.player import HIDDEN, MEETINGS
from tools.train.arrays.hand import best_set, take
from tools.train.arrays.jit import inner
from tools.train.arrays.records import Array, Hand, Seat


class Hidden(NamedTuple):
    cards: Array  # a `Pool`
    odds: Array
    dice: Array


@inner
def guess(who: Seat, players: int, hidden: Hidden, hand: Hand) -> None:
    """Leaves `who` holding the guess. `hand` is scratch space."""
    take(hand, who.hand, who.size)
    total = _likelihood(who, hand, players, hidden.odds)
    for at in range(who.size):
        if who.hand[at] == HIDDEN:
            total = 0.0
    cards, backs = np.zeros(who.size, np.int8), np.zeros(who.size, np.int8)
    for _ in range(TRIES):
        _deal_hand(who, players, hidden, cards, backs)
        take(hand, cards, who.size)
        weight = _likelihood(who, hand, players, hidden.odds)
        total += weight
        if _roll(hidden.dice) * total < weight:
            for at in range(who.size):
                who.hand[at], who.backs[at] = cards[at], backs[at]


@inner
def _roll(dice: Array) -> float:
    dice[0] = dice[0] * 48271 % PRIME
    return dice[0] / PRIME


@inner
def _deal_hand(who: Seat, players: int, hidden: Hidden, cards: Array, backs: Array) -> None:
    left, weights = hidden.cards.copy(), np.zeros(ROW)
    first = on(belief.NUMBER, 0, 3 * (players - 2) + min(who.shows, 2))
    for at in range(who.size):
        cards[at], backs[at] = who.known[at], who.backs[at]
    for at in range(who.size):
        if who.known[at] != HIDDEN:
            continue
        for number in range(1, ROW):
            weights[number] = left[ROW * number] * hidden.odds[first + number]
        _weigh_neighbours(who, cards, at, hidden.odds, weights)
        number = _pick(weights, hidden.dice)
        skip, other = int(_roll(hidden.dice) * left[ROW * number]), 0
        while skip >= 0:
            other += 1
            skip -= left[ROW * number + other]
        cards[at], backs[at] = number, other
        for place in (ROW * number + other, ROW * other + number, ROW * number, ROW * other):
            left[place] -= 1


@inner
def _weigh_neighbours(who: Seat, cards: Array, at: int, odds: Array, weights: Array) -> None:
    """By the `card_clues`."""
    for side in range(-1, 2, 2):
        near = cards[at + side] if 0 <= at + side < who.size else HIDDEN
        far = cards[at + 2 * side] if 0 <= at + 2 * side < who.size else HIDDEN
        if near != HIDDEN:
            source = 2 if side > 0 else int(who.known[at - 1] != HIDDEN)
            case = source * MEETINGS + who.gaps[at + (side > 0)]
            for number in range(max(near - 1, 1), min(near + 2, 11)):
                longer = far != HIDDEN and near - far == number - near
                weights[number] *= odds[on(belief.NEIGHBOUR, (number != near) + 2 * longer, case)]
        if side > 0 and far != HIDDEN and (near == HIDDEN or abs(near - far) > 1):
            case = (near != HIDDEN) * MEETINGS + who.gaps[at + 2]
            for number in range(max(far - 2, 1), min(far + 3, 11)):
                weights[number] *= odds[on(belief.NEXT_BUT_ONE, abs(number - far), case)]


@inner
def _pick(weights: Array, dice: Array) -> int:
    total = 0.0
    for number in range(ROW):
        total += weights[number]
    rest, picked = _roll(dice) * total, 0
    while rest >= weights[picked]:
        rest -= weights[picked]
        picked += 1
    return picked


@inner
def _likelihood(who: Seat, hand: Hand, players: int, odds: Array) -> float:
    """By the `hand_clues`."""
    best, two_players, loose = best_set(hand.cards, hand.size)[2], int(players == 2), 0
    for at in range(hand.size):
        loose += hand.back[at] + hand.forth[at] == 2 and who.known[at] == HIDDEN
    size, scouts, kind = min(hand.size // 2, 7), min(who.scouts, 2), size_class(best)
    weight = odds[on(belief.BY_LIKELY, kind, size_class(who.likely))]
    weight *= odds[on(belief.BY_SIZE, kind, size)]
    weight *= odds[on(belief.BY_PAST, kind, 9 * two_players + 3 * min(who.shows, 2) + scouts)]
    weight *= odds[on(belief.LOOSE, loose, 2 * size + (who.shows > 1))]
    if who.passed:
        since = 3 if scouts and not who.spare else scouts
        weight *= odds[on(belief.OVER_PASS, margin(best, who.passed), 4 * two_players + since)]
    if who.shown:
        weight *= odds[on(belief.OVER_SHOW, margin(best, who.shown), 3 * two_players + scouts)]
    return weight
