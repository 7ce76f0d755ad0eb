from random import Random

from scout import Game
from scout.bots.player import holding
from scout.bots.situation import situation
from scout.rules.cards import numbers, turn_over


def moments(players, seed):
    """A round of random moves, before each of them."""
    game, random = Game.new(players, seed), Random(seed)
    for seat in range(players):
        game = game.orient(seat, False)
    while not game.round.over and len(game.round.log) < 30:
        yield game
        legal = game.round.position.legal_moves()
        kind = type(random.choice([legal[0], legal[0], *random.choices(legal, k=1)]))
        game = game.play(random.choice([move for move in legal if isinstance(move, kind)]))


def revealed(game, seat):
    """What the seat sees, with every hand filled in."""
    now, hands = situation(game.view(seat)), game.round.position.hands
    players = [
        holding(who, list(numbers(hand)), list(numbers(turn_over(hand))))
        for who, hand in zip(now.players, hands[seat:] + hands[:seat], strict=True)
    ]
    return now._replace(players=players)
