"""Whole online games in Python, over a network that loses, repeats, delays and reorders.

`python -m tools.harness.simulation 2000` plays that many, and checks each against a local game.
"""

import sys
from collections import Counter
from random import Random

from scout import record as records
from scout.levels import Level
from scout.online import lobby, record
from scout.online.automatic import goodbye
from scout.online.digest import digest
from scout.online.invitation import Invitation
from scout.online.messages import Message
from scout.online.statements import Kind, statement
from scout.rules.game import Game
from scout.rules.moves import Decision, Show
from scout.rules.round import Round
from scout.rules.view import View
from scout.table.commands import Signal
from scout.table.snapshot import Phase
from tools.harness.phone import Phone, ToyKeys

MISHAPS = ("none", "two devices", "leaving", "vanishing")


def choose(view: View, flip: bool, random: Random) -> Decision:
    """At random, but mostly the largest show, so that rounds are as long as real ones."""
    if flip:
        return random.random() < 0.5
    legal = view.legal_moves()
    shows = [move for move in legal if isinstance(move, Show)]
    if shows and random.random() < 0.8:
        return max(shows, key=lambda show: show.count)
    return random.choice(legal)


class Simulation:
    def __init__(self, seed: int, seats: list[Level | None], noise: float = 0.0) -> None:
        """`seats` has None for each person, the creator first. The game has started."""
        self.random, self.noise = Random(seed), noise
        keys = [ToyKeys(digest(seed, n, size=32)) for n in range(seats.count(None))]
        invitation = Invitation(digest(seed, size=16), keys[0].public)
        self.phones = [Phone(invitation, each) for each in keys]
        self.decided: list[tuple[View, Decision]] = []
        self._in_flight: list[tuple[Phone, Message]] = []
        self._posted: Counter[Phone] = Counter()
        creator, people = self.phones[0], iter(self.phones)
        for number, level in enumerate(seats):
            phone = creator if level else next(people)
            history = phone.device.history
            seated = lobby.seat_bot(history, level) if level else lobby.sit(history, f"P{number}")
            phone.table.say(seated)
            self.settle()
        creator.table.say(*lobby.start(creator.device.history))

    def settle(self) -> None:
        """Everyone gets all that anyone keeps, as from a relay that has been put right."""
        while len({frozenset(phone.stored) for phone in self.phones}) > 1:
            before = [phone.stored for phone in self.phones]
            for phone in self.phones:
                phone.receive([message for other in self.phones for message in other.stored])
            if before == [phone.stored for phone in self.phones]:
                return

    def act(self, phone: Phone) -> bool:
        """Do whatever is up to this phone, if there is anything."""
        table, device = phone.table, phone.device
        if not device.playing:
            return False
        now = table.snapshot()
        if now.phase is Phase.ROUND_OVER:
            table.send(now.command(Signal.GO_ON))
        elif now.deciding:
            table.send(now.command(self._decide(now.view, now.phase is Phase.ORIENT)))
        elif asked := table.questions():
            decisions = {q.view.seat: self._decide(q.view, q.flip) for q in asked}
            table.answer(device.stage.id, decisions)
        else:
            return False
        return True

    def step(self) -> None:
        random, phone = self.random, self.random.choice(self.phones)
        self._post()
        if random.random() < self.noise / 20:
            phone.restart()
        elif self._in_flight and random.random() > self.noise:
            phone, message = self._in_flight.pop(random.randrange(len(self._in_flight)))
            phone.receive([message])
        elif not self.act(phone) and not self._in_flight and random.random() < 0.2:
            # A connection comes back, and brings what some other device has put back.
            phone.receive(random.choice(self.phones).stored)

    def play(self, steps: int = 200_000) -> bool:
        """Whether the game ended within that many steps."""
        for _ in range(steps):
            if all(phone.device.stage.over for phone in self.phones):
                self.settle()
                if all(phone.device.stage.over for phone in self.phones):
                    return True
            self.step()
        return False

    def second_device(self) -> None:
        first = self.random.choice(self.phones)
        self.phones.append(Phone(first.invitation, first.keys))

    def leave(self, phone: Phone) -> None:
        phone.table.say(*goodbye(phone.device))
        self.phones.remove(phone)
        self.phones[0].receive(phone.stored)

    def vanish(self, phone: Phone) -> None:
        """The others play on for as long as they can, and then agree on a bot."""
        self.settle()
        self.phones.remove(phone)
        while any(self.act(other) for other in self.phones):
            self.settle()
        for other in self.phones if not self.phones[0].device.stage.over else ():
            other.table.say(statement(Kind.VOTE, other.device.stage.id, phone.device.seat))

    def _decide(self, view: View, flip: bool) -> Decision:
        self.decided.append((view, choose(view, flip, self.random)))
        return self.decided[-1][1]

    def _post(self) -> None:
        for sender in self.phones:
            for message in sender.written[self._posted[sender] :]:
                for phone in self.phones:
                    lost, repeated = (self.random.random() < self.noise for _ in range(2))
                    self._in_flight += [(phone, message)] * (0 if lost else 1 + repeated)
            self._posted[sender] = len(sender.written)


def simulate(seed: int) -> Simulation:
    """One game, of a size and with a mishap that depend on the seed, checked at its end."""
    random, mishap = Random(seed), MISHAPS[seed // 4 % len(MISHAPS)]
    others: list[Level | None] = [None, *[random.choice((None, "easy")) for _ in range(seed % 4)]]
    random.shuffle(others)
    game = Simulation(seed, [None, *others], noise=0.3)
    if mishap == "two devices":
        game.second_device()
    elif mishap != "none":
        game.settle()
        game.play(random.randrange(150 * len(others)))
        (game.leave if mishap == "leaving" else game.vanish)(random.choice(game.phones))
    assert game.play(), f"game {seed} did not end"
    check(game, exact=mishap == "none")
    return game


def check(game: Simulation, exact: bool) -> None:
    """`exact`: no decision was overtaken, by another device's or by a new deal."""
    sessions = {record.session(phone.device.history) for phone in game.phones}
    assert len({phone.device.stage for phone in game.phones}) == len(sessions) == 1
    session = sessions.pop()
    assert session
    assert records.read(records.write(session)) == session  # which plays it by the local rules
    assert session.game.over
    for phone in game.phones:
        assert phone.table.snapshot().scores == session.game.scores()
    if exact:
        assert Counter(game.decided) == Counter(_decisions(session.game))


def _decisions(game: Game) -> list[tuple[View, Decision]]:
    """What each seat saw and did, in the same game played on one device."""
    made: list[tuple[View, Decision]] = []
    for number, played in enumerate(game.rounds):
        local = game.through(number).with_round(Round.start(played.dealt, played.first))
        for seat, flip in enumerate(played.flips):
            made.append((local.view(seat), bool(flip)))
            local = local.orient(seat, bool(flip))
        for event in played.log:
            made.append((local.view(event.seat), event.move))
            local = local.play(event.move)
    return made


if __name__ == "__main__":
    games = int(sys.argv[1])
    moves = sum(
        len(play.log)
        for seed in range(games)
        for play in simulate(seed).phones[0].device.stage.done
    )
    print(f"{games} games and {moves} moves: every device agreed with a local game.")
