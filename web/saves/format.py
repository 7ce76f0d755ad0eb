"""One game as it is stored: its record, and a summary that lists can read without replaying it."""

import json
import zlib
from base64 import urlsafe_b64decode
from enum import StrEnum
from typing import Any, NamedTuple

from scout import link, record
from scout.errors import ScoutError
from scout.levels import BOTS
from scout.record import writer
from scout.rules.cards import PLAYER_COUNTS
from scout.session import Player, Session

VERSION = writer.VERSION  # a save has its record's, so that an older page knows it as newer
_LAST_TIME = 2**35  # the year 3058: any later is damage, and no calendar need show it


class Origin(StrEnum):
    """How a game began, which decides what it counts for."""

    NEW = "new"
    REPLAY = "replay"  # on cards that the player had seen, so it is assisted
    PRACTICE = "practice"  # from the middle of a game, perhaps someone else's
    ONLINE = "online"


class Save(NamedTuple):
    id: str
    session: Session
    shared: bool = False  # the deal came from a link, or from the calendar
    closed: bool = False  # the player has gone on from the last round's scores to the result
    origin: Origin = Origin.NEW
    you: int | None = None  # the player's seat in an online game

    @property
    def progress(self) -> tuple[int, ...]:
        """Of two copies of one game, the greater is the further along."""
        game = self.session.game
        if game.over:
            return len(game.rounds) + 1, self.closed
        return len(game.rounds), len(game.round.log), -game.round.flips.count(None)


class Summary(NamedTuple):
    id: str
    time: int  # of the last move, in seconds since 1970
    players: tuple[Player, ...]
    totals: tuple[int, ...]
    round: int  # from 1
    over: bool
    assisted: bool
    daily: bool
    origin: Origin = Origin.NEW
    shared: bool = False
    you: int | None = None
    one_round: bool = False

    @property
    def rounds(self) -> int:
        """In the whole game."""
        return 1 if self.one_round else len(self.players)


class UnreadableError(Exception):
    """A save or a backup that is damaged, or else from a newer version."""

    def __init__(self, newer: bool = False) -> None:
        super().__init__("from a newer version" if newer else "damaged")
        self.newer = newer


def encode(save: Save, time: int, small: bool = False) -> str:
    session, game = save.session, save.session.game
    # Finished games pile up, so they are packed; one in progress stays readable and quick to write.
    text = link.pack(session) if game.over or small else record.write(session)
    return json.dumps(
        {
            "version": writer.version(session),
            **({"one_round": True} if game.deal.one_round else {}),
            "time": time,
            "players": session.players,
            "totals": game.totals(),
            "round": len(game.rounds),
            "over": game.over,
            "assisted": session.assisted,
            "daily": bool(session.daily),
            "shared": save.shared,
            "closed": save.closed,
            "origin": save.origin,
            "you": save.you,
            "crc": zlib.crc32(text.encode()),
            "record": text,
        },
        separators=(",", ":"),
    )


def versioned(text: str, latest: int) -> dict[str, Any]:
    """The JSON object in this text, provided that it is of this version or an earlier one."""
    try:
        data = json.loads(text)
        found = data["version"]
        if found not in range(1, latest + 1):
            raise UnreadableError(newer=found > latest)
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise UnreadableError from error
    return dict(data)


def summarize(game_id: str, text: str) -> Summary:
    return _summary(game_id, versioned(text, VERSION))


def decode(game_id: str, text: str) -> Save:
    data = versioned(text, VERSION)
    summary = _summary(game_id, data)
    read = record.read if "\n" in data["record"] else link.unpack
    try:
        session = read(data["record"])
    except ScoutError as error:
        raise UnreadableError from error
    closed = session.game.over and data.get("closed") is True
    return Save(game_id, session, data.get("shared") is True, closed, summary.origin, summary.you)


def record_text(text: str) -> str:
    """The record in a save, unchecked; nothing if it is damaged."""
    try:
        held: str = json.loads(text)["record"]
        return held if "\n" in held else zlib.decompress(urlsafe_b64decode(held)).decode()
    except (ValueError, TypeError, KeyError, RecursionError, zlib.error):
        return ""


def _summary(game_id: str, data: dict[str, Any]) -> Summary:
    try:
        players = tuple([Player(name, level) for name, level in data["players"]])
        totals = tuple(data["totals"])
        flags = data["over"], data["assisted"], data["daily"]
        origin = Origin(data.get("origin", Origin.NEW))
        you = data.get("you")
        sound = (
            data["crc"] == zlib.crc32(data["record"].encode())
            and len(players) == len(totals) in PLAYER_COUNTS
            and all(type(p.name) is str and (p.level is None or p.level in BOTS) for p in players)
            and all(type(n) is int and abs(n) < _LAST_TIME for n in (data["time"], *totals))
            and data["round"] in range(1, len(players) + 1)
            and (you is None or (type(you) is int and you in range(len(players))))
            and all(type(flag) is bool for flag in flags)
        )
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise UnreadableError from error
    if not sound:
        raise UnreadableError
    return Summary(
        game_id,
        data["time"],
        players,
        totals,
        data["round"],
        *flags,
        origin,
        data.get("shared") is True,
        you,
        data.get("one_round") is True,
    )
