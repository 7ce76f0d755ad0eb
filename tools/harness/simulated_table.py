"""Phones at one online table, over a network that loses, repeats, delays and reorders."""

from collections import Counter
from random import Random

from scout.levels import Level
from scout.online.clock import SECONDS, Now
from scout.online.digest import digest
from scout.online.invitation import Invitation
from scout.online.messages import Message
from scout.online.oprf import Oprf
from scout.online.status import Role
from scout.rules.moves import Decision, Show
from scout.rules.view import View
from scout.table.bots import Question
from scout.table.commands import Signal
from scout.table.snapshot import Phase
from tools.harness.phone import TOY_OPRF, Phone, ToyKeys, finish


def choose(view: View, flip: bool, random: Random) -> Decision:
    """At random, but mostly the largest show, so that rounds are as long as real ones."""
    if flip:
        return random.random() < 0.5
    legal = view.legal_moves()
    shows = [move for move in legal if isinstance(move, Show)]
    if shows and random.random() < 0.8:
        return max(shows, key=lambda show: show.count)
    return random.choice(legal)


class SimulatedTable:
    def __init__(self, seed: int, noise: float = 0.0, oprf: Oprf = TOY_OPRF) -> None:
        self.random, self.noise, self._oprf, self._seed = Random(seed), noise, oprf, seed
        self.invitation = Invitation(digest(seed, size=16), self.keys("P0").public)
        self.phones: list[Phone] = []
        self.decided: list[tuple[View, Decision]] = []
        self.seconds = 0.0
        self._in_flight: list[tuple[Phone, Message]] = []
        self._posted: Counter[Phone] = Counter()

    def keys(self, name: str) -> ToyKeys:
        return ToyKeys(digest(self._seed, name, size=32))

    def arrive(self, keys: ToyKeys) -> Phone:
        """A new phone, which has heard nothing yet. Its date is up to an hour out."""
        date = 1_800_000_000 + self.random.randrange(-3600, 3600)
        phone = Phone(
            self.invitation, keys, lambda: Now(date + self.seconds, self.seconds), self._oprf
        )
        self.phones.append(phone)
        return phone

    def sit(self, name: str) -> Phone:
        phone = self.arrive(self.keys(name))
        self.settle()
        phone.choose.sit(name)
        self.settle()
        return phone

    def seat(self, seats: list[Level | None]) -> "SimulatedTable":
        """`seats` has None for each person, the creator first."""
        for number, level in enumerate(seats):
            if level:
                self.phones[0].choose.seat_bot(level)
            else:
                self.sit(f"P{number}")
        self.settle()
        return self

    def start(self) -> "SimulatedTable":
        self.phones[0].choose.start()
        return self

    def settle(self) -> None:
        """Everyone gets all that anyone keeps, as from a relay that has been put right."""
        before = None
        while before != (before := [phone.stored for phone in self.phones]):
            for phone in self.phones:
                for other in self.phones:
                    self._catch_up(phone, other)
                while finish(phone.table.deal()):
                    pass
            self._pass_signals()

    def wait(self, seconds: float) -> None:
        """Long enough for whoever is there to say so, in steps that are short while it matters."""
        end = self.seconds + seconds
        while self.seconds < end:
            self.seconds += 2 if end - self.seconds < 200 else end - self.seconds - 100
            for phone in self.phones:
                phone.visit.tick()
            self._pass_signals()

    def act(self, phone: Phone) -> bool:
        """Do whatever is up to this phone, if there is anything."""
        table, status = phone.table, phone.table.status
        if finish(table.work(self._bot)) or table.move_unseen():
            return True
        if status.role is not Role.PLAYING:
            return False
        now = table.snapshot()
        if now.phase is Phase.ROUND_OVER:
            table.send(now.command(Signal.GO_ON))
        elif now.deciding:
            table.send(now.command(self._decide(now.view, now.phase is Phase.ORIENT)))
        elif status.game.no_hand:
            phone.choose.deal_again()
        else:
            return False
        return True

    def step(self) -> None:
        random, phone = self.random, self.random.choice(self.phones)
        self._post()
        if random.random() < self.noise / 100:
            phone.restart()
        elif self._in_flight and random.random() > self.noise:
            phone, message = self._in_flight.pop(random.randrange(len(self._in_flight)))
            if phone in self.phones:
                phone.receive([message])
        elif not self.act(phone) and not self._in_flight and random.random() < 0.2:
            # A connection comes back, and brings what some other device has put back.
            self._catch_up(phone, random.choice(self.phones))

    def play(self, steps: int = 20_000) -> bool:
        """Whether the game ended within that many steps. Those here go on without the rest."""
        for number in range(1, steps):
            if all(phone.device.stage.over for phone in self.phones):
                self.settle()
                while any(self.act(phone) for phone in self.phones):
                    self.settle()
                if all(phone.device.stage.over for phone in self.phones):
                    return True
            self.step()
            if number % 50 == 0:
                self._go_on_without_the_absent()
        return False

    def _go_on_without_the_absent(self) -> None:
        present = {phone.keys.public for phone in self.phones}
        for phone in self.phones:
            status = phone.table.status
            if status.role is Role.REPLACED:
                phone.choose.take_seat_back()
            elif any(status.keys[seat] not in present for seat in status.game.holding_up):
                self.wait(SECONDS[status.game.pace] + 10)
                if all(status.keys[seat] not in present for seat in phone.status.overdue):
                    phone.choose.replace()
                self.wait(6)

    def _catch_up(self, phone: Phone, other: Phone) -> None:
        heard = set(phone.stored)
        if news := [message for message in other.stored if message not in heard]:
            phone.receive(news)

    async def _bot(self, question: Question) -> Decision:
        return self._decide(question.view, question.flip)

    def _decide(self, view: View, flip: bool) -> Decision:
        self.decided.append((view, choose(view, flip, self.random)))
        return self.decided[-1][1]

    def _pass_signals(self) -> None:
        while sender := next((phone for phone in self.phones if phone.signals), None):
            signal = sender.signals.pop(0)
            for phone in self.phones:
                if phone is not sender and self.random.random() >= self.noise / 3:
                    phone.visit.hear(signal)

    def _post(self) -> None:
        for sender in self.phones:
            for message in sender.written[self._posted[sender] :]:
                for phone in self.phones:
                    lost, repeated = (self.random.random() < self.noise for _ in range(2))
                    self._in_flight += [(phone, message)] * (0 if lost else 1 + repeated)
            self._posted[sender] = len(sender.written)
