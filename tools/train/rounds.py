"""Whole rounds on compiled code: dealing one, and choosing its moves with one look at each."""

import numpy as np

from scout.bots.forecast import Forecast, forecasts
from scout.bots.hand import NUMBERS
from scout.bots.network import Network
from scout.bots.player import HIDDEN, Player, holding, no_past, player
from scout.bots.shortlist import shortlist
from scout.bots.situation import Situation, Table, arranged
from scout.bots.step import STAY, Step
from scout.rules.cards import HAND_SIZE, deck
from scout.rules.public import TWO_PLAYER_CHIPS
from tools.train.kernel import Ints
from tools.train.lists import lean

LONGEST = 150  # moves; a round is cut off there


def deals(players: int, count: int, random: np.random.Generator) -> Ints:
    """Cards by deal, seat and place. They are not the game's own, so no match repeats one."""
    cards = np.array(deck(players))
    order = random.random((count, len(cards))).argsort(1)[:, : players * HAND_SIZE[players]]
    dealt: Ints = random.permuted(cards[order], axis=2).reshape(count, players, -1, 2)
    return np.ascontiguousarray(dealt)


@lean
def dealt(hands: Ints) -> list[Player]:
    count, size, _ = hands.shape
    spare = TWO_PLAYER_CHIPS if count == 2 else 1
    players = [player([0] * size, [0] * size, [HIDDEN] * size, spare, no_past(size))] * count
    for seat in range(count):
        hand, backs = [0] * size, [0] * size
        for at in range(size):
            hand[at], backs[at] = hands[seat, at, 0], hands[seat, at, 1]
        players[seat] = holding(players[seat], hand, backs)
    return players


@lean
def opening(players: list[Player], seat: int) -> Situation:
    """What the seat sees before seat 0 has moved."""
    count, fresh = len(players), [0] * NUMBERS
    for number in range(1, 11):
        fresh[number] = 8 if count == 3 or (count < 5 and number > 8) else 9
    if count == 3:
        fresh[10] = 0
    points = [-len(players[0].hand)] * count
    table = Table(-seat % count, -1, [0] * 0, [0] * 0, 0, fresh, points, [0] * count, count - 1)
    return arranged(table, players[seat:] + players[:seat])


@lean
def orient(players: list[Player], seat: int, network: Network) -> Forecast:
    """Leaves the seat's hand the better way up."""
    kept = players[seat]
    keep = forecasts(opening(players, seat), network, [STAY])[0]
    players[seat] = holding(kept, kept.backs, kept.hand)
    flip = forecasts(opening(players, seat), network, [STAY])[0]
    if flip[0] > keep[0]:
        return flip
    players[seat] = kept
    return keep


@lean
def choose(
    now: Situation, network: Network, breadth: int, noise: float
) -> tuple[Step, Forecast, Forecast]:
    """A step and its forecast, and the forecast of the step that looked best."""
    steps, found = shortlist(now, network, breadth)
    chosen = best = 0
    most = -np.inf
    for index, leads in enumerate(found):
        liking = leads[0] + (np.random.gumbel(0.0, noise) if noise else 0.0)
        if liking > most:
            chosen, most = index, liking
        if leads[0] > found[best][0]:
            best = index
    return steps[chosen], found[chosen], found[best]
