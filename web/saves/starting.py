"""New games."""

from random import getrandbits

from scout.rules.game import Game
from scout.session import Player, Session
from web.saves.format import Save
from web.saves.games import new_id


def new_game(players: tuple[Player, ...], one_round: bool = False) -> Save:
    game = Game.new(len(players), getrandbits(128), one_round)
    return Save(new_id(), Session(game, players, getrandbits(31)))
