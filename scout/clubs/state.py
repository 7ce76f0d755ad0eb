"""A club at one moment. Each part is worked out when it is first asked for."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from scout.clubs import records, results, roster, tables
from scout.clubs.notes import ClubNotes, latest
from scout.clubs.results import ClubGame
from scout.clubs.roster import MemberState, Person
from scout.clubs.statements import ClubKind
from scout.clubs.tables import ClubTable
from scout.errors import MalformedError
from scout.session import Player, Session, clean_name


class ClubState:
    def __init__(self, notes: ClubNotes) -> None:
        self.notes = notes

    @cached_property
    def name(self) -> str:
        named = latest(self.notes.by(self.notes.founder, ClubKind.NAME))
        return clean_name(named[1]) if named else ""

    @cached_property
    def people(self) -> dict[str, Person]:
        return roster.people(self.notes)

    @cached_property
    def members(self) -> dict[str, Person]:
        return {key: p for key, p in self.people.items() if p.presence is MemberState.MEMBER}

    @cached_property
    def tables(self) -> dict[str, ClubTable]:
        return tables.tables(self.notes, self.people)

    @cached_property
    def games(self) -> list[ClubGame]:
        return results.games(self.notes, self.people)

    @property
    def heard(self) -> int:
        """How many results have been said, those of removed members included."""
        removals = self.notes.by(self.notes.founder, ClubKind.REMOVE)
        return len(self.notes.said(ClubKind.RESULT)) + sum(int(said) for _who, said in removals)

    def records(self, game: ClubGame) -> list[tuple[int, str]]:
        """What its players say is its record, with how many hands each guesses, the best first."""
        return sorted(
            (int(guessed), text)
            for author, (moves, guessed, text) in self.notes.said(ClubKind.RECORD)
            if moves == game.result.moves and author in game.vouched
        )

    def sessions(self, game: ClubGame, players: tuple[Player, ...]) -> Iterator[Session]:
        """The game's records that replay to its result."""
        for _guessed, text in self.records(game):
            with suppress(MalformedError):
                yield records.unpack(text, game.result, players)
