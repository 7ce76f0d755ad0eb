from random import Random

from scout import Game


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
