"""Score pads. Each is a ledger of dated changes, each change to one field.

So two copies merge as any ledger does, and of two changes to one field the later stands.
"""

import re
import time
from collections.abc import Mapping
from typing import NamedTuple

from scout.rules.cards import PLAYER_COUNTS
from scout.scoresheet.sheet import COUNTS, PlayerScore, RoundScores, ScoreSheet
from scout.session import Player, clean_name
from scout.table.snapshot import Seating
from web.saves import ledgers
from web.saves.storage import Storage

_LEDGER = "pad:"
PADS = ledgers.PREFIX + _LEDGER  # then the pad's id
_CHANGE = re.compile(r"(\d{1,11}) (\S+) (.*)")


class Pad(NamedTuple):
    id: str
    time: int  # when it was begun, in seconds since 1970
    names: tuple[str, ...]
    sheet: ScoreSheet

    @property
    def over(self) -> bool:
        return self.sheet.due() is None

    @property
    def seating(self) -> Seating:
        return Seating(tuple(map(Player, self.names)), None)


def field(*path: int | str) -> str:
    """Such as `2.ending` for round 3, or `2.0.chips` for the first player in that round."""
    return ".".join(map(str, path))


def load(storage: Storage, pad_id: str) -> Pad | None:
    changes = _changes(storage, pad_id)
    fields = {name: value for _time, name, value in changes}

    def number(allowed: range | tuple[int, ...], *path: int | str) -> int | None:
        text = fields.get(field(*path), "")
        return int(text) if re.fullmatch(r"-?\d\d?", text) and int(text) in allowed else None

    def line(n: int, seat: int) -> PlayerScore:
        captured, chips, hand = (number(range(100), n, seat, column) for column in COUNTS)
        return PlayerScore(captured, chips, hand, number(range(-99, 100), n, seat, "score"))

    def tally(n: int) -> RoundScores:
        lines = tuple(line(n, seat) for seat in seats)
        match fields.get(field(n, "ending")):
            case "emptied" | "unbeaten" | "unsaid" as ending:
                return RoundScores(lines, ending, number(seats, n, "ender"))
        return RoundScores(lines)

    seats = range(number(PLAYER_COUNTS, "players") or 0)
    if not seats:
        return None
    names = tuple(clean_name(fields.get(field("name", seat), "")) for seat in seats)
    sheet = ScoreSheet(
        tuple(map(tally, seats)), number(seats, "first") or 0, bool(fields.get("stopped"))
    )
    return Pad(pad_id, changes[0][0], names, sheet)


def listing(storage: Storage) -> list[Pad]:
    """The latest first."""
    found = [load(storage, key.removeprefix(PADS)) for key in storage.keys(PADS)]
    return sorted(filter(None, found), key=lambda pad: (pad.time, pad.id), reverse=True)


def change(storage: Storage, pad_id: str, values: Mapping[str, int | str]) -> None:
    """An empty text clears its field."""
    changes = _changes(storage, pad_id)
    held = {name: value for _time, name, value in changes}
    now = max([int(time.time()), *(when + 1 for when, *_ in changes)])  # clocks go back too
    news = [f"{now} {name} {new}" for name, new in values.items() if str(new) != held.get(name, "")]
    ledgers.enter(storage, _LEDGER + pad_id, dict.fromkeys(news, 1))


def delete(storage: Storage, pad_id: str) -> None:
    storage.remove(PADS + pad_id)


def _changes(storage: Storage, pad_id: str) -> list[tuple[int, str, str]]:
    found = filter(None, map(_CHANGE.fullmatch, ledgers.read(storage, _LEDGER + pad_id)))
    return sorted((int(each[1]), each[2], each[3]) for each in found)
