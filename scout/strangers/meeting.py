"""One open table, from its opening to its first deal, as its creator or a guest sees it.

Only the creator's device chooses a guest and starts the game, so several who come at once cannot
disagree. Every wait has an end, so that nobody is held by someone who has gone.
"""

from collections.abc import Callable
from enum import Enum, auto

from scout.online import lobby, marks
from scout.online.choices import Choices
from scout.online.clock import SECONDS
from scout.online.stage import Stage
from scout.online.statements import Kind, statement
from scout.online.status import Role, Status
from scout.online.table import OnlineTable

WELCOME_SECONDS = 10.0  # for the creator's device to answer
CALL_SECONDS = 60.0  # for a person who is looking elsewhere to come
DEAL_SECONDS = 30.0
ASK_SECONDS = 5.0  # between asking who is here, as the question or its answer may be lost
MOST_VISITORS = 12  # after which a table is swapped for a new one, long before it turns any away


class Stand(Enum):
    ALONE = auto()  # nobody is at my table
    WAITING = auto()  # for the other person, or for their device
    DEALING = auto()
    MATCHED = auto()
    MOVE_ON = auto()
    MISSED = auto()  # somebody waited for me, and I did not come


def is_deserted(status: Status, stage: Stage) -> bool:
    """The opponent left as the game began, which would leave this person to a bot."""
    untouched = not stage.done and not (stage.play and stage.play.log)
    left = any(status.game.dated[seat] is None for seat in status.game.left)
    return status.role is Role.PLAYING and not stage.over and untouched and left


class Meeting:
    def __init__(
        self, table: OnlineTable, choose: Choices, avoids: Callable[[str, str], bool]
    ) -> None:
        """`avoids` takes a badge and its key."""
        self._say, self._device = table.say, table.device
        self._choose, self._avoids = choose, avoids
        self._mine = table.device.me == table.device.invitation.creator
        self._since: tuple[object, float] = (None, 0.0)  # what is waited for, and since when
        self._asked = float("-inf")

    def step(self, status: Status, now: float, sure: bool, quiet_for: float) -> Stand:
        """Take the next step. `sure` says that the table is up to date; `quiet_for` is the seconds
        since its last message.
        """
        if not sure:  # time without a connection is nobody's fault
            self._since = None, now
        if status.started:
            return self._dealing(status, now)
        if status.role is not Role.SEATED:
            return Stand.MOVE_ON
        if not sure:
            return Stand.WAITING if len(status.keys) > 1 else Stand.ALONE
        return self._hosting(status, now) if self._mine else self._visiting(status, now, quiet_for)

    def _hosting(self, status: Status, now: float) -> Stand:
        device = self._device
        gone = lobby.removed(device.history) | device.notes.authors(Kind.LEAVE) | {device.me}
        come = [key for key in lobby.names(device.history) if key not in gone]
        welcomed = {said.fields[0] for said in device.notes.by(device.me, Kind.WELCOME)}
        wanted = sorted(filter(self._acceptable, come), key=lambda key: key not in welcomed)
        guest = next(iter(wanted), "")
        said = [statement(Kind.REMOVE, "", key) for key in come if key != guest]
        said += [statement(Kind.WELCOME, "", guest)] if guest and guest not in welcomed else []
        if said:
            self._say(*said)
        if not guest:
            return Stand.MOVE_ON if len(gone) > MOST_VISITORS else Stand.ALONE
        here = {status.keys[seat] for seat in status.here or ()}
        if status.lobby.pace == "slow" or guest in here:
            self._choose.start()
            return Stand.DEALING
        if self._waited(guest, now) < CALL_SECONDS:
            return self._call(now)
        if status.here is None:
            return Stand.MISSED
        self._choose.remove(guest)
        return Stand.ALONE

    def _visiting(self, status: Status, now: float, quiet_for: float) -> Stand:
        welcomed, slow = status.you in status.lobby.welcomed, status.lobby.pace == "slow"
        if not self._acceptable(self._device.invitation.creator):
            return Stand.MOVE_ON
        if slow and status.you == 1:  # the first in line, while the creator's page is closed
            return Stand.WAITING if quiet_for < SECONDS["slow"] else Stand.MOVE_ON
        waited = self._waited(welcomed, now)
        if not welcomed:
            return Stand.WAITING if waited < WELCOME_SECONDS else Stand.MOVE_ON
        if status.here is None and waited >= CALL_SECONDS - ASK_SECONDS:  # before it is removed
            return Stand.MISSED
        return self._call(now) if waited < CALL_SECONDS + ASK_SECONDS else Stand.MOVE_ON

    def _dealing(self, status: Status, now: float) -> Stand:
        if status.you is None or status.game.left:
            return Stand.MOVE_ON
        if self._device.stage.deals or status.game.pace == "slow":
            return Stand.MATCHED
        return Stand.DEALING if self._waited("deal", now) < DEAL_SECONDS else Stand.MOVE_ON

    def _call(self, now: float) -> Stand:
        if now - self._asked >= ASK_SECONDS:
            self._asked = now
            self._choose.ask_who_is_here()
        return Stand.WAITING

    def _acceptable(self, key: str) -> bool:
        badge = marks.badge_of(self._device, key)
        return bool(badge) and not self._avoids(badge, key)

    def _waited(self, reason: object, now: float) -> float:
        if self._since[0] != reason:
            self._since = reason, now
        return now - self._since[1]
