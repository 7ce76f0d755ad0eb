"""Merging what two browsers hold. It reads and writes no storage.

Whatever the order of merges, and however often they are repeated, each browser ends with the same
games and facts. Only what is a browser's own differs: its preferences, the ids of games that
share one, and which of two seats at one table it follows. A game that is here keeps its id, so a
tab that has it open is never handed another.
"""

from collections import defaultdict

from web.saves import clubs, ledgers, seats, settings, tables, tries
from web.saves.copies import Copy, first_id, id_beside
from web.saves.games import FINISHED, UNFINISHED

Contents = dict[str, str]  # stored text by key: games, ledgers, settings, seats and clubs

GAMES = (UNFINISHED, FINISHED)
_SEATS = (tables.SEATS, tables.SPARES)
WITH_KEYS = (*_SEATS, clubs.CLUBS)  # whoever has one of these can act as the player


def merge(ours: Contents, theirs: Contents) -> Contents:
    preferences = _under(theirs, settings.KEY) | _under(ours, settings.KEY)
    facts = _ledgers(ours, theirs)
    left = ledgers.parse(facts.get(ledgers.PREFIX + tables.LEFT))
    held = seats.merged(_under(ours, *_SEATS), _under(theirs, *_SEATS), left)
    return _games(ours, theirs) | facts | held | _clubs(ours, theirs) | preferences


def _clubs(ours: Contents, theirs: Contents) -> Contents:
    merged = _under(ours, clubs.CLUBS)
    for key, text in _under(theirs, clubs.CLUBS).items():
        merged[key] = clubs.merged(merged.get(key, text), text)
    return merged


def _games(ours: Contents, theirs: Contents) -> Contents:
    families: dict[str, list[Copy]] = defaultdict(list)
    for copy in _copies(ours):
        families[first_id(copy.id)].append(copy)
    for copy in _copies(theirs):
        families[first_id(copy.id)] = _joined(families[first_id(copy.id)], copy)
    return {copy.key: copy.text for family in families.values() for copy in family}


def _joined(family: list[Copy], new: Copy) -> list[Copy]:
    """Add a copy to those of one game. One is dropped only if another contains all of it."""
    if any(held.text == new.text for held in family) or any(held.holds(new) for held in family):
        return family
    if outgrown := [held for held in family if new.holds(held)]:
        return [*(held for held in family if held not in outgrown), new.under(outgrown[0].id)]
    taken = {held.id for held in family}
    return [*family, new.under(id_beside(new, taken)) if new.id in taken else new]


def _copies(contents: Contents) -> list[Copy]:
    games = _under(contents, *GAMES)
    return sorted((Copy(key, text) for key, text in games.items()), key=lambda copy: copy.id)


def _ledgers(ours: Contents, theirs: Contents) -> Contents:
    """Two browsers give one entry different values only where it is a preference."""
    merged = tries.upgraded(_under(ours, ledgers.PREFIX))
    for key, text in tries.upgraded(_under(theirs, ledgers.PREFIX)).items():
        held = ledgers.parse(merged.get(key))
        if news := {name: fact for name, fact in ledgers.parse(text).items() if name not in held}:
            merged[key] = ledgers.dump(held | news)
    return merged


def _under(contents: Contents, *prefixes: str) -> Contents:
    return {key: text for key, text in contents.items() if key.startswith(prefixes)}
