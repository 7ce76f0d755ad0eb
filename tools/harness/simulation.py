"""Whole online games in Python, each with a faulty network and a mishap.

`python -m tools.harness.simulation 2000` plays that many, and checks each against a local game.
"""

import sys
from collections import Counter
from collections.abc import Callable
from random import Random

from scout import record as records
from scout.levels import Level
from scout.online import record
from scout.online.check import Finding
from scout.online.status import Role
from scout.rules.game import Game
from scout.rules.moves import Decision
from scout.rules.round import Round
from scout.rules.view import View
from tools.harness.phone import Phone
from tools.harness.simulated_table import SimulatedTable


def nothing(game: SimulatedTable) -> None:
    pass


def second_device(game: SimulatedTable) -> None:
    game.arrive(game.random.choice(game.phones).keys)


def leaving(game: SimulatedTable) -> None:
    phone = _vanish(game)
    phone.choose.leave()
    game.phones[0].receive(phone.stored)


def vanishing(game: SimulatedTable) -> None:
    """Any number of them, each with messages that nobody has had."""
    for _ in range(game.random.randrange(1, len(game.phones))):
        _vanish(game)


def returning(game: SimulatedTable) -> None:
    phone = _vanish(game)
    game.play(game.random.randrange(600))
    game.phones.append(phone)
    phone.restart()


def lost_seat(game: SimulatedTable) -> None:
    _ask_for(game, _vanish(game).device.seat or 0)


def late_friend(game: SimulatedTable) -> None:
    keys = game.phones[0].device.stage.keys
    if "" in keys:
        _ask_for(game, keys.index(""))


MISHAPS: tuple[Callable[[SimulatedTable], None], ...] = (
    nothing, second_device, leaving, vanishing, returning, lost_seat, late_friend,
)  # fmt: skip


def _vanish(game: SimulatedTable) -> Phone:
    return game.phones.pop(game.random.randrange(len(game.phones)))


def _ask_for(game: SimulatedTable, seat: int) -> None:
    others, phone = list(game.phones), game.arrive(game.keys("late"))
    phone.receive(others[0].stored)
    phone.choose.ask_for(seat, "Late")
    for other in others:
        game.play(game.random.randrange(40))
        other.choose.admit(phone.keys.public, seat)


def simulate(seed: int) -> SimulatedTable:
    """One game, of a size and with a mishap that depend on the seed, checked at its end."""
    random, mishap = Random(seed), MISHAPS[seed // 4 % len(MISHAPS)]
    others: list[Level | None] = [None, *[random.choice((None, "easy")) for _ in range(seed % 4)]]
    random.shuffle(others)
    game = SimulatedTable(seed, noise=0.3).seat([None, *others]).start()
    game.phones[1].receive(game.phones[0].stored)
    game.play(int(random.random() ** 2 * 400 * len(others)))
    if not all(phone.device.stage.keys for phone in game.phones):
        game.settle()
    mishap(game)
    game.play(random.randrange(400))
    assert finishes_alone(random.choice(game.phones), seed), f"game {seed} blocks someone alone"
    assert game.play(), f"game {seed} did not end"
    check(game, exact=mishap is nothing)
    return game


def finishes_alone(phone: Phone, seed: int) -> bool:
    """Whether this person could get to a result if nobody else were ever heard from again."""
    if phone.status.role not in (Role.PLAYING, Role.REPLACED):
        return True
    alone = SimulatedTable(seed)
    alone.invitation = phone.invitation
    alone.arrive(phone.keys).receive(phone.stored)
    return alone.play() and record.session(alone.phones[0].device.history) is not None


def check(game: SimulatedTable, exact: bool) -> None:
    """`exact`: no decision was overtaken, by another device's or by a new deal."""
    sessions = {record.session(phone.device.history) for phone in game.phones}
    assert len({phone.device.stage for phone in game.phones}) == len(sessions) == 1
    session = sessions.pop()
    assert session
    assert records.read(records.write(session)) == session  # which plays it by the local rules
    assert session.game.over
    for phone in game.phones:
        findings = {verdict.finding for verdict in phone.status.verdicts}
        assert phone.table.snapshot().scores == session.game.scores()
        assert findings == {Finding.FAIR} if exact else Finding.UNFAIR not in findings
    if exact:
        assert not session.guessed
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
    stages = [simulate(seed).phones[0].device.stage for seed in range(games)]
    moves = sum(len(play.log) for stage in stages for play in stage.done)
    redeals = sum(stage.deals - len(stage.done) for stage in stages)
    print(f"{games} games, {moves} moves and {redeals} rounds dealt again: every device agreed.")
