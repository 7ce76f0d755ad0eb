"""One search for an opponent. It is always at one table: its own, or another's as a guest.

So a search needs no storage of its own, and is listed, followed and called as any table is.
"""

import time
from contextlib import suppress

from scout.online import invitation, lobby, marks, strangers
from scout.online.clock import GamePace
from scout.online.invitation import InvitationError
from scout.online.status import Role
from scout.strangers import notices
from scout.strangers.allowance import Allowance
from scout.strangers.meeting import Meeting, Stand
from scout.strangers.notices import Offer
from web.online import avoiding
from web.online.followed import FollowedTable
from web.online.tables import OnlineTables, TooManyTablesError
from web.strangers.board import Sight, StrangerList
from web.ui.context import Context

LOOK_SECONDS = 8.0  # for a table that is offered to be found
LOOKS_AT_ONCE, SECONDS_A_LOOK = 40, 15.0
RETRY_SECONDS = {"live": 30.0, "slow": 60.0 * 60}  # before a table that had no seat is tried again
YIELD_SECONDS = 15.0  # for which someone whose turn it is to come over is waited for
UNLISTED_SECONDS = 5.0  # the longest that looking at other tables keeps one's own off the board
MOST_WEIGHED = 100  # offers
NEVER = float("inf")


def open_table(online: OnlineTables, pace: GamePace, name: str = "") -> FollowedTable:
    key = online.network.new_key()
    creator = online.network.public_key(key)
    table = online.visit(invitation.pack(strangers.open_table(creator), key))
    table.choose.set_pace(pace)
    _sit(table, strangers.made_name(name, creator))
    return table


def _sit(table: FollowedTable, name: str) -> None:
    device = table.table.device
    table.hold()
    table.choose.sit(name, tuple(marks.due(device, avoiding.my_mark(table.context))))


