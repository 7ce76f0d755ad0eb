"""A stand-in for the browser's network and for its cryptography."""

import asyncio
import json
import random
import time
from contextvars import copy_context

from scout.online.digest import digest
from tests.web.clock import RUNNING_TAB
from tests.web.online.pushes import Notifier, Pushes
from tests.web.online.relay import Relay, true_time
from tools.harness.oprf import toy_answer
from tools.harness.phone import ToyKeys
from web.online.relays.events import SIGNAL


class Internet:
    def __init__(self, names=("one", "two")):
        self.relays = {name: Relay() for name in names}
        self.site_tells_time = True
        self.pushes = Pushes()

    @property
    def traffic(self):
        return sum(relay.frames for relay in self.relays.values())


class Network:
    def __init__(self, internet):
        self.internet, self.relays = internet, list(internet.relays)
        self.online, self.hidden = True, False
        self.title, self._notifier = "", None
        self.cut = False  # nothing gets through, and nobody is told
        self.unreachable = set()  # relays
        self.sockets, self.dials, self.downloaded = [], [], 0
        self.awake, self._watching, self._on_return = False, [], []

    @property
    def notifier(self):
        if not self._notifier:
            storage = RUNNING_TAB.get().storage
            self._notifier = Notifier(self, self.internet.pushes.browser(storage))
        return self._notifier

    def connect(self, url, opened, received, lost):
        self.dials.append(time.monotonic())
        self.sockets = [each for each in self.sockets if each.open]
        self.sockets.append(WebSocket(self, self.internet.relays[url], opened, received, lost))
        return self.sockets[-1]

    async def site_time(self):
        return true_time() if self.online and self.internet.site_tells_time else None

    def on_return(self, callback):
        self._on_return.append(callback)

    def returned(self, afresh):
        for callback in self._on_return:
            callback(afresh)

    def on_visibility(self, callback):
        self._watching.append(callback)

    def show(self, visible):
        """As the browser does when the page is shown, hidden or closed."""
        self.hidden = not visible
        if visible:
            self.rest()
            self.returned(False)
        for callback in self._watching:
            callback(visible)

    def keep_awake(self, on):
        self.awake = on

    def new_key(self):
        return f"{random.getrandbits(256):064x}"

    def public_key(self, key):
        return ToyKeys(key).public if key.strip("0") else ""

    def cipher(self, key, cipher_key):
        return Cipher(key)

    async def oprf(self, line):
        return await toy_answer(line)

    def qr(self, text):
        return [[True, False], [False, True]]

    def call(self, words):
        if self.hidden:
            self.title = words

    def rest(self):
        self.title = ""


class Cipher(ToyKeys):
    """An event's content is its text, and its signature is its id again."""

    def sign(self, template, text):
        # Real encryption makes each event differ, even from one that says the same in that second.
        nonce = [["nonce", f"{random.getrandbits(64)}"]] * (template["kind"] == SIGNAL)
        return self.sign_as_is(template | {"content": text, "tags": template["tags"] + nonce})

    def sign_as_is(self, template):
        fields = template | {"pubkey": self.public}
        return json.dumps(fields | dict.fromkeys(("id", "sig"), _id(fields)))

    def verify(self, event):
        fields = json.loads(event)
        return fields["id"] == fields["sig"] == _id(fields)

    def read(self, content):
        return "" if content.startswith('{"') and '"sig"' in content else content


def _id(fields):
    signed = ("pubkey", "created_at", "kind", "tags", "content")
    return digest(*(fields[name] for name in signed), size=32)


class WebSocket:
    def __init__(self, network, relay, opened, received, lost):
        self._network, self._relay, self._received, self._lost = network, relay, received, lost
        self._tab, self.open, self.subscriptions = copy_context(), True, {}
        self._cut = network.cut
        if not (relay.up and network.online) or relay in network.unreachable:
            self.drop()
        elif not self._cut:
            relay.sockets.append(self)
            self._later(opened)

    def send(self, text):
        if self._works():
            self._relay.hear(self, json.loads(text))

    def close(self):
        self.open = False
        if self in self._relay.sockets:
            self._relay.sockets.remove(self)

    def drop(self):
        self._later(lambda: (self.close(), self._lost()))

    def tell(self, *frame):
        if self._works():
            self._relay.frames += 1
            self._network.downloaded += len(text := json.dumps(frame))
            self._later(lambda: self._received(text))

    def _works(self):
        self._cut |= self._network.cut or not self._network.online  # and it never recovers
        return self.open and not self._cut

    def _later(self, call):
        asyncio.get_running_loop().call_soon(lambda: self.open and call(), context=self._tab)
