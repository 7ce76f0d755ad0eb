"""Sentences about a table, its time and its connection."""

import time
from collections.abc import Iterable
from math import ceil
from typing import assert_never

from scout.online.check import DealCheck, Finding
from scout.online.clock import GamePace
from scout.online.status import Request, Status
from scout.table.snapshot import Seating
from web.online.relays.channel import Connection
from web.words.circus import translated
from web.words.names import listed, name
from web.words.text import N_, _, isolate, ngettext

NEWER = N_("This table needs a newer version of the game.")
_HOUR, _DAY = 60 * 60, 24 * 60 * 60


def names(seating: Seating, seats: Iterable[int]) -> str:
    return listed(isolate(name(seating, seat)) for seat in seats)


def typed_names(typed: Iterable[str]) -> str:
    """Of people who have no seat."""
    return listed(isolate(translated(each) or _("A friend")) for each in typed)


def too_many_tables(most: int) -> str:
    return _("You can be at {n} online tables at most. Leave one first.").format(n=most)


def connection(state: Connection) -> str:
    """Empty while all is well."""
    if state.refusal:
        return _("Couldn’t be sent")
    if state.connected:
        return "" if state.sent else _("Sending…")
    return _("No connection") if state.settled else _("Connecting…")


def trouble(state: Connection) -> str:
    """Empty while there is hope."""
    if state.refusal:
        refused = _("No relay will store this table’s messages. The last one said: {reason}")
        return refused.format(reason=isolate(state.refusal))
    if state.settled and not state.connected:
        return _("Can’t get through. Check your connection. This page will keep trying.")
    return ""


def moved_by(seating: Seating, keeper: int) -> str:
    # Translators: Said of a bot.
    return _("Plays on {name}’s device").format(name=names(seating, [keeper]))


def pace(chosen: GamePace) -> str:
    return _("Live: 90 seconds a move") if chosen == "live" else _("Slow: 3 days a move")


def duration(seconds: float) -> str:
    """In a few letters, to the nearest day, hour or minute."""
    if seconds >= _DAY:
        # Translators: A number of days, as short as can be.
        return _("{n} d").format(n=round(seconds / _DAY))
    if seconds >= _HOUR:
        # Translators: A number of hours, as short as can be.
        return _("{n} h").format(n=round(seconds / _HOUR))
    # Translators: A number of minutes, as short as can be.
    return _("{n} min").format(n=ceil(seconds / 60))


def time_left(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}" if seconds < _HOUR else duration(seconds)


def last_moved(status: Status, seat: int) -> str:
    moved = status.moved[seat]
    if moved is None:
        return ""
    ago = time.time() - moved
    return _("moved {time} ago").format(time=duration(ago)) if ago >= 60 else _("just moved")


def whereabouts(status: Status, seat: int) -> str:
    """Of a person. Empty if that is not known."""
    if seat in status.game.left:
        return _("has left")
    if status.here is None:
        return ""
    return _("here") if seat in status.here else _("away")


def request(seating: Seating, asked: Request) -> str:
    seat = names(seating, [asked.seat])
    return _("{name} asks for the seat of {seat}.").format(
        name=typed_names([asked.name]), seat=seat
    )


def verdict(seating: Seating, found: DealCheck) -> str:
    match found.finding:
        case Finding.FAIR:
            return _("Deal checked: it was a fair shuffle.")
        case Finding.CHECKING:
            return _("Checking the deal…")
        case Finding.NO_SEED:
            said = _("The deal can be checked once we hear from {names}.")
        case Finding.UNFAIR:
            said = _("The deal does not check out. It was tampered with on the device of {names}.")
        case Finding.ONE_DEALER:
            return _("One device made this deal alone, so there is nothing to check it against.")
        case _:
            assert_never(found.finding)
    return said.format(names=names(seating, found.seats))


def wins(seating: Seating, won: tuple[int, ...]) -> str:
    ranked = sorted(range(len(won)), key=lambda seat: -won[seat])
    tally = listed(f"{names(seating, [seat])} {won[seat]}" for seat in ranked)
    return _("Games won so far: {tally}").format(tally=tally)


def seconds_to_move(seconds: int) -> str:
    if not seconds:
        return _("Your time is up. Move now, or a bot may take over.")
    return ngettext("{n} second left to move", "{n} seconds left to move", seconds).format(
        n=seconds
    )


def not_called(seating: Seating, seat: int) -> str:
    return _("{name} could not be notified.").format(name=names(seating, [seat]))
