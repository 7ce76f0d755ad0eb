"""Everything stored, as one file."""

import json
from zlib import crc32

from web import settings
from web.save_format import UnreadableError, summarize, versioned
from web.saves import FINISHED, UNFINISHED, Saves

VERSION = 1
KIND = "scout-backup"
SIZE_LIMIT = 20_000_000  # bytes; well over all that localStorage can hold


def export(saves: Saves) -> str:
    stored = saves.storage.items(UNFINISHED) | saves.storage.items(FINISHED)
    games, set_aside = {}, {}
    for key, text in stored.items():
        try:
            summarize(key, text)
            games[key] = text
        except UnreadableError:
            set_aside[key] = text
    content = {"games": games, "set_aside": set_aside, "settings": saves.storage.get(settings.KEY)}
    return json.dumps({"kind": KIND, "version": VERSION} | content, indent=1)


def restore(saves: Saves, text: str) -> int:
    """Add a backup to what is stored, and return how many games were new.

    Raises UnreadableError for a bad file and HostError if it does not fit; nothing changes then.
    """
    data = versioned(text, VERSION)
    if data.get("kind") != KIND:
        raise UnreadableError
    games, set_aside = _shelved(data.get("games")), _shelved(data.get("set_aside"))
    for key, saved in games.items():
        summarize(key, saved)
    new = {}
    for key, saved in (games | set_aside).items():
        shelf, game_id = key.split(":", 1)
        if saves.text(game_id) not in (None, saved):
            # Two different games under one id: keep both. The same file gives the same new id.
            game_id = f"{game_id}-{crc32(ascii(saved).encode()):08x}"
        if saves.text(game_id) is None:
            new[f"{shelf}:{game_id}"] = saved
    added = len(new)
    if isinstance(data.get("settings"), str) and saves.storage.get(settings.KEY) is None:
        new[settings.KEY] = data["settings"]
    saves.storage.add_all(new)
    return added


def _shelved(games: object) -> dict[str, str]:
    if not isinstance(games, dict) or not all(
        key.startswith((UNFINISHED, FINISHED)) and isinstance(text, str)
        for key, text in games.items()
    ):
        raise UnreadableError
    return games
