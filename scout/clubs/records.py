"""A finished game's cards and moves, in a few hundred characters, for its review."""

import base64
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice

from scout.clubs.results import ClubResult
from scout.clubs.statements import short_id
from scout.errors import MalformedError, ScoutError
from scout.notation import format_move
from scout.rules.cards import HAND_SIZE, Card, deck
from scout.rules.deal import Deal
from scout.rules.game import Game
from scout.rules.moves import Event, Move, Scout, Show, combine, parts
from scout.rules.round import Round
from scout.session import Player, Session

_MOST_BYTES = 20_000
_SCOUTS, _FROM_RIGHT, _TURNS, _SHOWS = 1, 2, 4, 8  # in a move's first byte; 0 ends a round
_FLIPPED, _GUESSED = 1, 2  # in a hand's


def moves_id(logs: Iterable[Iterable[Event]]) -> str:
    """A digest of the public moves alone, so that a guessed hand cannot change it."""
    return short_id(
        *[f"{e.seat} {format_move(e.move)} {' '.join(map(str, e.shown))}" for r in logs for e in r]
    )


def pack(session: Session) -> str:
    data = [session.game.deal.first]
    for number, played in enumerate(session.game.rounds):
        for seat, hand in enumerate(played.dealt):
            guessed = (number, seat) in session.guessed
            data += [_FLIPPED * bool(played.flips[seat]) + _GUESSED * guessed]
            data += [value for card in hand for value in card]
        data += [value for event in played.log for value in _move_bytes(event.move)] + [0]
    return base64.b64encode(zlib.compress(bytes(data), 9, -15)).decode()


def unpack(text: str, result: ClubResult, players: tuple[Player, ...]) -> Session:
    """Replay a record. Raises `MalformedError` unless it is legal and gives this result."""
    try:
        data = zlib.decompressobj(-15).decompress(base64.b64decode(text), _MOST_BYTES)
        game, guessed = _game(iter(data), len(result.seats))
    except (ScoutError, ValueError, StopIteration, zlib.error):
        raise MalformedError("this is not a game") from None
    totals = tuple(seat.total for seat in result.seats)
    if (game.totals(), moves_id(each.log for each in game.rounds)) != (totals, result.moves):
        raise MalformedError("this is another game")
    return Session(game, players, int(result.moves[:7], 16), guessed=guessed)


def _move_bytes(move: Move) -> list[int]:
    scout, show = parts(move)
    kind = _SCOUTS + _FROM_RIGHT * (scout.end == "right") + _TURNS * scout.flip if scout else 0
    return [kind + _SHOWS * bool(show), *([scout.to] if scout else ()), *(show or ())]


def _game(data: Iterator[int], players: int) -> tuple[Game, tuple[tuple[int, int], ...]]:
    first, rounds, guessed = next(data) % players, list[Round](), list[tuple[int, int]]()
    for number in range(players):
        hands, flips = [], []
        for seat in range(players):
            marks = next(data)
            hands.append(tuple([Card(next(data), next(data)) for _ in range(HAND_SIZE[players])]))
            flips.append(bool(marks & _FLIPPED))
            guessed += [(number, seat)] * bool(marks & _GUESSED)
        opening = Round.start(tuple(hands), (first + number) % players, tuple(flips))
        rounds.append(opening.play(_moves(data)))
    # Two players' rounds come out of one shuffle.
    for shuffle in [rounds] if players == 2 else [[each] for each in rounds]:
        cards = [card.upright() for each in shuffle for hand in each.dealt for card in hand]
        if sorted(cards) != sorted(deck(players)) or not all(each.over for each in shuffle):
            raise MalformedError("these are not whole rounds")
    return Game(Deal(first, tuple(each.dealt for each in rounds)), tuple(rounds)), tuple(guessed)


def _moves(data: Iterator[int]) -> Iterator[Move]:
    while kind := next(data, 0):
        scout = show = None
        if kind & _SCOUTS:
            (to,) = islice(data, 1)
            scout = Scout("right" if kind & _FROM_RIGHT else "left", bool(kind & _TURNS), to)
        if kind & _SHOWS:
            start, count = islice(data, 2)
            show = Show(start, count)
        if (move := combine(scout, show)) is None:
            raise MalformedError("this is not a move")
        yield move
