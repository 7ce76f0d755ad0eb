"""Games to time and to test with."""

from random import Random

from scout import Game, Move, Scout, Show
from scout.session import Player, Session


def seated(game: Game, seed: int = 0) -> Session:
    """One person in the first seat, and medium bots."""
    return Session(game, (Player("Ann"), *[Player("", "medium")] * (game.players - 1)), seed)


def long_round(moves: int, players: int = 5, seed: int = 0) -> Session:
    """A game whose first round has this many moves and is not over, with the person to move.

    Single cards are shown and scouted in turn, which goes on for ever with 3 or 5 players.
    """
    game = Game.new(players, seed)
    game = Game.start(game.deal._replace(first=-moves % players))
    for seat in range(players):
        game = game.orient(seat, False)
    random = Random(seed)
    places = len(game.round.dealt[0]) - 1  # no hand gets smaller than this
    played: list[Move] = [
        Scout("left", random.random() < 0.5, random.randrange(places))
        if number % 2
        else Show(random.randrange(places), 1)
        for number in range(moves)
    ]
    return seated(game.with_round(game.round.play(played)), seed)


def finished_game(players: int, seed: int) -> Session:
    return seated(played_out(Game.new(players, seed), seed), seed)


def played_out(game: Game, seed: int) -> Game:
    """A whole game of ordinary length: random moves, but a show whenever there is one."""
    random = Random(seed)
    while not game.over:
        if game.round.over:
            game = game.next_round()
        for seat in range(game.players):
            game = game.orient(seat, random.random() < 0.5)
        while not game.round.over:
            legal = game.round.position.legal_moves()
            game = game.play(random.choice([m for m in legal if isinstance(m, Show)] or legal))
    return game
