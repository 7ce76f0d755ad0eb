"""Sentences about a table and its connection."""

from collections.abc import Iterable

from scout.table.snapshot import Seating
from web.online.relays.channel import Connection
from web.words.names import listed, name
from web.words.text import N_, _, isolate

NEWER = N_("This table needs a newer version of the game.")


def names(seating: Seating, seats: Iterable[int]) -> str:
    return listed(isolate(name(seating, seat)) for seat in seats)


def too_many_tables(most: int) -> str:
    return _("You are at {n} online tables, which is the most. Leave one first.").format(n=most)


def connection(status: Connection) -> str:
    """Empty while all is well."""
    if status.refusal:
        return _("Not sent: no relay takes it")
    if status.connected:
        return "" if status.sent else _("Sending…")
    return _("No connection") if status.settled else _("Connecting…")


def trouble(status: Connection) -> str:
    """Empty while there is hope."""
    if status.settled and not status.connected:
        return _("No relay answers. Check your connection: this page keeps trying.")
    if status.settled and status.refusal:
        return _("No relay will store this table’s messages. Check that your clock is right.")
    return ""


def moved_by(seating: Seating, keeper: int) -> str:
    # Translators: Said of a bot.
    return _("Plays on the device of {name}").format(name=names(seating, [keeper]))
