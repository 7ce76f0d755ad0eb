"""A position's text, `hand 7/2 7 1 table 8 9 players 4`, and its link. See docs/analysis.md."""

import re
from unicodedata import normalize

from scout import link
from scout.analysis.board import MOST_CARDS, MOST_CHIPS, UNKNOWN, Board, Counts, card_text
from scout.analysis.check import check
from scout.analysis.faults import BoardError, Fault
from scout.errors import expect
from scout.notation import card_words
from scout.record import Cause, RecordError
from scout.record.text import INVISIBLE, check_text
from scout.rules.cards import PLAYER_COUNTS, Card, Cards
from scout.rules.public import TWO_PLAYER_CHIPS

LONGEST = 1000  # characters
USUAL_PLAYERS = 4

_PARTS = ("hand", "table", "by", "others", "captured", "chips", "used", "turn", "players")
_SYNONYMS = {"vs": "table", "against": "table", "owner": "by", "captures": "captured"}
_FILLERS = {"my", "the", "on", "is", "and", "shown", "player", "position", "empty", "none"}
_LEFT_OUT = ("?", "x")
_SEPARATORS = r"[\s,;:=>*`'\"“”‘’()\[\]、。،؛]+|[.!](?!\w)"
# "4 players", but not the end of "table 8 9 players 4".
_COUNTED = r"^\d ?players(?=:)|(?<![\d/])\d[ -]?players\b(?![ \t:=]*\d\b(?![/ ,]*\d))"

Parts = dict[str, list[str]]


def read(text: str) -> Board:
    """A position that a game can reach, from its text or its link. Raises `MalformedError`."""
    return check(parse(text))


def parse(text: str) -> Board:
    """The same, but it may be impossible, for an editor to put right."""
    check_text(expect(text, str, "a position"))
    if (found := link.fragment(text)) and found[0] == "analysis":
        text = _unpack(found[1])
    if len(text) > LONGEST:
        raise BoardError(Fault.TOO_LONG, LONGEST)
    parts = _parts(text)
    players = _players(parts)
    table, start = _cards(parts, "table"), Counts.at_start(players)
    most_chips = TWO_PLAYER_CHIPS if players == 2 else MOST_CHIPS
    sizes = [None, *_sizes(parts, players)]
    captured = _each(parts, "captured", players, MOST_CARDS, start.captured)
    chips = _each(parts, "chips", players, most_chips, start.chips)
    used = [_number(parts, "used", word, 1, players) - 1 for word in parts.get("used", [])]
    unused = [start.scout_and_show and seat not in used for seat in range(players)]
    mover, owner = _seat(parts, "turn", players) or 0, _seat(parts, "by", players)
    if table and owner is None:
        owner = (mover - 1) % players
    seats = tuple(map(Counts, sizes, captured, chips, unused))
    return Board(_cards(parts, "hand"), table, owner, seats, mover)


def write(board: Board) -> str:
    """It leaves out whatever `parse` would assume, but for the number of players."""
    start, (sizes, captured, chips, unused) = (
        Counts.at_start(board.players),
        zip(*board.seats, strict=True),
    )
    usual_owner = (board.turn - 1) % board.players if board.table else None
    parts = {
        "hand": list(map(card_text, board.hand)),
        "table": list(map(card_text, board.table)),
        "by": board.owner is not None and board.owner != usual_owner and [board.owner + 1],
        "others": set(sizes) != {None} and ["?" if n is None else n for n in sizes[1:]],
        "captured": any(captured) and captured,
        "chips": set(chips) != {start.chips} and chips,
        "used": [seat + 1 for seat, left in enumerate(unused) if start.scout_and_show and not left],
        "turn": board.turn and [board.turn + 1],
        "players": [board.players],
    }
    return " ".join(f"{name} {' '.join(map(str, said))}" for name, said in parts.items() if said)


def fragment(board: Board) -> str:
    """What follows the page's address in a link."""
    return "#analysis=" + write(board).translate(str.maketrans(" /?", "_.x"))


