"""Stored games that have had one id, and whether one of them holds all of another."""

import re
from collections.abc import Container
from contextlib import suppress
from functools import cached_property
from itertools import count, permutations
from zlib import crc32

from scout.rules.round import Round
from web.saves.format import Origin, Save, Summary, UnreadableError, decode, summarize
from web.saves.games import FINISHED, UNFINISHED, Saves
from web.saves.seen import as_replay

# A different game with an id that was taken is kept beside the first, under a longer id.
_BESIDE = re.compile(r"-[0-9a-f]{8}$")


class Copy:
    """A stored game, which may be unreadable. It is replayed only if nothing else will tell."""

    def __init__(self, key: str, text: str) -> None:
        self.key, self.text = key, text
        self.id = key.partition(":")[2]

    def under(self, game_id: str) -> "Copy":
        return Copy(self.key.removesuffix(self.id) + game_id, self.text)

    def holds(self, other: "Copy") -> bool:
        """Whether it is the same game, as far along or further."""
        one, another = self._summary, other._summary
        if not one or not another or one.round < another.round:
            return False
        if another.over and (not one.over or one.totals != another.totals):
            return False
        if not (self._save and other._save):
            return False
        return _continues(self._save, other._save) or _guesses_less(self._save, other._save)

    @cached_property
    def _summary(self) -> Summary | None:
        with suppress(UnreadableError):
            return summarize(self.id, self.text)
        return None

    @cached_property
    def _save(self) -> Save | None:
        with suppress(UnreadableError):
            return decode(self.id, self.text)
        return None


def first_id(game_id: str) -> str:
    return _BESIDE.sub("", game_id)


def id_beside(copy: Copy, taken: Container[str]) -> str:
    text = ascii(copy.text).encode()
    ids = (f"{first_id(copy.id)}-{crc32(text, attempt):08x}" for attempt in count())
    return next(game_id for game_id in ids if game_id not in taken)


def drop_outgrown(saves: Saves) -> None:
    """Drop copies that a later copy contains. 0.1.0 stored one for each import of a game."""
    keys = [key for key in saves.storage.keys("") if key.startswith((UNFINISHED, FINISHED))]
    for first in {first_id(key.partition(":")[2]) for key in filter(_BESIDE.search, keys)}:
        named = sorted(key for key in keys if first in key)
        copies = [Copy(key, saves.storage.get(key) or "") for key in named]
        family = [copy for copy in copies if first_id(copy.id) == first]
        for ahead, behind in permutations(family, 2):
            if ahead.id != behind.id and saves.text(ahead.id) and ahead.holds(behind):
                if saves.current == behind.id:
                    saves.make_current(ahead.id)
                saves.delete(behind.id)


def _continues(later: Save, earlier: Save) -> bool:
    """Whether playing on could have made the one from the other."""
    rounds = later.session.game.rounds, earlier.session.game.rounds
    return (
        _fixed(later) == _fixed(earlier)
        and later.origin in (earlier.origin, as_replay(earlier).origin)
        and later.session.assisted >= earlier.session.assisted
        and later.closed >= earlier.closed
        and set(later.session.guessed) <= set(earlier.session.guessed)
        and len(rounds[0]) >= len(rounds[1])
        and all(map(_goes_on_from, *rounds))
    )


def _guesses_less(later: Save, earlier: Save) -> bool:
    """An online game is stored again whenever one of its hands is opened."""
    same = later.origin is earlier.origin is Origin.ONLINE and later.you == earlier.you
    return same and set(later.session.guessed) < set(earlier.session.guessed)


def _fixed(save: Save) -> tuple[object, ...]:
    """The parts of a save that no move changes."""
    session = save.session
    return session.game.deal, session.players, session.seed, session.daily, save.shared, save.you


def _goes_on_from(later: Round, earlier: Round) -> bool:
    flips = zip(later.flips, earlier.flips, strict=True)
    same_flips = all(before in (None, after) for after, before in flips)
    return same_flips and later.log[: len(earlier.log)] == earlier.log
