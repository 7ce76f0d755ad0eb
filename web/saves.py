"""The stored games. Each has a key of its own, so that no game is ever written over another."""

import time
from random import getrandbits
from typing import NamedTuple

from web import save_format
from web.save_format import Save, Summary, UnreadableError
from web.storage import Storage

# Finished games are kept apart, so that start-up never has to list them.
UNFINISHED = "game:"
FINISHED = "past:"
CURRENT = "current"


class SetAside(NamedTuple):
    """A save that cannot be read. It stays as it is until the player deletes it."""

    id: str
    newer: bool


class Listing(NamedTuple):
    games: list[Summary]  # the latest first
    set_aside: list[SetAside]


def new_id() -> str:
    return f"{getrandbits(48):012x}"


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
        return None if text is None else save_format.decode(game_id, text)

    def store(self, save: Save) -> str:
        """Returns the text that was written."""
        text = save_format.encode(save, int(time.time()))
        shelf, other = (FINISHED, UNFINISHED) if save.session.game.over else (UNFINISHED, FINISHED)
        self.storage.set(shelf + save.id, text, replacing=other + save.id)
        self.make_current(save.id)
        return text

    def delete(self, game_id: str) -> None:
        for shelf in (FINISHED, UNFINISHED):
            self.storage.remove(shelf + game_id)
        if self.current == game_id:
            self.make_current(None)

    def listing(self, shelf: str) -> Listing:
        games, set_aside = [], []
        for key, text in self.storage.items(shelf).items():
            game_id = key.removeprefix(shelf)
            try:
                games.append(save_format.summarize(game_id, text))
            except UnreadableError as error:
                set_aside.append(SetAside(game_id, error.newer))
        return Listing(sorted(games, key=lambda game: -game.time), sorted(set_aside))
