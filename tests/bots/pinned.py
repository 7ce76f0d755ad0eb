"""Whole games between the three levels that must not change, as the decisions made in them.

`python tests/bots/pinned.py`, with the first release on the path, wrote pinned.json.
"""

import json
from random import Random

from scout import Game
from scout.bots import choose_flip, choose_move
from scout.notation import format_move

LEVELS = ("easy", "medium", "hard")
GAMES = [(players, seed) for players in (2, 3, 4, 5) for seed in range(3)]


def decisions(players, seed):
    game, random, made = Game.new(players, seed), Random(seed), []
    levels = [LEVELS[(seed + seat) % 3] for seat in range(players)]
    while True:
        for seat, level in enumerate(levels):
            flip = choose_flip(level, game.view(seat), seed)
            game = game.orient(seat, flip)
            made.append("flip" if flip else "keep")
        while not game.round.over:
            move = choose_move(levels[game.turn], game.view(game.turn), int(random.random() * 1e9))
            game = game.play(move)
            made.append(format_move(move))
        if game.over:
            return made
        game = game.next_round()


if __name__ == "__main__":
    print(json.dumps(["; ".join(decisions(*game)) for game in GAMES], indent=0))
