"""All of this browser's clubs: founding and joining them, and telling them of their tables."""

import asyncio
from collections.abc import Callable

from scout.clubs import choices, links, reporting
from scout.clubs.club import ClubRole
from scout.clubs.tables import ClubTable, table_id
from scout.online import rematch
from scout.online.invitation import Invitation
from scout.online.status import Role
from web.clubs import words
from web.clubs.followed import FollowedClub, unpacked
from web.online.followed import FollowedTable
from web.online.tables import OnlineTables
from web.saves import clubs, profile
from web.saves.tables import DAY
from web.ui.anywhere import GoToClub
from web.ui.context import Context
from web.words.text import _

MAX_CLUBS = 3
LISTED_TABLES = 12
OPEN_SECONDS, PLAYED_SECONDS = 3 * DAY, 30 * DAY  # for which a table is listed
NEWS_SECONDS = 60 * 60  # for which a table is worth a notice


class TooManyClubsError(Exception):
    pass


class Clubs:
    """A `web.online.tables.Watcher`."""

    @staticmethod
    def of(context: Context) -> "Clubs":
        tables = OnlineTables.of(context)
        found = tables.watcher(Clubs)
        if found is None:
            tables.watchers.append(found := Clubs(context, tables))
            context.on_stored.append(found.stored)
            found.follow_all()
        return found

    def __init__(self, context: Context, tables: OnlineTables) -> None:
        self.context, self.tables, self._storage = context, tables, context.saves.storage
        self._followed: dict[str, FollowedClub] = {}
        self._screens: dict[object, tuple[str, Callable[[], None]]] = {}
        self._joining: set[FollowedTable] = set()  # to sit down at, once they are found
        self._recording: set[tuple[str, str]] = set()  # clubs and tables whose record is due
        self._told: set[str] = set()  # the tables that the player knows of

    def follow_all(self) -> None:
        for membership in clubs.memberships(self._storage):
            self.held(membership.id)

    def held(self, club_id: str) -> FollowedClub | None:
        """A club that this browser is in."""
        followed = self._followed.get(club_id)
        if followed and followed.membership and not followed.closed:
            return followed
        found = clubs.load(self._storage, club_id)
        link, key = unpacked(found) if found and not found.left else (None, "")
        return self._follow(link, key) if link and self.tables.network.public_key(key) else None

    def found(self) -> FollowedClub:
        self._make_room()
        key = self.tables.network.new_key()
        followed = self._follow(links.made(self.tables.network.public_key(key), key, 0), key)
        self.join(followed)
        return followed

    def visit(self, payload: str) -> FollowedClub:
        link, _key = links.unpack(payload)
        club_id = links.club_id(link)
        known = self.held(club_id) or self._followed.get(club_id)
        if known and not known.closed and (known.membership or known.club.link == link):
            known.club.move_to(link)
            return known
        self._make_room()
        before = clubs.load(self._storage, club_id)
        known_link, key = unpacked(before) if before else (None, "")
        if known_link and links.follows(known_link, link):
            link = known_link
        usable = self.tables.network.public_key(key)
        return self._follow(link, key if usable else self.tables.network.new_key())

    def join(self, followed: FollowedClub) -> None:
        """Join the club, or bring the player's name and face up to date in it."""
        choices.join(followed.club, *profile.read(self._storage))
        followed.hold()

    async def show(self, followed: FollowedClub, changed: Callable[[], None]) -> None:
        """Keep a screen up to date with the club, until this is cancelled."""
        self._screens[token := object()] = followed.id, changed
        try:
            await asyncio.Event().wait()
        finally:
            del self._screens[token]
            # Not at once: the club's next screen may be about to start.
            asyncio.get_event_loop().call_soon(self._screen_left, followed)

    def listed(self, followed: FollowedClub) -> list[ClubTable]:
        """Those to join, the latest first, and then those to watch."""
        now = followed.relays.clock.now()
        tables = [
            table
            for table in followed.club.state.tables.values()
            if not table.ended
            and -DAY < now - table.time < (PLAYED_SECONDS if table.begun else OPEN_SECONDS)
        ]
        return sorted(tables, key=lambda table: (table.begun, -table.time))[:LISTED_TABLES]

    def my_table(self, listed: str) -> FollowedTable | None:
        return next((t for t in self._my_tables() if table_id(t.invitation) == listed), None)

    def open_table(self, followed: FollowedClub) -> FollowedTable:
        """Open a table for the club, unless this player is already waiting at one of their own."""
        for listed in self.listed(followed):
            table = self.my_table(listed.id)
            if table and listed.opener == followed.club.me and table.status.role is Role.SEATED:
                return table
        table = self.tables.open(self.tables.name)
        choices.announce(followed.club, table.invitation, followed.relays.clock.now())
        return table

    def join_table(self, listed: ClubTable) -> FollowedTable:
        table = self.tables.visit(listed.link)
        self._joining.add(table)
        self.table_changed(table)
        return table

    # As the tables' watcher

    def table_changed(self, table: FollowedTable) -> None:
        if table in self._joining and (table.closed or table.status.role is not Role.LOOKING):
            self._joining.remove(table)
            if table.status.role is Role.INVITED and not table.closed:
                self.tables.sit(table, self.tables.name)
        for followed in self._open():
            if followed.membership and table.stored.seat and not table.closed:
                self._report(followed, table)

    def stored(self, key: str) -> None:
        for followed in self._open():
            followed.storage_changed(key)
        if key.startswith(clubs.CLUBS):
            self.held(key.removeprefix(clubs.CLUBS))

    def close(self) -> None:
        for followed in self._open():
            followed.close()

    def _open(self) -> list[FollowedClub]:
        return [followed for followed in self._followed.values() if not followed.closed]

    def _my_tables(self) -> list[FollowedTable]:
        return [table for table in self.tables.followed() if table.stored.seat]

    def _make_room(self) -> None:
        if len(clubs.memberships(self._storage)) >= MAX_CLUBS:
            raise TooManyClubsError

    def _follow(self, link: Invitation, key: str) -> FollowedClub:
        if before := self._followed.get(links.club_id(link)):
            before.close()
            if before.key != key:
                before.forget()
        followed = FollowedClub(self.tables.relays, self._storage, link, key, self._changed)
        self._followed[followed.id] = followed
        return followed

    def _showing(self, followed: FollowedClub) -> list[Callable[[], None]]:
        return [changed for club_id, changed in self._screens.values() if club_id == followed.id]

    def _screen_left(self, followed: FollowedClub) -> None:
        if not (followed.membership or self._showing(followed)):
            followed.close()

    def _changed(self, followed: FollowedClub) -> None:
        if followed.membership and not followed.closed:
            for table in self._my_tables():
                self._report(followed, table)
            self._tell_of_tables(followed)
        for changed in self._showing(followed) or [self.context.redraw]:
            changed()

    def _tell_of_tables(self, followed: FollowedClub) -> None:
        club, now = followed.club, followed.relays.clock.now()
        if not followed.up_to_date or club.role is not ClubRole.MEMBER:
            return
        for table in [each for each in self.listed(followed) if each.id not in self._told]:
            self._told.add(table.id)
            new = not table.begun and now - table.time < NEWS_SECONDS and table.opener != club.me
            busy = self._showing(followed) or any(each.shown for each in self._my_tables())
            if new and not (busy or self.my_table(table.id) or self.context.notice):
                self.context.tell(words.opened(club, table), (_("Open"), GoToClub(followed.id)))

    def _report(self, followed: FollowedClub, table: FollowedTable) -> None:
        club, key = followed.club, table_id(table.invitation)
        if key not in club.state.tables:
            if table.status.you is None or not self._is_rematch(followed, table):
                return
            choices.announce(club, table.invitation, followed.relays.clock.now())
        reporting.report(club, table.table)
        wait = reporting.record_wait(club, table.table)
        if wait == 0:
            reporting.add_record(club, table.table)
        elif wait and (followed.id, key) not in self._recording:
            self._recording.add((followed.id, key))
            asyncio.get_event_loop().call_later(wait, self._add_record, followed, table)

    def _add_record(self, followed: FollowedClub, table: FollowedTable) -> None:
        self._recording.remove((followed.id, table_id(table.invitation)))
        if not followed.closed:
            reporting.add_record(followed.club, table.table)

    def _is_rematch(self, followed: FollowedClub, table: FollowedTable) -> bool:
        return any(
            old.status.game.over
            and table_id(old.invitation) in followed.club.state.tables
            and rematch.table(old.table.device) == table.invitation
            for old in self._my_tables()
        )
