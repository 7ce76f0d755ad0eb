"""A session as the text of a record."""

from functools import lru_cache

from scout.errors import expect, integer
from scout.levels import BOTS, OPPONENTS
from scout.notation import format_cards, format_move
from scout.record.errors import Cause, RecordError
from scout.rules.cards import Hands
from scout.rules.game import Game
from scout.rules.moves import Move
from scout.rules.round import Round
from scout.session import Player, Session, clean_name

VERSION = 2


def version(session: Session) -> int:
    """The lowest that can hold it. Version 2 adds the game of one round, and the tour's bots."""
    tour = any(player.level in OPPONENTS for player in session.players)
    return VERSION if tour or session.game.deal.one_round else 1


def write(session: Session) -> str:
    _check(session)
    game = session.game
    lines = [f"SCOUT record, version {version(session)}"]
    for seat, (name, level) in enumerate(session.players, 1):
        lines.append(f"P{seat} {level or 'person'}: {clean_name(name)}".rstrip())
    lines += [f"First: P{game.deal.first + 1}", f"Seed: {session.seed}"]
    if game.deal.one_round:
        lines.append("Rounds: 1")
    if session.daily:
        lines.append(f"Daily: {session.daily}")
    if session.assisted:
        lines.append("Assisted")
    lines += [f"Guessed: P{seat + 1} in round {number + 1}" for number, seat in session.guessed]
    for number, hands in enumerate(game.deal.rounds, 1):
        if number <= len(game.rounds):
            lines += ["", f"Round {number}", _hands(hands), *_play(game.rounds[number - 1])]
        else:
            lines += ["", f"Round {number}, not begun", _hands(hands)]
    return "\n".join([*lines, "", "End of record", ""])


def _check(session: Session) -> None:
    """A session put together by hand must not give a record that cannot be read."""
    game = expect(expect(session, Session, "what is written").game, Game, "a session's game")
    integer(session.seed, "a session's seed")
    if not isinstance(session.players, tuple | list) or len(session.players) != game.players:
        raise RecordError(Cause.BAD_PLAYERS)
    for player in session.players:
        expect(expect(player, Player, "a player").name, str, "a player's name")
        if player.level not in (None, *BOTS):
            raise RecordError(Cause.BAD_PLAYERS)


def _play(played: Round) -> list[str]:
    flips = [
        f"P{seat} {'flip' if flip else 'keep'}"
        for seat, flip in enumerate(played.flips, 1)
        if flip is not None
    ]
    return flips + [_move(event.seat, event.move) for event in played.log]


# The page writes the whole record after every move, so nearly every line has been made before.
@lru_cache(maxsize=16)
def _hands(hands: Hands) -> str:
    return "\n".join(f"P{seat} hand: {format_cards(hand)}" for seat, hand in enumerate(hands, 1))


@lru_cache(maxsize=4096)
def _move(seat: int, move: Move) -> str:
    return f"P{seat + 1} {format_move(move)}"
