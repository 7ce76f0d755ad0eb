"""The player's name and face. Each change is dated in a ledger, so the latest wins a merge."""

import re
import time
from typing import NamedTuple

from scout.session import clean_name
from web.saves import ledgers, settings
from web.saves.storage import Storage

# Each has a picture in `web/ui/faces.css`.
FACES = (
    *("ringmaster", "clown", "acrobat", "strongman", "magician", "teller"),
    *("mime", "lion", "elephant", "seal", "bear", "monkey"),
)
LEDGER = "profile"
KEY = ledgers.PREFIX + LEDGER
_ENTRY = re.compile(r"(\d{1,12}) (name|face) (.+)")
_LAST_NAME = "name"  # the key under which 0.2.0 kept the name given at the last table


class Profile(NamedTuple):
    name: str = ""  # both are empty until the player has chosen
    face: str = ""


def read(storage: Storage) -> Profile:
    chosen = {field: value for _time, field, value in _changes(storage)}
    name = chosen.get("name") or storage.get(_LAST_NAME) or _on_the_form(storage)
    return Profile(clean_name(name), face(storage))


def face(storage: Storage) -> str:
    chosen = [value for _time, field, value in _changes(storage) if field == "face"]
    return chosen[-1] if chosen and chosen[-1] in FACES else ""


def choose(storage: Storage, name: str = "", face: str = "") -> None:
    """What is left empty stays as it was."""
    changes = _changes(storage)
    latest = {field: value for _time, field, value in changes}
    now = max([int(time.time()), *(when + 1 for when, *_ in changes)])  # clocks go back too
    wanted = {"name": clean_name(name), "face": face if face in FACES else ""}
    news = [
        (field, value) for field, value in wanted.items() if value and value != latest.get(field)
    ]
    ledgers.enter(storage, LEDGER, {f"{now} {field} {value}": 1 for field, value in news})


def _changes(storage: Storage) -> list[tuple[int, str, str]]:
    found = filter(None, map(_ENTRY.fullmatch, ledgers.read(storage, LEDGER)))
    return sorted((int(each[1]), each[2], each[3]) for each in found)


def _on_the_form(storage: Storage) -> str:
    return dict(settings.read(storage.get(settings.KEY)).lineup).get("name0", "")
