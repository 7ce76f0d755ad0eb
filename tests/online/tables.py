"""Online games at the moments that the tests need."""

from scout.online import statements
from scout.table.snapshot import Phase
from tools.harness.simulation import Simulation


def dealt(*seats, seed=1):
    game = Simulation(seed, list(seats or (None, None, None)))
    game.settle()
    return game


def play_until(game, reached):
    """One decision at a time, each heard by everyone."""
    for _ in range(2000):
        if reached():
            return game
        assert any(game.act(phone) for phone in game.phones), "nobody can do anything"
        game.settle()
    raise AssertionError("the game never got there")


def mover(game):
    return next((p for p in game.phones if p.table.snapshot().phase is Phase.TURN), None)


def at_turn(*seats, seed=1, moves=0):
    game = dealt(*seats, seed=seed)
    return play_until(game, lambda: mover(game) and len(log(game)) >= moves)


def log(game):
    return game.phones[0].table.snapshot().view.log


def message(keys, *said):
    """Whatever a modified page might send."""
    return keys.sign(statements.write([str(each) for each in said]))


def unmoved_by(game, *messages):
    before = [phone.table.snapshot() for phone in game.phones]
    for phone in game.phones:
        phone.receive(list(messages))
    game.settle()
    return before == [phone.table.snapshot() for phone in game.phones]


def play(phone, *acts):
    for act in acts:
        phone.table.send(phone.table.snapshot().command(act))
