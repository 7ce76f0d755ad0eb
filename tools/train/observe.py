"""Rounds of the network against itself on the real engine, for the scripts that fit constants."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from scout import Game, Move, View
from scout.bots import master
from scout.bots.evaluator import Evaluator
from scout.bots.player import holding
from scout.bots.situation import Situation, situation
from scout.rules.cards import Hands, numbers, turn_over

NOISE = 0.15  # points, on each choice: not everyone plays as the network does


class Moment(NamedTuple):
    view: View  # of the seat to move
    hands: Hands  # the truth
    move: Move

    def revealed(self) -> Situation:
        """The view with every hand filled in."""
        now, seat = situation(self.view), self.view.seat
        hands = self.hands[seat:] + self.hands[:seat]
        players = [
            holding(who, list(numbers(hand)), list(numbers(turn_over(hand))))
            for who, hand in zip(now.players, hands, strict=True)
        ]
        return now._replace(players=players)


def rounds(
    evaluator: Evaluator, players: int, count: int, seed: int = 0
) -> Iterator[tuple[list[Moment], tuple[int, ...]]]:
    """Each round's moments and scores. Its seed is negative, so that no match repeats its deal."""
    random = Random(seed)
    for number in range(count):
        game, moments = Game.new(players, -1 - (seed << 32) - number), []
        for seat in range(players):
            game = game.orient(seat, master.flip(game.view(seat), random, evaluator))
        while not game.round.over:
            view = game.view(game.turn)
            rated = evaluator.candidates(view)
            move = max(rated, key=lambda move: rated[move].lead + random.gauss(0, NOISE))
            moments.append(Moment(view, game.round.position.hands, move))
            game = game.play(move)
        yield moments, game.scores()[0]
