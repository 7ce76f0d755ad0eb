"""Playing a turn forward through the others' replies, on guesses at their hands."""

from scout.bots.guess import TRIES, Dice, Pool, guess
from scout.bots.network import Network
from scout.bots.play import advance
from scout.bots.shortlist import QUICK, shortlist
from scout.bots.situation import Situation
from scout.bots.stakes import Value, settled, value, worth
from scout.bots.step import Step


def effort(moves: int, hand: int) -> int:
    """Of rating so many moves, in step with the time taken. It is the same on every device."""
    return (moves + 3) * (hand + 12)


def look_ahead(
    now: Situation,
    network: Network,
    turns: list[list[Step]],
    hidden: tuple[Pool, list[float], Dice],
    guesses: int,
) -> tuple[list[Value], int]:
    """Each turn's value on the first guess, then on the second...; and the effort of it all.

    Each hand is guessed on its own, so two may share a card. That does less harm than leaving the
    last with the cards that fitted nowhere.
    """
    cards, belief, dice = hidden
    players, values, work = now.players.copy(), [], 0
    for _ in range(guesses):
        for seat in range(1, len(players)):
            players[seat] = guess(players[seat], cards, len(players), belief, dice, TRIES)
            work += effort(0, len(players[seat].hand))
        guessed = Situation(now.table, players, now.unseen, now.seen, now.likely, now.settled)
        for turn in turns:
            found, cost = play_on(guessed, network, turn, 1)
            values.append(found)
            work += cost
    return values, work


def play_on(now: Situation, network: Network, turn: list[Step], laps: int) -> tuple[Value, int]:
    """Our value after so many laps of the table, and the effort. Each sees only their own hand."""
    players, seat, made, work = len(now.players), 0, 0, 0
    while True:
        if made < len(turn):
            step = turn[made]
        else:
            steps, found = shortlist(now, network, QUICK)
            work += effort(len(steps), len(now.players[0].hand))
            step, best = steps[0], value(now.table, found[0])
            for index in range(1, len(steps)):
                other = value(now.table, found[index])
                if worth(other) > worth(best):
                    step, best = steps[index], other
            if seat == 0 and laps <= 0:
                return best, work
        now, over = advance(now, step)
        made += 1
        if players > 2 or step.cards:
            seat = (seat + 1) % players
            laps -= seat == 0
        if over:
            return settled(now.table, -seat % players), work
