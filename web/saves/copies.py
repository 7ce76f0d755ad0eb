"""A game has one identity, its id and its deal, and one copy: the one furthest along."""

import re

from scout.rules.game import Game
from web.saves.format import Save
from web.saves.games import Saves
from web.saves.seen import fingerprint

# A different game with an id that was taken is kept beside the first, under a longer id.
_BESIDE = re.compile(r"-[0-9a-f]{8}$")


def first_id(game_id: str) -> str:
    return _BESIDE.sub("", game_id)


def id_beside(save: Save) -> str:
    return f"{first_id(save.id)}-{fingerprint(save.session.game.deal)}"


def same_game(one: Save, other: Save) -> bool:
    return one.session.game.deal == other.session.game.deal


def merge_stored(saves: Saves) -> None:
    """The first release stored a game again whenever it was imported at another point."""
    for key in filter(_BESIDE.search, saves.storage.keys("")):
        game_id = key.partition(":")[2]
        first, second = saves.readable(first_id(game_id)), saves.readable(game_id)
        if first and second and same_game(first, second):
            ahead, behind = sorted([first, second], key=lambda save: save.progress, reverse=True)
            if _continues(ahead.session.game, behind.session.game):  # so no move is lost
                if saves.current == behind.id:
                    saves.make_current(ahead.id)
                saves.delete(behind.id)


def _continues(game: Game, start: Game) -> bool:
    pairs = zip(game.rounds, start.rounds, strict=False)
    return all(later.log[: len(earlier.log)] == earlier.log for later, earlier in pairs)
