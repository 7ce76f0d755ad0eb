"""One whole game between bots."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from scout.arena.contestant import Contestant, EntrantError
from scout.errors import IllegalMoveError, MalformedError
from scout.rules.game import Game

# No rule ends a round, and outside programs may loop: one this long is scored as it stands.
LONGEST_ROUND = 1000


def play_game(game: Game, seats: Sequence[Contestant], random: Random) -> Game:
    game = _play_round(game, seats, random)
    while not game.over:
        game = _play_round(game.next_round(), seats, random)
    return game


def stopped_rounds(game: Game) -> list[int]:
    """Those that were scored as they stood: they end as if a hand were empty, and none is."""
    ends = (played.position for played in game.rounds)
    return [n for n, end in enumerate(ends) if end.public.ending == "emptied" and all(end.hands)]


def _play_round(game: Game, seats: Sequence[Contestant], random: Random) -> Game:
    for seat, bot in enumerate(seats):
        with _blaming(bot):
            game = game.orient(seat, bot.flip(game.view(seat), _seed(random)))
    while not game.round.over:
        if len(game.round.log) == LONGEST_ROUND:
            return _stopped(game)
        bot, view = seats[game.turn], game.view(game.turn)
        with _blaming(bot):
            move = bot.move(view, _seed(random))
            try:
                game = game.play(move)
            except IllegalMoveError as error:
                played = f"{bot.name} played an illegal move, {move}"
                raise EntrantError(f"{played}: {error}\n{view}") from None
    return game


def _seed(random: Random) -> int:
    return int(random.random() * 2**31)


def _stopped(game: Game) -> Game:
    position = game.round.position
    public = position.public._replace(ending="emptied")  # the ending in which every hand costs
    return game.with_round(game.round._replace(position=position._replace(public=public)))


@contextmanager
def _blaming(bot: Contestant) -> Iterator[None]:
    try:
        yield
    except MalformedError as error:
        raise EntrantError(f"{bot.name} gave an answer that cannot be read: {error}") from None
