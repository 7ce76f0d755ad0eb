"""What a member can decide in a club. What does not apply does nothing."""

from collections.abc import Iterable

from scout.clubs.club import FULL, Club, ClubRole
from scout.clubs.notes import next_count
from scout.clubs.results import ClubResult, Finisher, write_seats
from scout.clubs.statements import ClubKind, ClubStatement, short_id, statement
from scout.online import invitation
from scout.online.invitation import Invitation
from scout.session import clean_name

_MOST_COUNTED = 999_999  # that a statement holds; others can drive a count up to it


def join(club: Club, name: str, face: str) -> None:
    """Join the club. A member calls this again to change their name or face."""
    state, name = club.state, clean_name(name)
    me = state.people.get(club.me) if club.has_joined else None
    if me is None or (me.name, me.face) != (name, face):
        place = me.place if me else max((p.place + 1 for p in state.people.values()), default=0)
        place = min(place, _MOST_COUNTED)
        club.say(statement(ClubKind.JOIN, _next_own_count(club), place, face, name))


def leave(club: Club) -> None:
    if club.has_joined:
        club.say(statement(ClubKind.LEAVE, _next_own_count(club)))


def rename(club: Club, name: str) -> None:
    if club.is_founder and clean_name(name) != club.state.name:
        count = next_count(club.state.notes.by(club.me, ClubKind.NAME))
        club.say(statement(ClubKind.NAME, count, clean_name(name)))


def admit_newcomers(club: Club) -> None:
    """The founder's device does this by itself."""
    if club.is_founder and club.role is ClubRole.MEMBER:
        notes = club.state.notes
        new = {notes.keys[member] for member in club.state.members} - notes.admitted
        club.say(*[statement(ClubKind.ADMIT, key) for key in sorted(new)])


def remove(club: Club, member: str) -> None:
    if club.is_founder and member != club.me and member in club.state.people:
        club.say(
            statement(ClubKind.REMOVE, member, len(club.state.notes.by(member, ClubKind.RESULT)))
        )


def announce(club: Club, table: Invitation, time: int) -> None:
    add(club, statement(ClubKind.TABLE, time, invitation.pack(table)))


def confirm(club: Club, result: ClubResult) -> None:
    said = [fields[1:] for fields in club.state.notes.by(club.me, ClubKind.RESULT)]
    if result.fields not in said:
        count = min(club.state.heard + 1, _MOST_COUNTED)
        add(club, statement(ClubKind.RESULT, count, *result.fields))


def enter(club: Club, game: str, time: int, seats: Iterable[Finisher]) -> None:
    """A game with real cards. Entering the same `game` again corrects it, and keeps its time."""
    key, written = short_id(game), write_seats(seats)
    before = [fields for fields in club.state.notes.by(club.me, ClubKind.ENTRY) if fields[1] == key]
    first = min((int(fields[2]) for fields in before), default=time)
    add(club, statement(ClubKind.ENTRY, next_count(before), key, first, written))


def strike(club: Club, entry: str) -> None:
    add(club, statement(ClubKind.STRIKE, entry))


def add(club: Club, *said: ClubStatement) -> None:
    """Say something about the club's tables and games, unless the club is out of room."""
    if said and club.role is ClubRole.MEMBER and club.fullness < FULL:
        club.say(*said)


def _next_own_count(club: Club) -> int:
    notes = club.state.notes
    return next_count(notes.by(club.me, ClubKind.JOIN) + notes.by(club.me, ClubKind.LEAVE))
