"""How the round is expected to end after a move."""

from scout.bots.network import SPREAD, UNIT, Network, begin, finish, output
from scout.bots.outcome import outcome
from scout.bots.situation import Situation
from scout.bots.step import Step
from scout.rules.standings import lead

LEAST_SPREAD = 0.1  # only a round that is over has none

Forecast = list[float]  # each seat's lead when the round ends, from ours on; then the spread


def forecasts(now: Situation, network: Network, steps: list[Step]) -> list[Forecast]:
    begun, found = begin(network, now.settled), []
    for step in steps:
        found.append([0.0] * (len(now.players) + 1))
        foresee(now, network, begun, step, found[-1])
    return found


def foresee(now: Situation, network: Network, begun: int, step: Step, leads: Forecast) -> float:
    """Fills in `leads`. Returns what the network would make of our lead if the round went on."""
    active, points, over = outcome(now, step)
    players = len(points)
    change = finish(network, begun, active, players)
    for seat in range(players):
        leads[seat] = lead(points, seat)
    going_on = leads[0] + change[0] / UNIT
    if not over:
        for seat in range(players):
            leads[seat] += change[output(seat, players)] / UNIT
        leads[players] = max(change[SPREAD] / UNIT, LEAST_SPREAD)
    return going_on
