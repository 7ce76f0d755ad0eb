"""One whole game between bots."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from scout.arena.entrants import Bot, EntrantError
from scout.errors import IllegalMoveError, MalformedError
from scout.notation import format_move
from scout.rules.game import Game

# No rule ends a round, and outside programs may loop: one this long is scored as it stands.
LONGEST_ROUND = 1000


def play_game(game: Game, seats: Sequence[Bot], random: Random) -> Game:
    game = _play_round(game, seats, random)
    while not game.over:
        game = _play_round(game.next_round(), seats, random)
    return game


def _play_round(game: Game, seats: Sequence[Bot], random: Random) -> Game:
    for seat, bot in enumerate(seats):
        with _blaming(bot):
            game = game.orient(seat, bot.flip(game.view(seat), _seed(random)))
    while not game.round.over:
        if len(game.round.log) == LONGEST_ROUND:
            return _stopped(game)
        bot = seats[game.turn]
        with _blaming(bot):
            move = bot.move(game.view(game.turn), _seed(random))
        try:
            game = game.play(move)
        except IllegalMoveError as error:
            played = f"{bot.name} played an illegal move, '{format_move(move)}'"
            raise EntrantError(f"{played}: {error}") from None
    return game


def _seed(random: Random) -> int:
    return int(random.random() * 2**31)


def _stopped(game: Game) -> Game:
    position = game.round.position
    public = position.public._replace(ending="emptied")  # the ending in which every hand costs
    return game.with_round(game.round._replace(position=position._replace(public=public)))


@contextmanager
def _blaming(bot: Bot) -> Iterator[None]:
    try:
        yield
    except MalformedError as error:
        raise EntrantError(f"{bot.name} gave an answer that cannot be read: {error}") from None
