from functools import cache

from scout import Game, bots


@cache
def views(every_seat=False):
    """Each position of one round at each size of table, from the side of the seat to move."""
    found = []
    for players in (2, 3, 4, 5):
        game = Game.new(players, seed=players)
        for seat in range(players):
            game = game.orient(seat, flip=False)
        while not game.round.over:
            found += map(game.view, range(players) if every_seat else [game.turn])
            game = game.play(bots.choose_move("medium", game.view(game.turn), 0))
    return found
