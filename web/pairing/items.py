"""What is stored, cut into the pieces that travel: a game, a seat, a club, or a ledger's entry.

A piece has the same fingerprint on every device, until it changes in a way that the others need.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scout.online.digest import digest
from web.saves import clubs, ledgers, profile, tables, tries
from web.saves.merge import GAMES, WITH_KEYS, Contents

PRINT_LENGTH = 10
SHARED = (*WITH_KEYS, ledgers.PREFIX, *GAMES)  # the starts of the keys; settings are a device's own
URGENT = (*WITH_KEYS, profile.KEY, ledgers.PREFIX + tables.LEFT)
_LARGEST = 200_000  # characters; only a damaged save is longer


class Item(NamedTuple):
    print: str
    key: str
    text: str  # for a ledger, the text of a ledger with just this entry


def split(contents: Contents) -> Iterator[Item]:
    for key, text in contents.items():
        if key.startswith(ledgers.PREFIX):
            for name, ledger in tries.upgraded({key: text}).items():
                for entry, value in ledgers.parse(ledger).items():
                    yield _item(name, ledgers.dump({entry: value}), name, entry)
        elif key.startswith(GAMES) and len(text) <= _LARGEST:
            yield _item(key, text, text)  # its id may differ between devices
        elif key.startswith(clubs.CLUBS):
            yield _item(key, text, key, text)
        elif key.startswith(WITH_KEYS) and (seat := tables.parse(key, text)):
            # Each device follows the table's moves for itself.
            yield _item(key, text, seat.mark, seat.listed, seat.placed)


def join(items: Iterable[Item]) -> Contents:
    contents: Contents = {}
    entries: dict[str, ledgers.Ledger] = {}
    for _print, key, text in items:
        if key.startswith(ledgers.PREFIX):
            entries.setdefault(key, {}).update(ledgers.parse(text))
        else:
            contents[key] = text
    return contents | {key: ledgers.dump(ledger) for key, ledger in entries.items()}


def written(prints: Iterable[str]) -> str:
    return "".join(sorted(prints))


def read(prints: str) -> set[str]:
    return {prints[at : at + PRINT_LENGTH] for at in range(0, len(prints), PRINT_LENGTH)}


def _item(key: str, text: str, *identity: object) -> Item:
    return Item(digest(ascii(identity), size=PRINT_LENGTH // 2), key, text)
