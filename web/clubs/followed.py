"""One club, followed for as long as the page is open, whichever screen is up."""

import asyncio
from collections.abc import Callable

from scout.clubs import choices, links
from scout.clubs.club import Club, ClubRole
from scout.clubs.roster import MemberState
from scout.clubs.statements import short_id
from scout.online import invitation
from scout.online.invitation import Invitation
from scout.online.messages import Message
from web.online.relays.channel import Channel, Connection
from web.online.relays.relays import Relays
from web.saves import clubs
from web.saves.clubs import Membership
from web.saves.storage import Storage

GAP_SECONDS = 5.0  # for a result that others have heard to arrive, before the relays are asked


class FollowedClub:
    """Joins a club to a channel for each of its links. Nothing is stored until its player joins."""

    def __init__(
        self,
        relays: Relays,
        storage: Storage,
        link: Invitation,
        key: str,
        on_change: Callable[["FollowedClub"], None],
    ) -> None:
        self.relays, self._storage, self.key, self._on_change = relays, storage, key, on_change
        self.id, self.closed = links.club_id(link), False
        self._channels: dict[Invitation, Channel] = {}
        self._gap: asyncio.TimerHandle | None = None
        self._due = self._holding = False
        self._name = ""
        self.club = Club(link, self._channel, self._commit)
        if self.membership:
            for each in list(self.club.links):
                self.club.hear(each, self._channel(each).stored())
            self._holding = True
        self._commit()

    @property
    def membership(self) -> Membership | None:
        """The stored membership, or None if there is none or it has another key."""
        found = clubs.load(self._storage, self.id)
        return found if found and not found.left and unpacked(found)[1] == self.key else None

    @property
    def connection(self) -> Connection:
        each = [self._channel(link).connection for link in self.club.links]
        return Connection(
            connected=all(state.connected for state in each),
            settled=all(state.settled for state in each),
            sent=all(state.sent for state in each),
            refusal=each[-1].refusal,
        )

    @property
    def up_to_date(self) -> bool:
        connection = self.connection
        return connection.connected and connection.settled

    def hold(self) -> None:
        """From now on, this browser is in the club."""
        if not self.membership:
            new = Membership(self.id, "", "", self.club.is_founder, self.relays.clock.now())
            before = clubs.load(self._storage, self.id)
            same = before and unpacked(before)[1] == self.key
            self._store(before if before and same else new)
        self._holding = True
        self._commit()

    def close(self) -> None:
        self.closed = True
        for channel in self._channels.values():
            channel.close()

    def forget(self) -> None:
        """The key stays, so that whoever joins again finds their games."""
        self.close()
        for channel in self._channels.values():
            channel.forget()
        if found := self.membership:
            clubs.store(self._storage, found._replace(left=True, changes=found.changes + 1))
        self.changed()

    def storage_changed(self, key: str) -> None:
        """Another tab or a paired device has written or removed this key."""
        if key != clubs.CLUBS + self.id:
            for channel in list(self._channels.values()):
                channel.storage_changed(key)
        elif found := self.membership:
            self.club.move_to(unpacked(found)[0] or self.club.link)
            self.hold()
        elif self._holding or clubs.load(self._storage, self.id):
            self.forget()  # it has been left elsewhere, or joined with another key

    def changed(self) -> None:
        """Redraw soon, once for a whole batch of messages."""
        if not self._due:
            self._due = True
            asyncio.get_event_loop().call_soon(self._settle)

    def _channel(self, link: Invitation) -> Channel:
        if link not in self._channels:
            name = f"{self.id}:{short_id(link.tag, self.key)}"
            channel = Channel(self.relays, self._storage, name, link.tag, link.cipher_key, self.key)
            self._channels[link] = channel
            channel.open(_Reader(self, link))
        return self._channels[link]

    def _commit(self) -> None:
        if self.closed:
            return
        for link in self.club.links:
            channel = self._channel(link)
            if self._holding:
                channel.keep(self.club.messages(link))
        if self._holding and (found := self.membership):
            self._store(found)
        self.changed()

    def _store(self, before: Membership) -> None:
        # A name is written only when it is news, as another tab may have heard a later one.
        heard, link = self.club.state.name, invitation.pack(self.club.link, self.key)
        name = heard if heard != self._name or not before.name else before.name
        self._name = heard
        if (after := before._replace(link=link, name=name, left=False)) != before:
            clubs.store(self._storage, after._replace(changes=before.changes + 1))

    def _settle(self) -> None:
        self._due, club = False, self.club
        if self._holding and not self.closed and self.up_to_date:
            me = club.state.people.get(club.me)
            if me and me.presence is MemberState.LEFT and self.connection.sent:
                self.forget()
                return
            choices.admit_newcomers(club)
        if not (self.closed or self._gap) and club.has_gap and club.role is not ClubRole.REMOVED:
            self._gap = asyncio.get_event_loop().call_later(GAP_SECONDS, self._fill_gap)
        self._on_change(self)

    def _fill_gap(self) -> None:
        self._gap = None
        if self.club.has_gap and not self.closed:
            for channel in self._channels.values():
                channel.fetch_all()


class _Reader:
    def __init__(self, followed: FollowedClub, link: Invitation) -> None:
        self._followed, self._link = followed, link

    def received(self, messages: list[Message]) -> None:
        self._followed.club.hear(self._link, messages)

    def signalled(self, message: Message) -> None:
        """A club has no signals."""

    def connection_changed(self) -> None:
        self._followed.changed()


def unpacked(membership: Membership) -> tuple[Invitation | None, str]:
    """Its link and its key, unless it is damaged."""
    try:
        link, key = links.unpack(membership.link)
    except invitation.InvitationError:
        return None, ""
    return (link, key) if links.club_id(link) == membership.id else (None, "")
