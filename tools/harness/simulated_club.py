"""A club in Python, whose messages are lost, repeated and reordered, and whose devices restart.

`python -m tools.harness.simulated_club 20 200` has so many members play so many games.
"""

import sys
from collections.abc import Callable
from functools import cache
from itertools import count
from random import Random

from scout.clubs import choices, links, records, standings
from scout.clubs.club import Club, ClubRole
from scout.clubs.results import ClubGame, ClubResult, Finisher
from scout.clubs.statements import ClubKind, statement
from scout.clubs.tables import table_id
from scout.online.digest import digest
from scout.online.invitation import Invitation
from scout.online.messages import Message
from scout.rules.game import Game
from scout.session import Player, Session
from tools.harness.phone import ToyKeys
from tools.harness.simulated_table import choose

Letter = tuple[Invitation, Message]  # with the link under which it was sent


class Member:
    """One device. Its storage outlives a restart."""

    def __init__(self, link: Invitation, keys: ToyKeys) -> None:
        self.keys = keys
        self.club = Club(link, lambda _link: keys, lambda: None)

    @property
    def stored(self) -> list[Letter]:
        return [(link, each) for link in self.club.links for each in self.club.messages(link)]

    def restart(self) -> None:
        stored = self.stored
        self.club = Club(self.club.link, lambda _link: self.keys, lambda: None)
        self.receive(stored)

    def receive(self, letters: list[Letter]) -> None:
        for link in dict.fromkeys([link for link, _message in letters]):
            if link in self.club.links:
                self.club.hear(link, [message for under, message in letters if under == link])
        choices.admit_newcomers(self.club)


class SimulatedClub:
    def __init__(
        self,
        seed: int,
        public_key: Callable[[str], str] = lambda private: ToyKeys(private).public,
        first_game: int = 1_790_000_000,
        between_games: int = 8 * 60 * 60,
    ) -> None:
        self.random, self._public_key = Random(seed), public_key
        self._times = count(first_game, between_games)
        keys = self.keys("founder")
        self.founder = Member(links.made(keys.public, keys.private, 0), keys)
        self.members, self.played = [self.founder], list[ClubResult]()
        choices.join(self.founder.club, "Founder", "")

    def arrive(self, name: str, link: Invitation | None = None) -> Member:
        member = Member(link or self.founder.club.link, self.keys(name))
        member.receive(self.founder.stored)
        choices.join(member.club, name, "")
        self.members.append(member)
        return member

    def play(self, players: list[Member]) -> ClubResult:
        """Each of them says what their device would."""
        opener, session = players[0].club, finished_game(len(players), len(self.played) % 3)
        table = Invitation(digest(self.random.random(), size=16), players[0].keys.public)
        time = next(self._times)
        choices.announce(opener, table, time)
        choices.add(opener, statement(ClubKind.BEGUN, table_id(table)))
        seats = map(Finisher, [each.club.me for each in players], session.game.totals())
        moves = records.moves_id(each.log for each in session.game.rounds)
        self.played.append(ClubResult(table_id(table), time, moves, tuple(seats)))
        for player in players:
            choices.confirm(player.club, self.played[-1])
        choices.add(opener, statement(ClubKind.RECORD, moves, 0, records.pack(session)))
        return self.played[-1]

    def mishap(self) -> None:
        """Somebody gets part of what another has, shuffled and with repeats, and may restart."""
        one, other = self.random.choice(self.members), self.random.choice(self.members)
        stored = other.stored
        one.receive(self.random.choices(stored, k=len(stored) // 2))
        if self.random.random() < 0.2:
            one.restart()

    def settle(self) -> None:
        """Everyone puts back what they have, until nobody learns of another link or member."""
        before: list[Letter] = []
        while before != (letters := sorted({each for m in self.members for each in m.stored})):
            before = letters
            for member in self.members:
                link = None
                while link != (link := member.club.link):
                    member.receive(self.random.sample(letters, len(letters)))

    def keys(self, name: str) -> ToyKeys:
        keys = ToyKeys(digest(name, self.random.random(), size=32))
        keys.public = self._public_key(keys.private)
        return keys


@cache
def finished_game(players: int, seed: int) -> Session:
    game, random = Game.new(players, seed), Random(seed)
    while not game.over:
        game = game.next_round() if game.round.over else game
        for seat in range(players):
            game = game.orient(seat, random.random() < 0.5)
        while not game.round.over:
            move = choose(game.view(game.turn), False, random)
            assert not isinstance(move, bool)
            game = game.play(move)
    return Session(game, (Player(""),) * players, seed)


def simulate(members: int, games: int, seed: int = 0) -> SimulatedClub:
    """Half-way the founder removes an intruder and changes the link. It is checked at its end."""
    world = SimulatedClub(seed)
    random, founder = world.random, world.founder
    regulars = [founder, *[world.arrive(f"Member {number}") for number in range(1, members)]]
    intruder = world.arrive("Intruder")
    world.settle()
    for number in range(games):
        world.play(random.sample(regulars, random.randint(2, min(5, members))))
        world.mishap()
        if number == games // 2:
            choices.remove(founder.club, intruder.club.me)
            founder.club.change_link()
    world.settle()
    assert intruder.club.role is ClubRole.REMOVED
    expected = [ClubGame(each, frozenset(seat.who for seat in each.seats)) for each in world.played]
    for member in regulars:
        member.restart()
        state = member.club.state
        assert state.games == expected
        assert standings.table(state.games) == standings.table(expected)
        assert (member.club.link, len(state.members)) == (founder.club.link, members)
        assert not member.club.has_gap
    return world


if __name__ == "__main__":
    size, played = map(int, sys.argv[1:3])
    kept = [message.text for _link, message in simulate(size, played).founder.stored]
    print(
        f"{size} members agree on {played} games: {len(kept)} messages, {len(''.join(kept))} bytes."
    )
