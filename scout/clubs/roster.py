"""Who is in a club. Nobody has to be there to let a friend in."""

from enum import Enum, auto
from typing import NamedTuple

from scout.clubs.notes import ClubNotes, Fields, latest
from scout.clubs.statements import ClubKind
from scout.session import clean_name

MOST_MEMBERS = 50


class MemberState(Enum):
    MEMBER = auto()
    WAITING = auto()  # for a place, having joined at the same time as the last who got one
    LEFT = auto()


class Person(NamedTuple):
    id: str
    name: str
    face: str
    place: int  # how many had joined before, as far as they knew
    presence: MemberState


def people(notes: ClubNotes) -> dict[str, Person]:
    """All who have joined, by id. Admitted members come first, so no newcomer displaces one."""
    joins: dict[str, list[Fields]] = {}
    for author, fields in notes.said(ClubKind.JOIN):
        joins.setdefault(author, []).append(fields)
    queue = []
    for author, said in joins.items():
        count, place, face, name = latest(said)
        left = any(int(fields[0]) > int(count) for fields in notes.by(author, ClubKind.LEAVE))
        presence = MemberState.LEFT if left else MemberState.MEMBER
        queue.append(Person(author, clean_name(name), face, int(place), presence))
    unseen = {author for author in joins if notes.keys[author] not in notes.admitted}
    queue.sort(key=lambda p: (p.id != notes.founder, p.id in unseen, p.place, p.id))
    found = {person.id: person for person in queue}
    for person in [p for p in queue if p.presence is MemberState.MEMBER][MOST_MEMBERS:]:
        found[person.id] = person._replace(presence=MemberState.WAITING)
    return found
