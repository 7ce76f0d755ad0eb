"""Rounds of the network against itself, turned into lessons by TD(lambda)."""

from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from scout.bots.forecast import Forecast
from scout.bots.hand import longest_sets, reaches
from scout.bots.inputs import INPUTS
from scout.bots.network import OUTPUTS, SPREAD, Weights, output
from scout.bots.outcome import outcome
from scout.bots.play import advance, moved, table_strength
from scout.bots.shortlist import BRISK, FULL
from scout.bots.situation import Situation
from scout.bots.step import STAY, Step
from scout.rules.plan import shows_table
from scout.rules.sets import PER_CARD
from scout.rules.standings import lead
from tools.train.kernel import Floats, Ints, arrays
from tools.train.lists import lean, scoped
from tools.train.rounds import LONGEST, choose, deals, dealt, opening, orient

TABLES = {2: 0.36, 3: 0.28, 4: 0.2, 5: 0.16}  # the share of rounds with each player count
LAMBDA = 0.5
WIDEST = 136  # inputs of one position; shorter lists are padded with INPUTS
NOISE = (0.03, 0.06, 0.1, 0.2, 0.4)  # in points; each seat draws one, so that the field is mixed
THOROUGH = 0.15  # the share of moves chosen from the full shortlist
SECRETS = 6  # facts about each opponent's hand: see `_secrets`


class Lessons(NamedTuple):
    players: NDArray[np.int8]
    active: NDArray[np.int16]
    settled: NDArray[np.int16]  # how many of those inputs come first, and are the same for any move
    targets: NDArray[np.float32]  # NaN for the outputs of seats that are not there
    secrets: NDArray[np.float32]  # by opponent, as `output` counts them from 1; NaN likewise

    def at(self, places: slice | Ints) -> "Lessons":
        return Lessons._make(np.asarray(field)[places] for field in self)

    @staticmethod
    def blank(count: int) -> "Lessons":
        return Lessons(
            np.zeros(count, np.int8),
            np.full((count, WIDEST), INPUTS, np.int16),
            np.zeros(count, np.int16),
            np.full((count, OUTPUTS), np.nan, np.float32),
            np.full((count, 4, SECRETS), np.nan, np.float32),
        )


def play(weights: Weights, rounds: int, random: np.random.Generator) -> Lessons:
    lessons, layers, count = Lessons.blank(40 * rounds + 2 * LONGEST), arrays(weights), 0
    for players, share in TABLES.items():
        hands = deals(players, round(share * rounds), random)
        count = _play(layers, hands, random.integers(2**31), lessons, count)
    return lessons.at(slice(count))


@njit(cache=True)
def _play(layers: Any, deals: Ints, seed: int, lessons: Lessons, count: int) -> int:
    np.random.seed(seed)
    for hands in deals:
        if count + 2 * LONGEST < len(lessons.players):
            count = _round(layers, hands, lessons, count)
    return count


@scoped
def _round(layers: Any, hands: Ints, lessons: Lessons, first: int) -> int:
    """Writes its lessons from `first` on, and returns where they end."""
    players, count = dealt(hands), len(hands)
    noise = [NOISE[np.random.randint(len(NOISE))] for _ in range(count)]
    # For each choice: the leads as they stand, as forecast, and as forecast for the best move.
    leads, choices = np.empty((LONGEST + count, 3, count)), []
    flips = [orient(players, seat, layers) for seat in range(count)]
    for seat in range(count):
        _note(
            opening(players, seat),
            STAY,
            flips[seat],
            flips[seat],
            leads[seat],
            lessons,
            first + seat,
        )
        choices.append(seat)
    now, seat, over, foreseen = opening(players, 0), 0, False, False
    while not over and len(choices) < len(leads):
        breadth = FULL if np.random.random() < THOROUGH else BRISK
        step, chosen, best = choose(now, layers, breadth, noise[seat])
        _note(now, step, chosen, best, leads[len(choices)], lessons, first + len(choices))
        choices.append(seat)
        now, over = advance(now, step)
        seat, foreseen = (seat + (count > 2 or step.cards > 0)) % count, not chosen[count]
    for us in range(count):
        ours = [at for at in range(len(choices)) if choices[at] == us]
        result = leads[ours[-1], 1].copy()  # stands in for that of a round which was cut off
        for other in range(count * over):
            result[other] = lead(now.table.points, (us + other - seat) % count)
        _look_back(ours, leads, result, lessons.targets[first:])
    return first + len(choices) - foreseen  # an exact score needs no learning


@lean
def _note(
    now: Situation,
    step: Step,
    chosen: Forecast,
    best: Forecast,
    leads: Floats,
    lessons: Lessons,
    at: int,
) -> None:
    active, points, _ = outcome(now, step)
    count = len(points)
    for seat in range(count):
        leads[0, seat], leads[1, seat], leads[2, seat] = (
            lead(points, seat),
            chosen[seat],
            best[seat],
        )
    lessons.players[at], lessons.settled[at] = count, len(now.settled)
    lessons.active[at], lessons.targets[at], lessons.secrets[at] = INPUTS, np.nan, np.nan
    for place, index in enumerate((now.settled + active)[:WIDEST]):
        lessons.active[at, place] = index
    cards = moved(now, step)[0].cards
    for seat in range(1, count):
        facts = lessons.secrets[at, output(seat, count) - 1]
        _secrets(now.players[seat].hand, table_strength(cards, 0, len(cards)), facts)


@scoped
def _secrets(hand: list[int], to_beat: int, facts: Floats) -> None:
    """Only the last depends on our move."""
    sets = longest_sets(hand, reaches(hand)[1])
    facts[0], facts[1] = sets[0] / PER_CARD - 3, sets[1] / PER_CARD - 2
    facts[2], facts[3] = sets[0] >= 3 * PER_CARD, sets[0] >= 4 * PER_CARD
    facts[4], facts[5] = shows_table(hand)[len(hand)] / 2 - 2, sets[0] > to_beat


@lean
def _look_back(ours: list[int], leads: Floats, result: Floats, targets: Any) -> None:
    count, returns = len(result), result.copy()
    for at in ours[::-1]:
        targets[at, SPREAD] = abs(result[0] - leads[at, 1, 0])
        for seat in range(count):
            targets[at, output(seat, count)] = returns[seat] - leads[at, 0, seat]
            # Built on the best move, not the noisy one, so that exploring costs a seat nothing.
            returns[seat] = leads[at, 2, seat] + LAMBDA * (returns[seat] - leads[at, 1, seat])
