"""How the round is expected to end after a move."""

from collections.abc import Callable
from typing import NamedTuple

from scout.bots.network import SPREAD, UNIT, Network, begin, finish, output
from scout.bots.outcome import outcome
from scout.bots.situation import Situation
from scout.bots.step import Step
from scout.rules.standings import lead

LEAST_SPREAD = 0.1  # only a round that is over has none


class Forecast(NamedTuple):
    leads: list[float]  # each seat's when the round ends, from ours on
    spread: float  # how far ours will end from that, on average
    going_on: float  # what ours would be if the round went on, even where the step ends it


Forecaster = Callable[[Situation, list[Step]], list[Forecast]]  # one for each step


def forecasts(network: Network, now: Situation, steps: list[Step]) -> list[Forecast]:
    begun = begin(network, now.settled)
    return [_forecast(network, begun, now, step) for step in steps]


def _forecast(network: Network, begun: int, now: Situation, step: Step) -> Forecast:
    active, points, over = outcome(now, step)
    players = len(points)
    change = finish(network, begun, active, players)
    leads = [lead(points, seat) for seat in range(players)]
    if over:
        return Forecast(leads, 0.0, leads[0] + change[0] / UNIT)
    for seat in range(players):
        leads[seat] += change[output(seat, players)] / UNIT
    return Forecast(leads, max(change[SPREAD] / UNIT, LEAST_SPREAD), leads[0])
