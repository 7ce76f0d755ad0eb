"""The player's devices: offering a link, accepting one, and unpairing.

A device belongs to one group. When it learns of a second, it goes to whichever has the greater
secret, and says so in the other. All there follow, so groups that meet in any order end as one.
"""

import time

from scout.online.digest import digest
from web.online.followed import FollowedTable
from web.online.tables import OnlineTables
from web.pairing import numbers
from web.pairing.letters import Say
from web.pairing.member import Member
from web.pairing.outbox import Outbox
from web.saves import pairing
from web.saves.pairing import UNPAIRED, Group
from web.saves.tables import DAY, LIFETIME
from web.ui.context import Context


class Devices:
    """A `web.online.tables.Watcher`."""

    @staticmethod
    def of(context: Context) -> "Devices":
        online = OnlineTables.of(context)
        return online.watcher(Devices) or Devices(context, online)

    def __init__(self, context: Context, online: OnlineTables) -> None:
        self._context, self._storage = context, context.saves.storage
        self.relays, self.network = online.relays, online.network
        online.watchers.append(self)
        context.on_stored.append(self._stored)
        self._members: dict[str, Member] = {}
        self._storage.on_write = self._written
        self.network.on_visibility(self._set_visible)

    @property
    def group(self) -> Group | None:
        staying = [each for each in pairing.groups(self._storage) if not each.leaving]
        return max(staying, key=lambda each: each.secret, default=None)

    @property
    def member(self) -> Member | None:
        group = self.group
        return self._members.get(group.id) if group else None

    def offer(self) -> None:
        """From now on there is a link to show, and for a day this device listens for its use."""
        group = self.group
        self.join(group.secret if group else self.network.new_key()[:32])

    def join(self, secret: str) -> None:
        known = [each for each in pairing.groups(self._storage) if each.leaving != UNPAIRED]
        group = next((each for each in known if each.secret == secret), None) or self._new(secret)
        pairing.store(self._storage, group._replace(until=int(time.time()) + DAY))
        staying = [each for each in pairing.groups(self._storage) if not each.leaving]
        staying.sort(key=lambda each: each.secret)
        for lesser in staying[:-1]:
            self._leave(lesser, staying[-1].secret)
        self.follow()

    def unpair(self) -> None:
        """This device keeps all that it has."""
        for group in pairing.groups(self._storage):
            self._leave(group, UNPAIRED)
        self.follow()

    def follow(self) -> None:
        """Connect to the groups of devices that are in use, and disconnect from the rest."""
        groups = {group.id: group for group in pairing.groups(self._storage) if group.followed}
        for group_id in self._members.keys() - groups.keys():
            self._members.pop(group_id).close()
        for group in groups.values():
            if group.id not in self._members:
                self._members[group.id] = Member(self._context, self.relays, group, self._changed)
            if _is_over(group, self._members[group.id]):
                self._members.pop(group.id).forget()
        self._context.redraw()

    def close(self) -> None:
        for member in self._members.values():
            member.close()

    def table_changed(self, table: FollowedTable) -> None:
        """Nothing to do: a seat is sent to the other devices whenever it is stored."""

    def _stored(self, key: str) -> None:
        for member in list(self._members.values()):
            member.storage_changed(key)

    def _new(self, secret: str) -> Group:
        key = self.network.new_key()
        group = Group(digest("pairing", key, size=6), secret, key, 0, {}, {}, [])
        Outbox(self._storage, group.id).begin()
        return group

    def _leave(self, group: Group, to: str) -> None:
        leaving = group._replace(leaving=to, to_say="", until=int(time.time()) + DAY)
        pairing.store(self._storage, numbers.needing(leaving, Say.HELLO))
        if member := self._members.get(group.id):
            member.hurry()

    def _changed(self, moves: list[str]) -> None:
        for secret in moves:
            self.join(secret)
        self.follow()

    def _written(self, key: str) -> None:
        for member in self._members.values():
            member.written(key)

    def _set_visible(self, visible: bool) -> None:
        for member in [] if visible else list(self._members.values()):
            member.hurry()


def _is_over(group: Group, member: Member) -> bool:
    """Whether to stop following a group. One that has moved to another stays until the rest
    have followed, since relays may lose its message.
    """
    waited = time.time() - group.until
    deserted = bool(group.latest) and not group.others and member.connection.connected
    if not group.leaving:
        return deserted and group.answered
    said = not group.to_say and member.connection.sent
    done = group.leaving == UNPAIRED or deserted or (not group.others and waited > 0)
    return (said and done) or waited > LIFETIME
