"""Everything stored, as one file."""

import json
from contextlib import suppress
from zlib import crc32

from web.saves import copies, ledgers, settings
from web.saves.format import Save, UnreadableError, decode, summarize, versioned
from web.saves.games import FINISHED, UNFINISHED, Saves

VERSION = 1
KIND = "scout-backup"
SIZE_LIMIT = 20_000_000  # bytes; well over all that localStorage can hold

Changes = dict[str, str | None]  # by key; None removes it


def export(saves: Saves) -> str:
    storage = saves.storage
    games, set_aside = {}, {}
    for key, text in (storage.items(UNFINISHED) | storage.items(FINISHED)).items():
        try:
            summarize(key, text)
            games[key] = text
        except UnreadableError:
            set_aside[key] = text
    content = {"games": games, "set_aside": set_aside, "settings": storage.get(settings.KEY)}
    kept = {"ledgers": storage.items(ledgers.PREFIX)}
    return json.dumps({"kind": KIND, "version": VERSION} | content | kept, indent=1)


def restore(saves: Saves, text: str) -> int:
    """Add a backup to what is stored, and return how many games were new or further along.

    Raises UnreadableError for a bad file and BrowserError if it does not fit; nothing changes then.
    """
    data, storage = versioned(text, VERSION), saves.storage
    if data.get("kind") != KIND:
        raise UnreadableError
    games, set_aside = (_texts(data.get(n), UNFINISHED, FINISHED) for n in ("games", "set_aside"))
    for key, saved in games.items():
        summarize(key, saved)
    merger = _Merger(saves)
    for key, saved in sorted((games | set_aside).items(), key=lambda item: len(item[0])):
        merger.take(key, saved)
    changes = merger.changes
    added = sum(value is not None for value in changes.values())
    for key, theirs in _texts(data.get("ledgers", {}), ledgers.PREFIX).items():
        changes[key] = ledgers.dump(ledgers.parse(theirs) | ledgers.parse(storage.get(key)))
    if isinstance(data.get("settings"), str) and storage.get(settings.KEY) is None:
        changes[settings.KEY] = data["settings"]
    storage.change_all(changes)
    return added


class _Merger:
    """Works out what taking in some games would change, and changes nothing."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self.changes: Changes = {}

    def take(self, key: str, text: str) -> None:
        shelf, game_id = key.split(":", 1)
        first = copies.first_id(game_id)
        if text in (self._text(first), self._text(game_id)):
            return
        if self._text(first) is None and self._text(game_id) is None:
            self.changes[key] = text
            return
        theirs = _readable(game_id, text)
        unique = f"{first}-{crc32(ascii(text).encode()):08x}"
        for place in (first, game_id, copies.id_beside(theirs) if theirs else unique, unique):
            held = self._text(place)
            ours = _readable(place, held)
            same = bool(ours and theirs and copies.same_game(ours, theirs))
            if held is None or (same and ours and theirs and theirs.progress > ours.progress):
                self.changes |= {UNFINISHED + place: None, FINISHED + place: None}
                self.changes[f"{shelf}:{place}"] = text
            if held in (None, text) or same:
                return

    def _text(self, game_id: str) -> str | None:
        pending = self.changes.get(FINISHED + game_id) or self.changes.get(UNFINISHED + game_id)
        return pending or self._saves.text(game_id)


def _readable(game_id: str, text: str | None) -> Save | None:
    with suppress(UnreadableError):
        return decode(game_id, text or "")
    return None


def _texts(stored: object, *prefixes: str) -> dict[str, str]:
    if not isinstance(stored, dict) or not all(
        key.startswith(prefixes) and isinstance(text, str) for key, text in stored.items()
    ):
        raise UnreadableError
    return stored
