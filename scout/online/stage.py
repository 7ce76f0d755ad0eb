"""A game between two steps, and which step may follow. It holds nothing secret."""

from typing import NamedTuple

from scout.errors import MalformedError
from scout.levels import LEVELS, Level
from scout.online.digest import digest
from scout.online.play import Play
from scout.online.statements import Kind, Statement

RELIEF: Level = "hard"  # the bot that takes over from a person


class Stage(NamedTuple):
    id: str  # of the step that led here, which covers every step before it
    keys: tuple[str, ...] = ()  # who sat down in each seat; "" for a bot. Empty in the lobby.
    levels: tuple[Level | None, ...] = ()  # None while a person plays the seat
    first: int = 0  # who starts round 1
    done: tuple[Play, ...] = ()
    play: Play | None = None  # from a deal to its round's end

    @property
    def players(self) -> int:
        return len(self.keys)

    @property
    def people(self) -> list[int]:
        return [seat for seat, level in enumerate(self.levels) if level is None]

    @property
    def over(self) -> bool:
        return 0 < len(self.done) == self.players

    @property
    def opener(self) -> int:
        """Who starts the round that is being played, or is to be dealt."""
        return (self.first + len(self.done)) % self.players

    @property
    def dealer(self) -> int:
        people = self.people
        return people[len(self.done) % len(people)]

    def keeper(self, seat: int) -> int:
        """Whose device holds a seat's cards. A bot's go to the next person in turn order."""
        return min(self.people, key=lambda person: (person - seat) % self.players)

    def speaks_for(self, author: str, seat: int) -> bool:
        return seat < self.players and self.keys[self.keeper(seat)] == author

    def oriented(self, flips: tuple[bool, ...]) -> "Stage":
        """Once everyone has chosen. The first move quotes this id, and so fixes their choices."""
        assert self.play
        return self._replace(id=digest(self.id, flips), play=self.play._replace(flips=flips))

    def after(self, author: str, step: Statement) -> "Stage":
        """Raises `ScoutError` unless this author may take this step here."""
        following = self._replace(id=step.id)
        if step.kind is Kind.START:
            return following._started(author, step.fields[0].split())
        if self.over or author not in [self.keys[seat] for seat in self.people]:
            raise MalformedError("its author is not playing")
        if step.kind is Kind.RELIEVE:
            return following._relieved(author, int(step.fields[0]), step.fields[1] == "play on")
        if step.kind is Kind.DEAL:
            if self.play or author != self.keys[self.dealer]:
                raise MalformedError("it is not its author's deal")
            play = Play.start(following.id, step.fields[0].split(), self.players, self.opener)
            return following._replace(play=play)
        if not (self.play and self.play.flips and self.speaks_for(author, self.play.public.turn)):
            raise MalformedError("it is not its author's turn")
        if step.kind is Kind.MOVE:
            play = self.play.after_move(*step.fields)
        else:
            play = self.play.after_stuck(*step.fields)
        if play.public.ending:
            return following._replace(play=None, done=(*self.done, play._replace(end=following.id)))
        return following._replace(play=play)

    def _started(self, author: str, seats: list[str]) -> "Stage":
        keys = tuple("" if seat in LEVELS else seat for seat in seats)
        people = [key for key in keys if key]
        if self.keys or keys[0] != author or len(set(people)) < len(people):
            raise MalformedError("these seats cannot start a game")
        levels = tuple(next((level for level in LEVELS if level == seat), None) for seat in seats)
        return self._replace(keys=keys, levels=levels, first=int(self.id, 16) % len(seats))

    def _relieved(self, author: str, seat: int, play_on: bool) -> "Stage":
        if seat not in self.people or self.keys[seat] == author:
            raise MalformedError("there is nobody to relieve there")
        levels = (*self.levels[:seat], RELIEF, *self.levels[seat + 1 :])
        return self._replace(levels=levels, play=self.play if play_on else None)
