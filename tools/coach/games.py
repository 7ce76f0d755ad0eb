"""Fresh games in which seat 0 is the player under study."""

from random import Random

from scout import Game
from scout.arena.entrants import OwnBot
from scout.arena.python import PythonBot
from scout.arena.referee import play_game
from scout.levels import Level
from tools.train.compiled import CompiledMaster


def fresh_game(level: Level, players: int, random: Random) -> Game:
    """The others are `medium`, as they are for a person who has changed no setting."""
    studied = PythonBot(level, CompiledMaster()) if level == "master" else OwnBot(level)
    seats = [studied, *[OwnBot("medium")] * (players - 1)]
    return play_game(Game.new(players, random.getrandbits(48)), seats, random)
