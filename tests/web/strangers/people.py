"""What strangers do, and what a forger does."""

import asyncio
import json
from random import Random

from scout.online import invitation
from scout.online.digest import digest
from scout.online.strangers import NAMES
from scout.strangers import notices
from scout.strangers.notices import Announcement, Offer, Posting
from tests.web.online.network import Cipher
from tests.web.online.people import leave
from tests.web.online.relay import true_time
from web.online.relays.events import SIGNAL, STORED
from web.saves import tables
from web.strangers.line import TAG

NOBODY = "Nobody is free"


def seats(tab):
    return [seat for seat in tables.seats(tab.page.context.saves.storage) if seat.listed]


def table(tab):
    """The one that is on the screen."""
    return tab.online.held(tab.page.go.screen.place().key)


def watch_link(tab):
    return "#table=" + invitation.pack(table(tab).invitation)


def together(one, other):
    return one.phase == other.phase == "orient" and table(one).id == table(other).id


def say(tab, *said):
    """As a modified page might: signed and sent, whatever its own rules make of it."""
    followed = table(tab)
    text = "\n".join(["SCOUT table 2", *map(str, said)])
    event = followed._channel.sign(text).event
    tab._run(lambda: post(tab.internet.relays.values(), json.loads(event)))


def part(*tabs):
    for tab in tabs:
        leave(tab)
    tab.wait(1)


class Forger:
    """Hears nothing of what relays answer."""

    def tell(self, *_frame):
        pass


def post(relays, event):
    for relay in relays:
        relay.hear(Forger(), ["EVENT", event])


def false_offer(number):
    return Offer(digest(number, size=32), Random(number).choice(NAMES), digest(number), digest(0))


def false_table(number, pace, ago=0):
    call = Announcement(True, digest(number, size=4), ()) if pace == "live" else None
    time = int(true_time() - ago)
    template = {
        "kind": SIGNAL if call else STORED,
        "created_at": time,
        "tags": [["t", TAG], ["expiration", str(time + 10**6)]],
        "content": notices.write(Posting(call, false_offer(number))),
    }
    return json.loads(Cipher(str(number)).sign_as_is(template))


def blink(tab, clock):
    """A few turns of the event loop, so that a test can step in between two messages."""
    clock.elapsed += 0.005
    tab.loop.run_until_complete(asyncio.sleep(0))
