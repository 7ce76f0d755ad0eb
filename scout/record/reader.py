"""A record as a session. The rules play every move again, so it loads whole or not at all."""

from collections import deque
from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from scout.errors import IllegalMoveError, MalformedError, Reason
from scout.levels import BOTS, BotName
from scout.notation import card_words, parse_card, parse_move
from scout.record.errors import Cause
from scout.record.lines import Kind, Line, record_lines
from scout.rules.cards import HAND_SIZE, PLAYER_COUNTS, Card, Cards, Hands, deck
from scout.rules.deal import Deal
from scout.rules.game import Game
from scout.rules.moves import Event
from scout.rules.position import Position
from scout.rules.round import Round
from scout.session import Player, Session, clean_name

Lines = deque[Line]  # those still to be read

_LEVELS: dict[str, BotName | None] = {"person": None} | {bot: bot for bot in BOTS}
_parse_move = lru_cache(maxsize=4096)(parse_move)


def read(text: str) -> Session:
    """Raises `RecordError`, and nothing else, whatever the text."""
    lines = deque(record_lines(text))
    players = _players(lines)
    first = _seat(_take(lines, "first"), len(players))
    seed = int(_take(lines, "seed").fields[0])
    rounds = 1 if list(_each(lines, "rounds")) else len(players)
    daily = _date(lines.popleft()) if lines[0].kind == "daily" else ""
    assisted = bool(list(_each(lines, "assisted")))
    guessed = sorted({_guessed(line, len(players), rounds) for line in _each(lines, "guessed")})
    game = _game(lines, len(players), rounds, first)
    _take(lines, "end")
    return Session(game, players, seed, assisted, daily, tuple(guessed))


def _take(lines: Lines, kind: Kind, number: int | None = None) -> Line:
    """The next line, which must be of this kind, and about this seat or round (from 0)."""
    line = lines.popleft()
    if line.kind != kind or (number is not None and int(line.fields[0]) != number + 1):
        raise line.refusal(Cause.OUT_OF_PLACE)
    return line


def _each(lines: Lines, kind: Kind) -> Iterator[Line]:
    while lines[0].kind == kind:
        yield lines.popleft()


def _seat(line: Line, players: int) -> int:
    seat = int(line.fields[0]) - 1
    if not 0 <= seat < players:
        raise line.refusal(Cause.OUT_OF_PLACE)
    return seat


def _guessed(line: Line, players: int, rounds: int) -> tuple[int, int]:
    number = int(line.fields[1]) - 1
    if not 0 <= number < rounds:
        raise line.refusal(Cause.OUT_OF_PLACE)
    return number, _seat(line, players)


def _date(line: Line) -> str:
    try:
        return date.fromisoformat(line.fields[0]).isoformat()
    except ValueError:
        raise line.refusal(Cause.UNREADABLE) from None


def _players(lines: Lines) -> tuple[Player, ...]:
    players: list[Player] = []
    while lines[0].kind == "player":
        line = _take(lines, "player", len(players))
        if line.fields[1] not in _LEVELS or len(players) == max(PLAYER_COUNTS):
            raise line.refusal(Cause.BAD_PLAYERS)
        players.append(Player(clean_name(line.text.partition(":")[2]), _LEVELS[line.fields[1]]))
    if len(players) not in PLAYER_COUNTS:
        raise lines[0].refusal(Cause.BAD_PLAYERS)
    return tuple(players)


def _game(lines: Lines, players: int, rounds: int, first: int) -> Game:
    dealt: list[Hands] = []
    begun: list[Round] = []
    undealt: set[Card] = set()
    for number in range(rounds):
        heading = _take(lines, "round", number)
        undealt = undealt or set(deck(players))  # two players get half of the deck each round
        dealt.append(
            tuple(_hand(_take(lines, "hand", s), players, undealt) for s in range(players))
        )
        if heading.fields[1] and number:
            continue
        if heading.fields[1] or len(begun) < number:
            raise heading.refusal(Cause.OUT_OF_PLACE)
        if begun and not begun[-1].over:
            raise heading.refusal(Reason.ROUND_NOT_OVER)
        begun.append(_play(lines, Round.start(dealt[-1], (first + number) % players)))
    return Game(Deal(first, tuple(dealt)), tuple(begun))


def _hand(line: Line, players: int, undealt: set[Card]) -> Cards:
    """Takes the hand's cards out of `undealt`."""
    hand = []
    for word in card_words(line.fields[1]):
        try:
            card = parse_card(word)
            undealt.remove(card.upright())
        except MalformedError:
            raise line.refusal(Cause.BAD_CARD, word) from None
        except KeyError:
            raise line.refusal(Cause.BAD_DEAL, word) from None
        hand.append(card)
    if len(hand) != HAND_SIZE[players]:
        raise line.refusal(Cause.BAD_DEAL)
    return tuple(hand)


def _play(lines: Lines, current: Round) -> Round:
    for line in _each(lines, "flip"):
        try:
            current = current.orient(_seat(line, len(current.dealt)), line.fields[1] == "flip")
        except IllegalMoveError as error:
            raise line.refusal(error.reason) from None
    if lines[0].kind == "move" and not current.oriented:
        raise lines[0].refusal(Reason.NOT_ORIENTED)
    position, log = current.position, []
    for line in _each(lines, "move"):
        position, event = _move(line, position)
        log.append(event)
    return current._replace(log=tuple(log), position=position)


def _move(line: Line, position: Position) -> tuple[Position, Event]:
    seat, move = line.fields
    if int(seat) != position.public.turn + 1 and not position.public.ending:
        raise line.refusal(Cause.WRONG_TURN)
    try:
        return position.play(_parse_move(move))
    except IllegalMoveError as error:
        raise line.refusal(error.reason) from None
    except MalformedError:
        raise line.refusal(Cause.UNREADABLE) from None