class Search:
    def __init__(
        self, online: OnlineTables, board: StrangerList, table: FollowedTable, new: bool = False
    ) -> None:
        self._online, self._board, self._context = online, board, table.context
        chosen = lobby.chosen_pace(table.table.device.history)
        self.pace: GamePace = "slow" if chosen == "slow" else "live"
        self.name = table.status.name
        self._looking_at: tuple[FollowedTable, float] | None = None  # and since when
        self._looks = Allowance(LOOKS_AT_ONCE, SECONDS_A_LOOK)
        self._skipped: dict[str, float] = {}  # by creator, until when
        self._seen: dict[str, float] = {}  # by creator, since when
        self._be_at(table, new)

    def _be_at(self, table: FollowedTable, new: bool) -> None:
        self.table, self.stand = table, Stand.ALONE
        self._meeting = Meeting(table.table, table.choose, self._avoids)
        self._known = not new  # somebody may have been told of it
        self._offered = False
        self._withdrawn, self._since = 0, time.monotonic()

    @property
    def hosting(self) -> bool:
        return self.table.invitation.creator == self.table.table.device.me

    @property
    def looking(self) -> bool:
        """Whether we are at another's table, to see if it has a seat."""
        return self._looking_at is not None

    def offers(self) -> list[Offer]:
        """Those that are worth a look."""
        now = time.monotonic()
        listed = others(self._context, self._board, self.pace)
        skipped = self._skipped | {self.table.invitation.creator: NEVER}
        return [each for each in listed if skipped.get(each.creator, now) <= now]

    def step(self) -> Stand:
        table, now = self.table, time.monotonic()
        quiet_for = table.stored.seat.age if table.stored.seat else 0.0
        self.stand = self._meeting.step(table.status, now, table.connection.connected, quiet_for)
        if self.stand is Stand.MOVE_ON:
            self.move_on(for_good=self.pace == "slow" or table.status.role is Role.REMOVED)
        alone = self.stand is Stand.ALONE
        # Of two tabs that both have this search, only the one that is seen changes tables.
        if alone and not self._online.network.hidden:
            self._look_round(now)
        else:
            self._stop_looking()
        self._advertise()
        return self.stand

    def move_on(self, for_good: bool) -> None:
        """Leave this table, and open a new one of our own."""
        self._skip(self.table, NEVER if for_good else RETRY_SECONDS[self.pace])
        self.leave()
        self._be_at(open_table(self._online, self.pace, self.name), new=True)

    def leave(self) -> None:
        self.end()
        if (self.hosting and not self._known) or self.table.status.you is None:
            self.table.forget()
        else:
            self._online.leave(self.table)

    def end(self) -> None:
        self._stop_looking()
        if self._offered:
            self._board.offer(self.pace, None)
        elif self.pace == "slow" and self.hosting and self._known:  # as on an earlier visit
            self._board.withdraw(self.pace, self._word())
        self._offered = False

    def _advertise(self) -> None:
        """Offer our seat, but not while we may be about to go to another's table."""
        device, sight = self.table.table.device, self._board.sight(self.pace)
        busy = sight is Sight.LOOKING or self.looking
        ready = self._known or not busy or time.monotonic() - self._since >= UNLISTED_SECONDS
        wanted = self.hosting and self.stand is Stand.ALONE and ready
        if wanted and not self._offered and self.table.connection.sent:
            badge, word = marks.badge_of(device, device.me), self._word()
            offer = Offer(device.me, self.name, badge, notices.lock(word))
            self._board.offer(self.pace, (offer, word))
            self._offered = self._known = True
        elif self._offered and not wanted and self.pace == "live":
            self._board.offer(self.pace, None)
            self._offered, self._withdrawn = False, self._withdrawn + 1

    def _word(self) -> str:
        return self.table.table.device.seed("withdraw", self._withdrawn)[:24]

    def _look_round(self, now: float) -> None:
        if not self._looking_at:
            offers = self.offers()
            self._seen = {each.creator: self._seen.get(each.creator, now) for each in offers}
            found = next((each for each in offers if self._mine_to_go(each, now)), None)
            if found and self._looks.take(now):
                self.look_at(found.creator)
        elif self._has_seat(table := self._looking_at[0]):
            self._looking_at = None
            self.leave()
            _sit(table, self.name)
            self._be_at(table, new=False)
            self.stand = Stand.WAITING
        elif self._has_none(table) or now - self._looking_at[1] > LOOK_SECONDS:
            self._skip(table, RETRY_SECONDS[self.pace])
            self._stop_looking()
            self._look_round(now)

    def look_at(self, creator: str) -> None:
        self._stop_looking()
        with suppress(InvitationError, TooManyTablesError):
            table = self._online.visit(invitation.pack(strangers.open_table(creator)))
            self._looking_at = table, time.monotonic()

    def _mine_to_go(self, offer: Offer, now: float) -> bool:
        """If two players see each other's tables, only the one with the higher key moves."""
        lower = offer.creator < self.table.invitation.creator
        return lower or not self._known or now - self._seen[offer.creator] >= YIELD_SECONDS

    def _has_seat(self, table: FollowedTable) -> bool:
        status, creator = table.status, table.invitation.creator
        badge = marks.badge_of(table.table.device, creator)
        free = status.role is Role.INVITED and len(status.keys) == 1 and not table.closed
        return (
            free
            and status.lobby.pace == self.pace
            and bool(badge)
            and not self._avoids(badge, creator)
        )

    def _has_none(self, table: FollowedTable) -> bool:
        return table.status.role is not Role.LOOKING or table.connection.empty

    def _stop_looking(self) -> None:
        if self._looking_at and not self._looking_at[0].stored.seat:
            self._online.let_go(self._looking_at[0])
        self._looking_at = None

    def _skip(self, table: FollowedTable, seconds: float) -> None:
        now = time.monotonic()
        self._skipped = {key: until for key, until in self._skipped.items() if until > now}
        self._skipped[table.invitation.creator] = now + seconds

    def _avoids(self, badge: str, key: str) -> bool:
        return marks.recognises(_shunned(self._context), badge, key)


def others(context: Context, board: StrangerList, pace: GamePace) -> list[Offer]:
    """The offers, one for each table, but for this player's own and those that they avoid."""
    shunned, listed = _shunned(context), board.listed(pace)[:MOST_WEIGHED]
    wanted = (each for each in listed if not marks.recognises(shunned, each.badge, each.creator))
    return list({each.creator: each for each in wanted}.values())


def _shunned(context: Context) -> list[str]:
    """Whether to avoid this player. That includes ourselves, waiting on another device."""
    return [avoiding.my_mark(context), *avoiding.avoided(context.saves.storage)]
