"""Online games at the moments that the tests need."""

from scout.online import statements
from scout.online.statements import Kind
from scout.table.snapshot import Phase
from tools.harness.phone import TOY_OPRF
from tools.harness.simulated_table import SimulatedTable


def lobby(*seats, seed=1, oprf=TOY_OPRF):
    return SimulatedTable(seed, oprf=oprf).seat(list(seats or (None, None, None)))


def dealt(*seats, **options):
    game = lobby(*seats, **options).start()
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


def phases(game):
    return [phone.table.snapshot().phase for phone in game.phones]


def mover(game):
    return next((p for p in game.phones if p.table.snapshot().phase is Phase.TURN), None)


def at_turn(*seats, moves=0, **options):
    game = dealt(*seats, **options)
    return play_until(game, lambda: mover(game) and len(log(game)) >= moves)


def log(game):
    return game.phones[0].table.snapshot().view.log


def hand(phone):
    return phone.table.snapshot().view.hand


def message(keys, *said):
    """Whatever a modified page might send."""
    return keys.sign(statements.write(said))


def tell(game, *messages):
    for phone in game.phones:
        phone.receive(list(messages))
    game.settle()


def unmoved_by(game, *messages):
    before = [phone.table.snapshot() for phone in game.phones]
    tell(game, *messages)
    return before == [phone.table.snapshot() for phone in game.phones]


def play(phone, *acts):
    for act in acts:
        phone.table.send(phone.table.snapshot().command(act))


def go_away(game, phone, quietly=False):
    if not quietly:
        phone.visit.show(False, False)
    game.settle()
    game.phones.remove(phone)
    return phone


def come_back(game, phone):
    game.phones.append(phone)
    phone.restart()
    game.settle()
    game.wait(6)
    game.settle()


def replace(game, *voters):
    """Once the time is up at a live table."""
    game.wait(92)
    for phone in voters or game.phones:
        phone.choose.replace()
    game.settle()
    game.wait(6)
    game.settle()


def everything_said(game, kind):
    lines = {x for p in game.phones for each in p.stored for x in each.text.split("\n")[1:]}
    return [said for said in map(statements.parse, sorted(lines)) if said.kind is Kind(kind)]
