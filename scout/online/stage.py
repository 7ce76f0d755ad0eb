"""A game between two steps. It holds nothing secret."""

from typing import NamedTuple

from scout.levels import Level
from scout.online.digest import digest
from scout.online.play import Play
from scout.online.shuffle import Plan
from scout.rules import standings
from scout.rules.cards import HAND_SIZE, deck


class Stage(NamedTuple):
    id: str  # of the step that led here, which covers every step before it
    decision: str = ""  # the same, except that a bot's taking over a seat does not change it
    start: str = ""  # the id of the step that started the game
    version: int = 0  # of that step
    # By seat. All are empty in the lobby.
    keys: tuple[str, ...] = ()  # whose seat it is; "" if it has only ever been a bot's
    levels: tuple[Level | None, ...] = ()  # None while a person plays it
    keepers: tuple[int, ...] = ()  # the person whose device plays it
    changed: tuple[str, ...] = ()  # an id for the last time that a person or a bot took it
    owners: tuple[tuple[str, int], ...] = ()  # every key that has had a seat, with that seat
    one_round: bool = False
    first: int = 0  # who starts round 1
    first_cutter: int = 0
    deals: int = 0  # so far, those that were given up included
    done: tuple[Play, ...] = ()
    play: Play | None = None  # from a deal to its round's end
    claimed: int | None = None  # who took the win when the other person's time was up

    @property
    def players(self) -> int:
        return len(self.keys)

    @property
    def rounds(self) -> int:
        """In the whole game."""
        return 1 if self.one_round else self.players

    @property
    def people(self) -> list[int]:
        return [seat for seat, level in enumerate(self.levels) if level is None]

    @property
    def over(self) -> bool:
        return 0 < len(self.done) == self.rounds or self.claimed is not None

    @property
    def opener(self) -> int:
        """Who starts the round that is being played, or is to be dealt."""
        return (self.first + len(self.done)) % self.players

    @property
    def scores(self) -> tuple[tuple[int, ...], ...]:
        return tuple([play.public.scores() for play in self.done])

    @property
    def winners(self) -> tuple[int, ...]:
        """Of a game that is over."""
        if self.claimed is not None:
            return (self.claimed,)
        return standings.winners(standings.totals(self.scores, self.players))

    def seat_of(self, key: str) -> int | None:
        return self.keys.index(key) if key in self.keys else None

    def keeper_key(self, seat: int) -> str:
        return self.keys[self.keepers[seat]]

    def next_person(self, seat: int) -> int:
        """In turn order. At a deal, that is who gets a bot's cards."""
        return min(self.people, key=lambda person: (person - seat) % self.players)

    def oriented(self, flips: tuple[bool, ...]) -> "Stage":
        """Once everyone has chosen. The first move quotes this id, and so fixes their choices."""
        assert self.play
        chosen = digest(self.id, flips)
        return self._replace(id=chosen, decision=chosen, play=self.play._replace(flips=flips))

    def next_plan(self) -> Plan:
        """Who makes the next deal. The jobs pass to the right, so a dealer can cut the next at
        once.
        """
        people = [self.keys[seat] for seat in self.people]
        at = self.people.index(self.next_person(self.first_cutter)) - self.deals
        cutter, dealer, spare = [people[(at - step) % len(people)] for step in range(3)]
        # The second round of two players is dealt from the cards that the first left.
        second = self.players == 2 and len(self.done) + bool(self.play) == 1
        tokens = 2 * HAND_SIZE[2] if second else len(deck(self.players))
        holders = tuple(
            tuple(dict.fromkeys(filter(None, [self.keys[self.next_person(seat)], key])))
            for seat, key in enumerate(self.keys)
        )
        facts = self.deals, cutter, dealer, tokens, holders, spare if len(people) > 2 else ""
        return Plan(digest("plan", self.start, *facts), *facts)

    @property
    def old_dealer(self) -> int:
        """At a table of version 1."""
        return self.people[len(self.done) % len(self.people)]
