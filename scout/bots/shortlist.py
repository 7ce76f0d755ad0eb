"""The moves worth a look, and the network's forecast for each.

A turn can have hundreds of legal moves. Most repeat another's result or wreck a set.
"""

from scout.bots.hand import reaches
from scout.bots.network import SPREAD, UNIT, Network, begin, finish, output
from scout.bots.outcome import LEFT, NO_END, RIGHT, Step, outcome, scouted, table_strength
from scout.bots.situation import Situation
from scout.rules.sets import sets_in

KEPT_SCOUTS = 2  # for each end: the best scouts are the only ones tried before an unrelated show
LEAST_SPREAD = 0.1  # only a round that is over has none

Forecast = list[float]  # each seat's lead when the round ends, from ours on; then the spread


def forecast(now: Situation, network: Network, begun: int, step: Step) -> tuple[Forecast, float]:
    """The step's forecast, and what the network would make of our lead if the round went on."""
    active, points, over = outcome(now, step)
    change = finish(network, begun, active)
    players, total = len(points), sum(points)
    leads = [0.0] * (players + 1)
    for seat in range(players):
        leads[seat] = (players * points[seat] - total) / (players - 1)
    going_on = leads[0] + change[0] / UNIT
    if not over:
        for seat in range(players):
            leads[seat] += change[output(seat, players)] / UNIT
        leads[players] = max(change[SPREAD] / UNIT, LEAST_SPREAD)
    return leads, going_on


def forecasts(now: Situation, network: Network, steps: list[Step]) -> list[Forecast]:
    begun = begin(network, now.settled)
    return [forecast(now, network, begun, step)[0] for step in steps]


def shortlist(now: Situation, network: Network, quick: bool) -> tuple[list[Step], list[Forecast]]:
    """A `quick` list is a third as long: it has one way to scout each end."""
    size, players = len(now.table), len(now.sizes)
    shows = sets_in(now.hand, table_strength(now.table, 0, size))
    steps = [Step(NO_END, 0, 0, start, count) for start, count, _ in shows]
    begun = begin(network, now.settled)
    found = [forecast(now, network, begun, step)[0] for step in steps]
    if not size or (players == 2 and not now.spares[0]):
        return steps, found
    for end in range(LEFT, (RIGHT if size > 1 else LEFT) + 1):
        scouts = _scouts(now, end)
        if quick:
            scouts = [_most_obvious(now, scouts)]
        merits = []
        for step in scouts:
            leads, merit = forecast(now, network, begun, step)
            steps.append(step)
            found.append(leads)
            merits.append(merit)
        if players > 2 and now.spares[0]:
            for step in _scouts_and_shows(now, end, scouts, merits):
                steps.append(step)
                found.append(forecast(now, network, begun, step)[0])
    return steps, found


def _scouts(now: Situation, end: int) -> list[Step]:
    hand = now.hand
    back, _ = reaches(hand)
    scouts = []
    for flip in range(2):
        number, _other = scouted(now, end, flip)
        for to in range(len(hand) + 1):
            if to and hand[to - 1] == number:
                continue  # the same as one place further left
            splits_set = to < len(hand) and back[to] > 1
            if not splits_set or abs(hand[to - 1] - number) < 2 or abs(hand[to] - number) < 2:
                scouts.append(Step(end, flip, to, 0, 0))
    return scouts


def _most_obvious(now: Situation, scouts: list[Step]) -> Step:
    """The scout that puts its card into the strongest set."""
    best, most = scouts[0], 0
    for scout in scouts:
        hand = now.hand.copy()
        hand.insert(scout.to, scouted(now, scout.end, scout.flip)[0])
        for start, count, strength in sets_in(hand, most):
            if start <= scout.to < start + count and strength > most:
                best, most = scout, strength
    return best


def _scouts_and_shows(
    now: Situation, end: int, scouts: list[Step], merits: list[float]
) -> list[Step]:
    size = len(now.table)
    to_beat = table_strength(now.table, int(end == LEFT), size - int(end == RIGHT))
    steps = []
    for index, scout in enumerate(scouts):
        better = 0
        for merit in merits:
            better += merit > merits[index]
        hand = now.hand.copy()
        hand.insert(scout.to, scouted(now, end, scout.flip)[0])
        for start, count, _ in sets_in(hand, to_beat):
            uses_card = start <= scout.to < start + count
            # Shown alone, the scouted card leaves the same hand wherever it went in.
            if (count > 1 or scout.to == 0) if uses_card else better < KEPT_SCOUTS:
                steps.append(Step(end, scout.flip, scout.to, start, count))
    return steps
