"""Rounds of the network against itself, on the real engine, turned into lessons by TD(lambda)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scout.bots.inputs import INPUTS
from scout.bots.network import OUTPUTS, SPREAD, Weights, output
from scout.bots.outcome import STAY, Step, to_move
from scout.bots.situation import situation
from scout.rules.cards import turn_over
from scout.rules.deal import deal
from scout.rules.moves import Event
from scout.rules.position import Position
from scout.rules.view import View
from tools.train import compiled
from tools.train.compiled import Arrays, Floats, Ints

PLAYERS = (2, 3, 4, 5, 2, 3, 4, 5, 3)  # the mix of tables
LAMBDA = 0.5
LONGEST = 150  # moves; a round is cut off there, and the forecasts stand in for its result
WIDEST = 96  # inputs of one position; shorter lists are padded with INPUTS
NOISE = (0.03, 0.06, 0.1, 0.2, 0.4)  # in points; each seat draws one, so that the field is mixed


class Lessons(NamedTuple):
    active: NDArray[np.int16]
    targets: NDArray[np.float32]  # NaN for the outputs of seats that are not there


class Choice(NamedTuple):
    active: Ints
    points: Ints
    over: bool
    chosen: Floats  # the forecast for the move made
    best: Floats  # and for the move that looked best


def play(weights: Weights, seeds: range) -> Lessons:
    layers = compiled.arrays(weights)
    rounds = [lessons for seed in seeds for lessons in _round(layers, seed)]
    return Lessons(*map(np.concatenate, zip(*rounds, strict=True)))


def _round(layers: Arrays, seed: int) -> list[Lessons]:
    random = np.random.default_rng(seed)
    players = PLAYERS[seed % len(PLAYERS)]
    noise = random.choice(NOISE, players)
    # Negative seeds, so that no match is ever played on a deal that was trained on.
    hands = list(deal(players, -1 - seed).rounds[0])
    start = Position.start(tuple(hands), 0).public
    totals = (0,) * players
    choices: list[list[Choice]] = []
    for seat, hand in enumerate(hands):
        views = [View(seat, h, start, (), 0, 0, totals) for h in (hand, turn_over(hand))]
        flats = [compiled.flatten(situation(view)) for view in views]
        rated = [compiled.rated_step(flat, layers, np.array(STAY)) for flat in flats]
        flip = int(rated[1][0][0] > rated[0][0][0])
        leads, active, points, over = rated[flip]
        hands[seat] = views[flip].hand
        choices.append([Choice(active, points, over, leads, leads)])
    position = Position(start, tuple(hands))
    log: list[Event] = []
    while not position.public.ending and len(log) < LONGEST:
        seat = position.public.turn
        view = View(seat, position.hands[seat], position.public, tuple(log), 0, 0, totals)
        flat = compiled.flatten(situation(view))
        steps, found = compiled.rated_shortlist(flat, layers, quick=False)
        ours = found[:, 0]
        step = steps[(ours + random.gumbel(0, noise[seat], len(ours))).argmax()]
        leads, active, points, over = compiled.rated_step(flat, layers, step)
        choices[seat].append(Choice(active, points, over, leads, found[ours.argmax()]))
        position, event = position.play(to_move(Step(*step.tolist())))
        log.append(event)
    scores = position.public.scores() * 2
    return [
        _lessons(made, scores[seat : seat + players] if position.public.ending else None)
        for seat, made in enumerate(choices)
    ]


def _lessons(choices: list[Choice], scores: tuple[int, ...] | None) -> Lessons:
    players = len(choices[0].points)
    chosen = np.array([choice.chosen[:players] for choice in choices])
    best = np.array([choice.best[:players] for choice in choices])
    result = _leads(np.array(scores)) if scores else chosen[-1]
    returns = np.empty_like(chosen)
    returns[-1] = result
    for at in range(len(choices) - 1, 0, -1):
        # Built on the best move, not the noisy one, so that exploring is not held against a seat.
        returns[at - 1] = best[at] + LAMBDA * (returns[at] - chosen[at])
    targets = np.full((len(choices), OUTPUTS), np.nan, np.float32)
    standing = _leads(np.array([choice.points for choice in choices]))
    targets[:, [output(seat, players) for seat in range(players)]] = returns - standing
    targets[:, SPREAD] = abs(result[0] - chosen[:, 0])
    active = np.full((len(choices), WIDEST), INPUTS, np.int16)
    for row, choice in zip(active, choices, strict=True):
        row[: len(choice.active)] = choice.active[:WIDEST]
    going_on = len(choices) - choices[-1].over
    return Lessons(active[:going_on], targets[:going_on])


def _leads(points: Ints) -> Floats:
    players = points.shape[-1]
    leads: Floats = (players * points - points.sum(-1, keepdims=True)) / (players - 1)
    return leads
