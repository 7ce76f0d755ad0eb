"""Which results count. One counts for a member only on that member's own word."""

from collections import defaultdict
from collections.abc import Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from scout.clubs.notes import ClubNotes, Fields, latest
from scout.clubs.statements import ClubKind, short_id


class Finisher(NamedTuple):
    who: str  # a member, a bot's level, or `GUEST`
    total: int
    forfeit: bool = False  # their time ran out, or a bot finished for them

    def __str__(self) -> str:
        return f"{self.who}:{self.total}{'!' * self.forfeit}"

    @property
    def merit(self) -> tuple[bool, int]:
        return not self.forfeit, self.total


class ClubResult(NamedTuple):
    id: str  # of its table, or of its entry
    time: int
    moves: str  # their digest; empty for a game with real cards
    seats: tuple[Finisher, ...]

    @property
    def fields(self) -> Fields:
        return self.id, str(self.time), self.moves, write_seats(self.seats)

    def rank(self, seat: Finisher) -> int:
        """From 1, among all who played, bots and guests too."""
        return 1 + sum([other.merit > seat.merit for other in self.seats])


class ClubGame(NamedTuple):
    result: ClubResult
    vouched: frozenset[str]  # the members who have confirmed it; for an entry, all whom it names
    awaited: frozenset[str] = frozenset()  # the members who have not
    entered_by: str = ""  # if it was played with real cards

    @property
    def counted(self) -> list[Finisher]:
        seats = [seat for seat in self.result.seats if seat.who in self.vouched]
        return seats if len(seats) > 1 else []


def write_seats(seats: Iterable[Finisher]) -> str:
    return " ".join(map(str, seats))


def entry_id(author: str, game: str) -> str:
    return short_id("entry", author, game)


def games(notes: ClubNotes, people: Container[str]) -> list[ClubGame]:
    """Those that count and those that may yet, the oldest first."""
    found = [*_played(notes, people), *_entered(notes, people)]
    return sorted(found, key=lambda game: (game.result.time, game.result))


def _played(notes: ClubNotes, people: Container[str]) -> list[ClubGame]:
    authors: defaultdict[Fields, set[str]] = defaultdict(set)
    for author, fields in notes.said(ClubKind.RESULT):
        authors[fields[1:]].add(author)
    quits, versions = set(notes.said(ClubKind.QUIT)), []
    for fields, said_by in authors.items():
        result = _result(*fields)
        named = _named(result, people)
        if said_by & named:
            gone = {s.who for s in result.seats if s.forfeit and (s.who, (result.id,)) in quits}
            versions.append((result, named, (said_by | gone) & named))
    # Where members differ about a table, each is counted once, in the version that most agree on.
    found, placed = [], defaultdict[str, set[str]](set)
    for result, named, vouched in sorted(versions, key=lambda each: (-len(each[2]), each[0])):
        done = placed[result.id]
        if vouched - done and len(named - done) > 1:
            found.append(ClubGame(result, frozenset(vouched - done), named - vouched - done))
            done |= vouched
    return found


def _entered(notes: ClubNotes, people: Container[str]) -> list[ClubGame]:
    entries: defaultdict[tuple[str, str], list[Fields]] = defaultdict(list)
    for author, fields in notes.said(ClubKind.ENTRY):
        entries[author, fields[1]].append(fields)
    strikes, found = set(notes.said(ClubKind.STRIKE)), []
    for (author, game), said in entries.items():
        _count, _game, time, seats = latest(said)
        result = _result(entry_id(author, game), time, "", seats)
        named = _named(result, people)
        struck = any((who, (result.id,)) in strikes for who in (*named, author, notes.founder))
        if author in people and len(named) > 1 and not struck:
            found.append(ClubGame(result, named, entered_by=author))
    return found


@lru_cache(maxsize=4096)
def _result(table: str, time: str, moves: str, seats: str) -> ClubResult:
    parts = [seat.split(":") for seat in seats.split()]
    read = [Finisher(who, int(total.rstrip("!")), total.endswith("!")) for who, total in parts]
    return ClubResult(table, int(time), moves, tuple(read))


def _named(result: ClubResult, people: Container[str]) -> frozenset[str]:
    """The members in these seats. One who is named twice is left out."""
    named = [seat.who for seat in result.seats]
    return frozenset([who for who in named if who in people and named.count(who) == 1])
