"""Taking in what the other devices have sent."""

from collections.abc import Iterable
from typing import NamedTuple

from web.pairing import items
from web.pairing.items import URGENT, Item
from web.pairing.outbox import Outbox
from web.platform.browser import BrowserError
from web.saves import backup, ledgers, tables
from web.saves.merge import Contents, merge
from web.saves.storage import Storage


class Merged(NamedTuple):
    changed: list[str]  # keys
    full: bool  # some of it found no room


def take_in(storage: Storage, outbox: Outbox, letters: Iterable[Contents]) -> Merged:
    had, forgotten = outbox.had, tables.forgotten(storage)
    news = [item for each in letters for item in items.split(each) if item.print not in had]
    wanted = [item for item in news if not _is_among(item, forgotten)]
    changed: list[str] = []
    # Seats and clubs by themselves: they are small, and must not wait for room for games.
    urgent = [item for item in wanted if item.key.startswith(URGENT)]
    for part in (urgent, [item for item in wanted if not item.key.startswith(URGENT)]):
        try:
            changed += backup.take_in(storage, _merged(part)) if part else []
        except BrowserError:
            return Merged(changed, full=True)
        outbox.add(part)
    return Merged(changed, full=False)


def _merged(news: list[Item]) -> Contents:
    """Several letters may each bring their own version of a game, a seat or a club."""
    contents = items.join(news)  # which has the last version of each
    earlier = [
        n for n in news if not n.key.startswith(ledgers.PREFIX) and contents[n.key] != n.text
    ]
    return merge(contents, _merged(earlier)) if earlier else contents


def _is_among(item: Item, marks: list[str]) -> bool:
    is_seat = item.key.startswith((tables.SEATS, tables.SPARES))
    seat = tables.parse(item.key, item.text) if is_seat else None
    return seat is not None and seat.mark in marks
