"""One member's device in a club. Messages go in and out; its owner stores and sends them."""

import re
from collections.abc import Callable, Iterable
from enum import Enum, auto
from math import inf

from scout.clubs import links
from scout.clubs.log import Log
from scout.clubs.notes import ClubNotes
from scout.clubs.roster import MOST_MEMBERS, MemberState
from scout.clubs.state import ClubState
from scout.clubs.statements import ClubKind, ClubStatement, short_id, statement
from scout.errors import ScoutError
from scout.online.invitation import Invitation
from scout.online.keys import Keys
from scout.online.messages import Message
from scout.online.statements import NewerVersionError

# In characters of storage. Members stop short of these, so that all that they say is heard.
MOST_STORED = 1_200_000
MOST_OF_ONE = 600_000
FULL, NO_RECORDS = 0.9, 0.7  # shares of the club's room, or of a member's
MOST_AUTHORS = 150  # under one link


class ClubRole(Enum):
    """What this device is to the club."""

    LOOKING = auto()  # nothing has been heard of its founder
    INVITED = auto()
    MEMBER = auto()
    FULL = auto()
    REMOVED = auto()
    OLD_LINK = auto()  # the link has changed, and nobody has told this device the new one


class Club:
    def __init__(
        self, link: Invitation, keys: Callable[[Invitation], Keys], commit: Callable[[], None]
    ) -> None:
        """`keys` signs under each link. `commit` is called when `messages` may have changed."""
        self._keys, self._commit = keys, commit
        self.links = links.so_far(link)
        self._logs = [Log() for _ in self.links]
        self._state: ClubState | None = None
        self.id, self.me = links.club_id(link), short_id(keys(link).public)
        self.is_founder = keys(link).public == link.creator
        self.outdated = False  # a member speaks a newer version

    @property
    def link(self) -> Invitation:
        return self.links[-1]

    @property
    def state(self) -> ClubState:
        """A new value after every change."""
        self._state = self._state or ClubState(ClubNotes(self.link.creator, self._logs))
        return self._state

    @property
    def role(self) -> ClubRole:
        state = self.state
        if self.me in state.notes.removed:
            return ClubRole.REMOVED
        member = self.me in state.members
        # The new link goes out in several messages, and a known member's may be yet to come.
        if self._moves() and not (member and state.notes.keys[self.me] in state.notes.admitted):
            return ClubRole.OLD_LINK
        if member:
            return ClubRole.MEMBER
        if state.notes.founder not in state.people:
            return ClubRole.LOOKING
        return ClubRole.FULL if len(state.members) >= MOST_MEMBERS else ClubRole.INVITED

    @property
    def has_joined(self) -> bool:
        person = self.state.people.get(self.me)
        return person is not None and person.presence is not MemberState.LEFT

    @property
    def fullness(self) -> float:
        """How full the club's storage is, or this member's part of it if that is fuller."""
        mine = self._stored([self._keys(self.link).public])
        return max(self._stored(self.state.notes.keys.values()) / MOST_STORED, mine / MOST_OF_ONE)

    @property
    def has_gap(self) -> bool:
        """Whether messages are missing here: others know of more results, or of more people."""
        state, heard = self.state, self.state.heard
        unmet = {*map(short_id, state.notes.admitted)} - state.notes.removed - state.people.keys()
        return bool(unmet) or any(int(f[0]) > heard for _, f in state.notes.said(ClubKind.RESULT))

    def messages(self, link: Invitation) -> list[Message]:
        """The messages worth storing."""
        log, notes = self._logs[links.number(link)], self.state.notes
        return log.messages({key for key in log.said if notes.has_say(key, link == self.link)})

    def hear(self, link: Invitation, messages: list[Message]) -> None:
        log, founder = self._logs[links.number(link)], link.creator
        # The founder is always heard, or whoever had filled the club could not be removed.
        for message in [each for each in messages if each.author == founder]:
            self._hear(log, message, inf, known=True)
        notes = self.state.notes
        room = MOST_STORED - self._stored(notes.keys.values())
        for message in sorted(messages, key=lambda each: each.author not in notes.admitted):
            author, known = message.author, message.author in notes.admitted
            crowded = not known and author not in log.said and len(log.said) >= MOST_AUTHORS
            if not (author == founder or crowded or short_id(author) in notes.removed):
                before = self._stored([author])
                self._hear(log, message, min(room, MOST_OF_ONE - before), known)
                room -= self._stored([author]) - before
        self._follow_move()
        self._commit()

    def say(self, *said: ClubStatement) -> None:
        """Send the statements that are new, in one message if they fit."""
        keys, log = self._keys(self.link), self._logs[-1]
        mine = [each.said.get(keys.public, {}) for each in self._logs]
        if news := [s for s in dict.fromkeys(said) if not any(str(s) in old for old in mine)]:
            for text in log.compose(keys.public, news):
                log.add(keys.sign(text), inf)
            self._state = None
            self._commit()

    def move_to(self, link: Invitation) -> None:
        """Take up this link, if it is a later link of this club."""
        if links.follows(link, self.link):
            self.links = links.so_far(link)
            self._logs += [Log() for _ in self.links[len(self._logs) :]]
            self._state = None
            self._commit()

    def next_link(self) -> Invitation | None:
        """Only the founder can make the next link, and a club has at most `links.LAST` more."""
        number = links.number(self.link) + 1
        if not self.is_founder or number > links.LAST:
            return None
        return links.made(self.link.creator, self._keys(self.link).private, number)

    def change_link(self) -> None:
        """Send each member the new link under the old one, so that absent members get it too."""
        if link := self.next_link():
            keys, state = self._keys(self.link), self.state
            told = [
                statement(ClubKind.MOVED, member, keys.seal(state.notes.keys[member], link.secret))
                for member in dict.fromkeys([self.me, *state.members])
            ]
            self.say(
                *[statement(ClubKind.ADMIT, state.notes.keys[each]) for each in state.people], *told
            )
            self.move_to(link)

    def _hear(self, log: Log, message: Message, room: float, known: bool) -> None:
        try:
            if log.add(message, room):
                self._state = None
        except NewerVersionError:
            self.outdated |= known
        except ScoutError:
            pass

    def _moves(self) -> list[tuple[str, ...]]:
        founders = self._logs[-1].said.get(self.link.creator, {}).values()
        return [said.fields for said in founders if said.kind is ClubKind.MOVED]

    def _follow_move(self) -> None:
        link = self.link
        for sealed in [sealed for member, sealed in self._moves() if member == self.me]:
            secret = self._keys(link).unseal(link.creator, sealed)
            if re.fullmatch("[0-9a-f]{32}", secret):
                self.move_to(Invitation(secret, link.creator))

    def _stored(self, authors: Iterable[str]) -> int:
        return sum([log.sizes.get(author, 0) for author in authors for log in self._logs])