def _unpack(payload: str) -> str:
    # The number of players comes last, so a link that lacks it has lost something.
    if not re.search(r"players_\d$", payload):
        raise RecordError(Cause.BAD_LINK)
    return payload.translate(str.maketrans("_.", " /"))


def _words(text: str) -> list[str]:
    text = normalize("NFKC", INVISIBLE.sub("", text)).casefold()
    text = re.sub(r"(?<=\d)(?:\((\d+)\)|[|\\](?=\d))", r"/\1", text)  # 7(2) and 7|2
    text = re.sub(r"(?m)^[ \t]*[-•][ \t]+", "", text)  # a list's bullets
    if counted := re.search(_COUNTED, text, re.MULTILINE):
        text = f"{text[: counted.start()]} {text[counted.end() :]} players {counted[0][0]}"
    words = re.sub(_SEPARATORS, " ", re.sub(r"(?<=[a-z])(?=\d)", " ", text)).split()
    return [_SYNONYMS.get(word, word) for word in words if word not in _FILLERS]


def _parts(text: str) -> Parts:
    """Each part's words. Cards that come before any name are the hand."""
    parts: Parts = {}
    name = "hand"
    for word in _words(text):
        if word in parts:
            raise BoardError(Fault.SAID_TWICE, word)
        if word in _PARTS:
            name, parts[word] = word, []
        elif word in _LEFT_OUT or word[0].isdecimal() or word[0] == "/":
            parts.setdefault(name, []).append(word)
        else:
            raise BoardError(Fault.UNREADABLE, word)
    return parts


def _cards(parts: Parts, name: str) -> Cards:
    typed = parts.get(name, [])
    words = card_words(" ".join(typed))
    # In "1 2 / 8 9" the stroke may part a hand from a table, so it joins only whole cards.
    if words != typed and not all("/" in word for word in words):
        raise BoardError(Fault.UNREADABLE, "/")
    if len(words) > MOST_CARDS:
        raise BoardError(Fault.TOO_MANY_CARDS, MOST_CARDS)
    return tuple(map(_card, words))


def _card(word: str) -> Card:
    found = re.fullmatch(r"(\d\d?)(?:/(?:(\d\d?)|[?x]))?", word)
    ends = [int(number) for number in found.groups() if number] if found else []
    if not ends or not all(1 <= number <= 10 for number in ends):
        raise BoardError(Fault.NOT_A_CARD, word)
    return Card(*[*ends, UNKNOWN][:2])


def _players(parts: Parts) -> int:
    """As given, or else as many as a part has numbers for."""
    if "players" in parts:
        return _only(parts, "players", PLAYER_COUNTS[0], PLAYER_COUNTS[-1])
    for name, ours in (("others", 1), ("captured", 0), ("chips", 0)):
        if name in parts:
            if len(parts[name]) + ours not in PLAYER_COUNTS:
                raise _misfit(parts, name)
            return len(parts[name]) + ours
    return USUAL_PLAYERS


def _sizes(parts: Parts, players: int) -> list[int | None]:
    words = parts.get("others", ["?"] * (players - 1))
    if len(words) != players - 1:
        raise _misfit(parts, "others")
    return [None if w in _LEFT_OUT else _number(parts, "others", w, 0, MOST_CARDS) for w in words]


def _each(parts: Parts, name: str, players: int, most: int, usual: int) -> list[int]:
    if name not in parts:
        return [usual] * players
    if len(parts[name]) != players:
        raise _misfit(parts, name)
    return [_number(parts, name, word, 0, most) for word in parts[name]]


def _seat(parts: Parts, name: str, players: int) -> int | None:
    return _only(parts, name, 1, players) - 1 if name in parts else None


def _only(parts: Parts, name: str, least: int, most: int) -> int:
    return _number(parts, name, " ".join(parts[name]), least, most)


def _number(parts: Parts, name: str, word: str, least: int, most: int) -> int:
    if not (word.isdecimal() and least <= int(word) <= most):
        raise _misfit(parts, name)
    return int(word)


def _misfit(parts: Parts, name: str) -> BoardError:
    return BoardError(Fault.BAD_NUMBERS, " ".join([name, *parts[name]]))
