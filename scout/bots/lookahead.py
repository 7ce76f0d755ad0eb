"""Playing a turn forward through the others' replies, on guesses at their hands."""

from collections.abc import Callable
from random import Random

from scout.bots.belief import odds
from scout.bots.evaluator import Evaluator
from scout.bots.guess import TRIES, guess, hidden_cards, new_dice, pool
from scout.bots.play import advance
from scout.bots.shortlist import QUICK, shortlist
from scout.bots.situation import Situation, situation
from scout.bots.step import to_step
from scout.bots.win_chance import Value, settled, value
from scout.rules.moves import Move
from scout.rules.view import View

Turn = tuple[Move, ...]  # one move, or with two players the scouts and then the show
Looks = tuple[list[dict[Turn, Value]], int]
LookAhead = Callable[[View, list[Turn], Random, int], Looks]


def effort(moves: int, hand: int) -> int:
    """The cost of rating so many moves. It tracks the time taken, but is alike on all devices."""
    return (moves + 3) * (hand + 12)


def look_ahead(
    evaluator: Evaluator, view: View, turns: list[Turn], random: Random, guesses: int
) -> Looks:
    """For each guess, each turn's value once the others have replied; and the effort of it all.

    Each hand is guessed on its own, so two may share a card. That does less harm than leaving the
    last with the cards that fitted nowhere.
    """
    now, cards, dice = situation(view), pool(hidden_cards(view)), new_dice(random)
    players, work = now.players.copy(), 0
    looks: list[dict[Turn, Value]] = [{} for _ in range(guesses)]
    for look in looks:
        for seat in range(1, len(players)):
            players[seat] = guess(players[seat], cards, len(players), odds(), dice, TRIES)
            work += effort(0, len(players[seat].hand))
        for turn in turns:
            look[turn], cost = _after_replies(evaluator, now._replace(players=players), turn)
            work += cost
    return looks, work


def _after_replies(evaluator: Evaluator, now: Situation, turn: Turn) -> tuple[Value, int]:
    """Our value when we are next to move, and the effort. Each seat sees only its own hand."""
    players, planned = len(now.players), list(map(to_step, turn))
    seat, work, replied = 0, 0, False
    while True:
        if planned:
            step = planned.pop(0)
        else:
            steps, found = shortlist(now, evaluator.forecasts, QUICK)
            work += effort(len(steps), len(now.players[0].hand))
            values = [value(now.table, each) for each in found]
            step, best = max(zip(steps, values, strict=True), key=lambda pair: pair[1].worth)
            if seat == 0 and replied:
                return best, work
        now, over = advance(now, step)
        if players > 2 or step.cards:
            seat, replied = (seat + 1) % players, True
        if over:
            return settled(now.table, -seat % players), work
