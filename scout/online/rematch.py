"""From a finished game to the next one, at a new table that any of its players can open.

Nobody uses a key at two tables, which would show a relay who plays where. So on sitting down, each
person tells the others which key will be theirs at the next.
"""

from scout.online import lobby, marks
from scout.online.device import Device
from scout.online.history import History
from scout.online.invitation import Invitation
from scout.online.statements import MOST_COUNTED, Kind, Statement, statement


def announce(device: Device) -> list[Statement]:
    """Name the key for a rematch. It goes with the first request for a seat, so that all agree."""
    if device.version == 1 or device.notes.by(device.me, Kind.SIT):
        return []
    return [statement(Kind.NEXT, "", device.keys.public_of(device.seed("rematch")))]


def my_key(device: Device) -> str:
    """The private key. Someone who sat down at a table of version 1 could announce no new one."""
    return device.seed("rematch") if device.notes.by(device.me, Kind.NEXT) else device.keys.private


def table(device: Device) -> Invitation:
    """The rematch's table. Its creator is the first who played to the end, even if absent."""
    stage, invitation = device.stage, device.invitation
    private = [marks.shared_secret(device)] if invitation.among_strangers else []
    return invitation.rematch(_next_key(device.history, stage.keys[stage.people[0]]), *private)


def wins(history: History) -> tuple[int, ...]:
    """By seat, over this game and those that led to it. A shared win counts for each."""
    stage, before = history.tip, lobby.last_game(history)
    people = {guest.id: guest.wins for guest in before}
    bots = iter([guest.wins for guest in before if guest.player.level])
    won = stage.winners if stage.over else ()
    return tuple(
        min((people.get(key, 0) if key else next(bots, 0)) + (seat in won), MOST_COUNTED)
        for seat, key in enumerate(stage.keys)
    )


def introduction(history: History) -> list[Statement]:
    """Whom the new table is to expect, and for how long. Watchers come before the bots."""
    stage, notes, names = history.tip, history.notes, lobby.names(history)
    gone, people, bots = notes.authors(Kind.LEAVE), [], []
    for key, level, won in zip(stage.keys, stage.levels, wins(history), strict=True):
        if level and not key:
            bots.append((str(level), won, ""))
        elif not (level and key in gone):
            people.append((_next_key(history, key), won, names.get(key, "")))
    watchers = sorted(notes.authors(Kind.REMATCH) - gone - set(stage.keys))
    if not history.invitation.among_strangers:
        people += [(_next_key(history, key), 0, names.get(key, "")) for key in watchers]
    everyone = [*people, *bots][: lobby.SEATS]
    said = [statement(Kind.AGAIN, "", at, *each) for at, each in enumerate(everyone)]
    return [*said, statement(Kind.LENGTH, "", 0, "one")] if stage.one_round else said


def _next_key(history: History, key: str) -> str:
    return next((said.fields[0] for said in history.notes.by(key, Kind.NEXT)), key)
