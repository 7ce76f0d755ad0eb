"""The stored games. Each has a key of its own, so that no game is ever written over another."""

import asyncio
import time
from contextlib import suppress
from random import getrandbits
from typing import NamedTuple, cast

from web.saves.format import (
    Origin,
    Save,
    Summary,
    UnreadableError,
    decode,
    encode,
    record_text,
    summarize,
)
from web.saves.storage import Storage

# Finished games are kept apart, so that start-up never has to list them.
UNFINISHED = "game:"
FINISHED = "past:"
CURRENT = "current"
DELETED = "deleted"  # the latest ids, so that a tab can tell a deleted game from a wiped storage


class SetAside(NamedTuple):
    """A save that cannot be read. It stays as it is until the player deletes it."""

    id: str
    newer: bool


class Listing(NamedTuple):
    games: list[Summary]  # the latest first, but unfinished practice last
    set_aside: list[SetAside]


def new_id() -> str:
    return f"{getrandbits(48):012x}"


def keys_of(save: Save) -> tuple[str, str]:
    """The key that the save belongs under, and the other key, which must be removed."""
    shelves = (FINISHED, UNFINISHED) if save.session.game.over else (UNFINISHED, FINISHED)
    return shelves[0] + save.id, shelves[1] + save.id


def _order(game: Summary) -> tuple[bool, int, str]:
    """A review can leave many practice games behind, which must not bury the one under way."""
    return game.over or game.origin is not Origin.PRACTICE, game.time, game.id


class Saves:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage

    @property
    def current(self) -> str | None:
        """The game that the page opens into."""
        return self.storage.get(CURRENT)

    def make_current(self, game_id: str | None) -> None:
        if game_id is None:
            self.storage.remove(CURRENT)
        elif game_id != self.current:
            self.storage.set(CURRENT, game_id)

    def text(self, game_id: str) -> str | None:
        finished = self.storage.get(FINISHED + game_id)
        return self.storage.get(UNFINISHED + game_id) if finished is None else finished

    def load(self, game_id: str) -> Save | None:
        """Raises UnreadableError if the game is there but cannot be read."""
        text = self.text(game_id)
        return None if text is None else decode(game_id, text)

    def readable(self, game_id: str) -> Save | None:
        with suppress(UnreadableError):
            return self.load(game_id)
        return None

    def store(self, save: Save) -> None:
        key, other = keys_of(save)
        self.storage.set(key, encode(save, int(time.time())), replacing=other)
        if not self.storage.saving:  # packed, a game can go on in the room that it has
            self.storage.set(key, encode(save, int(time.time()), small=True), replacing=other)

    def add(self, save: Save) -> str:
        """Store a new game, and return its id. If a tab has begun it meanwhile, that one stays."""
        if self.text(save.id) is None:
            self.store(save)
        elif not self.readable(save.id):
            return self.add(save._replace(id=new_id()))
        return save.id

    def delete(self, game_id: str) -> None:
        deleted = [*(self.storage.get(DELETED) or "").split()[-19:], game_id]
        self.storage.set(DELETED, " ".join(deleted))
        for shelf in (FINISHED, UNFINISHED):
            self.storage.remove(shelf + game_id)
        if self.current == game_id:
            self.make_current(None)

    def is_deleted(self, game_id: str) -> bool:
        return self.text(game_id) is None and game_id in (self.storage.get(DELETED) or "").split()

    def in_progress(self) -> bool:
        return bool(self.current and self.storage.get(UNFINISHED + self.current))

    def yield_to_other_tab(self, key: str) -> None:
        """Another tab wrote this key. Drop our own unsaved value, unless it is further along."""
        shelf, _, game_id = key.partition(":")
        if f"{shelf}:" not in (FINISHED, UNFINISHED):
            self.storage.forget(key)
            return
        theirs = self.storage.written(FINISHED + game_id) or self.storage.written(
            UNFINISHED + game_id
        )
        with suppress(UnreadableError):
            ours = self.load(game_id)
            if ours and theirs and ours.progress > decode(game_id, theirs).progress:
                return
        for each in (FINISHED, UNFINISHED):
            self.storage.forget(each + game_id)

    def mentioning(self, shelf: str, words: str) -> list[str]:
        """The ids of the games whose record has these words. No game is replayed to find them."""
        stored = self.storage.items(shelf).items()
        return [key.removeprefix(shelf) for key, text in stored if words in record_text(text)]

    def listing(self, shelf: str) -> Listing:
        found = [self.summary(key) for key in self.storage.keys(shelf)]
        games = sorted([each for each in found if type(each) is Summary], key=_order, reverse=True)
        return Listing(games, sorted([each for each in found if type(each) is SetAside]))

    async def read_ahead(self) -> None:
        """Read the finished games between frames, so that listing a thousand takes no time."""
        await asyncio.sleep(1)
        for number, key in enumerate(self.storage.keys(FINISHED), 1):
            self.summary(key)
            if number % 40 == 0:
                await asyncio.sleep(0.01)

    def summary(self, key: str) -> Summary | SetAside:
        if key in self.storage.digests:
            return cast("Summary | SetAside", self.storage.digests[key])
        game_id = key.partition(":")[2]
        try:
            found: Summary | SetAside = summarize(game_id, self.storage.get(key) or "")
        except UnreadableError as error:
            found = SetAside(game_id, error.newer)
        if key.startswith(FINISHED):
            self.storage.digests[key] = found
        return found
