"""Whom to call to a table, and why. A call is a word, posted to a topic that its seat has named."""

from enum import StrEnum
from typing import NamedTuple

from scout.online.device import Device
from scout.online.digest import digest
from scout.online.statements import Kind, Statement, statement
from scout.online.status import Status


class CallReason(StrEnum):
    TURN = "turn"
    DUTY = "duty"  # their device has to deal, or to move a bot
    START = "start"
    AGREE = "agree"
    REPLACED = "replaced"
    OVERDUE = "overdue"
    REMATCH = "rematch"
    NUDGE = "nudge"


class Call(NamedTuple):
    key: str
    topic: str
    reason: CallReason
    occasion: str  # the same on every device, so that one call can stand for all

    @property
    def made(self) -> Statement:
        return statement(Kind.CALLED, self.occasion)


def listening(device: Device, browser: str, topic: str, on: bool) -> list[Statement]:
    """The statements, not yet made, that say where this browser can be called."""
    said = [s for s in device.notes.by(device.me, Kind.CALL) if s.fields[0] == browser]
    if on == (browser in _topics(device, device.me)):
        return []
    return [statement(Kind.CALL, "", browser, len(said), topic if on else "")]


def due(device: Device, status: Status) -> list[Call]:
    """The calls that nobody has made yet, whether or not the person is here."""
    found: list[Call] = []
    for seat in range(len(status.keys)) if device.notes.said(Kind.CALL) else ():
        if need := _need(device, status, seat):
            found += to(device, status, seat, *need)
    return found


def to(device: Device, status: Status, seat: int, reason: CallReason, moment: object) -> list[Call]:
    """That call, unless it is unwanted or has been made."""
    key = status.keys[seat]
    topics, occasion = _topics(device, key), digest("call", key, reason, moment)
    made = device.notes.authors(Kind.CALLED, occasion).intersection(status.keys)
    if made or not topics or status.you in (None, seat) or seat in status.game.left:
        return []
    return [Call(key, min(topics.values()), reason, occasion)]


def _topics(device: Device, key: str) -> dict[str, str]:
    """The topic of each of this key's browsers that wants calls."""
    said = sorted(device.notes.by(key, Kind.CALL), key=lambda each: int(each.fields[1]))
    latest = {each.fields[0]: each.fields[2] for each in said}
    return {browser: topic for browser, topic in latest.items() if topic}


def _need(device: Device, status: Status, seat: int) -> tuple[CallReason, object] | None:
    """What the table needs of this seat, and a value that changes when it is worth a new call."""
    game = status.game
    if not status.started:
        arrivals = len(device.notes.authors(Kind.SIT)) if seat == status.lobby.creator else 0
        return (CallReason.START, arrivals) if status.start_waits_for(seat) else None
    if game.over:
        return (CallReason.REMATCH, "") if game.keen and seat not in game.keen else None
    if seat not in status.people:
        return CallReason.REPLACED, game.dated[seat]
    if seat in game.holding_up:
        deciding = device.stage.play and seat in game.awaited
        return CallReason.TURN if deciding else CallReason.DUTY, game.decision
    if asking := sorted(each.key for each in game.requests if seat in each.undecided):
        return CallReason.AGREE, asking
    if any(seat not in game.voters[late] for late in status.overdue):
        return CallReason.OVERDUE, game.decision
    return None
