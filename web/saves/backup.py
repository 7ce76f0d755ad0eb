"""Everything stored, as one file."""

import json
import re

from web.saves import ledgers, settings, tables
from web.saves.format import UnreadableError, summarize, versioned
from web.saves.games import Saves
from web.saves.merge import GAMES, WITH_KEYS, Contents, merge
from web.saves.storage import Storage

VERSION = 1
KIND = "scout-backup"
SIZE_LIMIT = 20_000_000  # bytes; well over all that localStorage can hold


def contents(storage: Storage) -> Contents:
    """All that a backup holds."""
    prefixes = (*GAMES, ledgers.PREFIX, settings.KEY, *WITH_KEYS)
    return {key: text for prefix in prefixes for key, text in storage.items(prefix).items()}


def holds_keys(storage: Storage) -> bool:
    return any(storage.keys(prefix) for prefix in WITH_KEYS)


def take_in(storage: Storage, theirs: Contents) -> list[str]:
    """Merge another browser's contents, and return the keys that have been written or removed.

    Raises BrowserError if they do not fit; nothing changes then.
    """
    ours = contents(storage)
    merged = merge(ours, theirs)
    written = {key: text for key, text in merged.items() if text != ours.get(key)}
    removed = [*ours.keys() - merged.keys()]
    for key in [key for key in removed if key.startswith(tables.SEATS)]:
        removed += storage.keys(f"{tables.MAIL}{key.removeprefix(tables.SEATS)}:")
    storage.change_all(dict.fromkeys(removed) | written)
    return [*removed, *written]


def export(saves: Saves) -> str:
    stored = contents(saves.storage)
    parts: dict[str, Contents] = {"games": {}, "set_aside": {}, "ledgers": {}, "keys": {}}
    preferences = stored.pop(settings.KEY, None)
    for key, text in stored.items():
        parts[_part(key, text)][key] = text
    heading = {"kind": KIND, "version": VERSION}
    return json.dumps(heading | parts | {"settings": preferences}, indent=1)


def restore(saves: Saves, text: str) -> list[str]:
    """As `take_in`, from a backup with any words around it. Raises UnreadableError if it is bad."""
    data = versioned(_first_object(text), VERSION)
    if data.get("kind") != KIND:
        raise UnreadableError
    theirs = _texts(data.get("games"), *GAMES)
    for key, saved in theirs.items():
        summarize(key, saved)
    theirs |= _texts(data.get("set_aside"), *GAMES)
    theirs |= _texts(data.get("ledgers", {}), ledgers.PREFIX)
    theirs |= _texts(data.get("keys", {}), *WITH_KEYS)
    if isinstance(data.get("settings"), str):
        theirs[settings.KEY] = data["settings"]
    return take_in(saves.storage, theirs)


def is_meant(text: str) -> bool:
    """Whether this text should be read as a backup, sound or not."""
    return f'"{KIND}"' in text or bool(re.match(r'\s*\{\s*"', text))


def _first_object(text: str) -> str:
    opening = re.search(r'\{\s*"', text)
    start = opening.start() if opening else 0
    try:
        return text[start : json.JSONDecoder().raw_decode(text, start)[1]]
    except (ValueError, RecursionError) as error:
        raise UnreadableError from error


def _part(key: str, text: str) -> str:
    if key.startswith(ledgers.PREFIX):
        return "ledgers"
    if key.startswith(WITH_KEYS):
        return "keys"
    try:
        summarize(key, text)
    except UnreadableError:
        return "set_aside"
    return "games"


def _texts(stored: object, *prefixes: str) -> Contents:
    if not isinstance(stored, dict) or not all(
        key.startswith(prefixes) and isinstance(text, str) for key, text in stored.items()
    ):
        raise UnreadableError
    return stored
