"""What the owner of several devices does with them."""

import json

from scout.rules.game import Game
from scout.session import Player, Session
from tests.web.online.people import open_table
from tests.web.stand_in import MemoryStorage
from web.saves import ledgers, tables
from web.saves.format import Save, encode


class Owner:
    def __init__(self, visit):
        self.visit = visit

    def device(self, *seeds, stored=None):
        return self.visit(storage=MemoryStorage(dict(map(game, seeds)) | (stored or {})))

    def pair(self, one, other):
        accept(other, offer(one))
        one.wait(40)

    def table(self, tab):
        """A game begun on this device. Returns the friend's tab."""
        tab.act("home")
        open_table(tab)
        friend = self.visit(tab.values("data-invitation")[0])
        friend.act("sit", {"name": "Bob"})
        tab.act("start")
        return friend


def game(seed):
    session = Session(Game.new(2, seed), (Player(""), Player("", "easy")), seed)
    return f"game:{seed:012x}", encode(Save("", session), seed)


def offer(tab):
    tab.follow("#pair")
    return tab.values("data-pairing")[0]


def accept(tab, link):
    tab.follow(link)
    tab.act("confirm")


def unpair(tab):
    tab.follow("#pair")
    tab.act("unpair")
    tab.act("accept")


def storage(tab):
    return tab.page.context.saves.storage


def games(tab):
    return sorted(json.loads(text)["time"] for text in tab.storage.items("game:").values())


def seats(tab):
    return [seat.mark for seat in tables.seats(storage(tab))]


def sit_down(tab):
    tab.act("open-table", tables.seats(storage(tab))[0].id)


def note(tab, *entries):
    tab._run(lambda: ledgers.enter(storage(tab), "seen", dict.fromkeys(entries, 1)))


def noted(tab):
    return set(ledgers.read(storage(tab), "seen"))


def events(internet):
    return [event for relay in internet.relays.values() for event in relay.events.values()]


def forget_everything(internet):
    for relay in internet.relays.values():
        relay.events.clear()
