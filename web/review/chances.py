"""The graph of the chance of winning. A tap on it goes to the decision at that point."""

from itertools import accumulate
from math import asin, sqrt
from typing import NamedTuple

import htpy as h
from htpy import Node

from scout.coach.decisions import Verdict
from web.review import actions as do
from web.review import words
from web.review.analysis import FLIP, Analysis
from web.ui.graph import Point, graph, path
from web.ui.parts import button, remembered, variables
from web.words.text import _

MOST_STOPS = 100  # a freak game has more decisions than can be told apart
MISTAKE_WIDTH = 3  # in those of other decisions, so that a finger finds it
RULES = (0, 0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99, 1)
RULES_APART = 0.18  # of the height, at least


class Stop(NamedTuple):
    """A decision's column."""

    round: int
    step: int
    verdict: Verdict | None

    @property
    def mistake(self) -> bool:
        return bool(self.verdict and self.verdict.mistake)

    @property
    def width(self) -> int:
        return MISTAKE_WIDTH if self.mistake else 1


def chances(analysis: Analysis, here: tuple[int, int] | None = None) -> Node:
    """`here` is the round and the step that are being looked at."""
    every = 1 + analysis.size // MOST_STOPS
    stops = tuple(
        Stop(each.number, step, each.verdicts.get(step))
        for each in analysis.rounds
        for step in each.steps[::every]
    )
    at = max(sum([stop[:2] <= here for stop in stops]) - 1, 0) if here else None
    return _drawn(stops, tuple(analysis.chances()) if analysis.done else (), at)


@remembered
def _drawn(stops: tuple[Stop, ...], by_round: tuple[float, ...], at: int | None) -> Node:
    *starts, size = accumulate([stop.width for stop in stops], initial=0)
    middles = [(start + stop.width / 2) / size for start, stop in zip(starts, stops, strict=True)]
    falls = [
        ([(middle, verdict.best_chance), (middle, verdict.played_chance)], verdict.mistake)
        for middle, (_round, _step, verdict) in zip(middles, stops, strict=True)
        if verdict
    ]
    line, label = [point for fall, _mistake in falls for point in fall], _("Chance of winning")
    if by_round:
        line.append((1, by_round[-1]))
        label = _("Chance of winning as each round began: {chances}.").format(
            chances=" ".join(map(words.percent, by_round[:-1]))
        )
    scale = Scale([chance for _across, chance in line])
    rounds = [start / size for start, stop in zip(starts, stops, strict=True) if stop.step == FLIP]
    # The graph is one stop for the Tab key. The arrow keys move within it.
    buttons = [
        _button(stop, number == (at or 0), number == at) for number, stop in enumerate(stops)
    ]
    numbers = [h.span(data_vars=variables(at=start))[n] for n, start in enumerate(rounds, 1)]
    return h.div(".chances")[
        graph(
            label,
            scale.rules(),
            path("cursor", *([(start, 0), (start, 1)] for start in rounds)),
            path("line", scale.fit(line)),
            path("drops", *(scale.fit(fall) for fall, mistake in falls if mistake)),
            over=[
                h.div(".stops", role="toolbar", aria_label=_("Go to a move"), data_arrows=True)[
                    buttons
                ],
                h.div(".round-numbers", aria_hidden="true")[h.b[_("Round")], numbers],
            ],
        )
    ]


@remembered
def _button(stop: Stop, tabbed_to: bool, here: bool) -> Node:
    number, step, verdict = stop
    label = words.when(number, step)
    return button(
        None,
        do.GoToDecision(number, step),
        id=f"stop-{number}-{step}",
        tabindex="0" if tabbed_to else "-1",
        aria_label=f"{label}. {words.cost(verdict)}" if verdict and stop.mistake else label,
        aria_current="step" if here else None,
        title=label,
        data_vars=variables(width=stop.width),
    )


class Scale:
    """It spans these chances and little more, and opens out towards 0 and 100%.

    On an even scale, a game that was soon decided would lie flat along one edge.
    """

    def __init__(self, chances: list[float]) -> None:
        low, high = min(chances, default=0), max(chances, default=1)
        self._bottom = max([rule for rule in RULES[:-1] if rule <= low], default=0)
        self._top = min([rule for rule in RULES[1:] if rule > max(high, self._bottom)], default=1)

    def up(self, chance: float) -> float:
        bottom, at, top = (asin(sqrt(each)) for each in (self._bottom, chance, self._top))
        return (at - bottom) / (top - bottom)

    def fit(self, points: list[Point]) -> list[Point]:
        return [(across, self.up(chance)) for across, chance in points]

    def rules(self) -> dict[float, str]:
        chosen = [self._bottom]
        for rule in RULES:
            if self.up(chosen[-1]) + RULES_APART <= self.up(rule) <= 1 - RULES_APART:
                chosen.append(rule)
        return {self.up(rule): f"{rule:.0%}" for rule in (*chosen, self._top)}
