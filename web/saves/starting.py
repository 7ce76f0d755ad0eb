"""New games."""

from random import getrandbits

from scout.rules.game import Game
from scout.session import Player, Session
from web.saves.format import Save
from web.saves.games import new_id

DAILY_PLAYERS = (Player(""), *[Player("", "medium")] * 3)


def new_game(players: tuple[Player, ...]) -> Save:
    game = Game.new(len(players), getrandbits(128))
    return Save(new_id(), Session(game, players, getrandbits(31)))


def daily_session(date: str) -> Session:
    """The same cards and the same bots for everyone on this ISO date."""
    seed = int(date.replace("-", ""))
    return Session(Game.new(len(DAILY_PLAYERS), seed), DAILY_PLAYERS, seed, daily=date)


def daily_game(date: str) -> Save:
    return Save(f"daily-{date}", daily_session(date))
