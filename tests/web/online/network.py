"""A stand-in for the relays, and for the JavaScript that reaches them."""

import asyncio
import json
import random
from contextvars import copy_context

from scout.online.digest import digest
from scout.online.messages import Message
from tools.harness.phone import ToyKeys
from web.online.relays.channel import STORED
from web.platform.online.network import Answer


class Relay:
    def __init__(self):
        self.events, self.sockets = {}, []
        self.up, self.stores, self.most = True, True, 500
        self.refusal = ""  # what it says to every event
        self.offered = 0

    def stop(self):
        self.up = False
        for socket in list(self.sockets):
            socket.close()


class Internet:
    def __init__(self):
        self.relays = {"one": Relay(), "two": Relay()}

    @property
    def traffic(self):
        return sum(relay.offered for relay in self.relays.values())


class Network:
    def __init__(self, internet):
        self.internet, self.relays = internet, list(internet.relays)
        self.online, self.hidden = True, False
        self.permission, self.title, self.notifications = "default", "", []
        self.awake, self._watching = False, []

    def socket(self, url):
        return Socket(self, self.internet.relays[url])

    def on_return(self, callback):
        self.returned = callback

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

    def cipher(self, key, table_key):
        return Cipher(key)

    def qr(self, text):
        return [[True, False], [False, True]]

    def ask_permission(self):
        self.permission = "granted"
        return asyncio.ensure_future(asyncio.sleep(0))

    def call(self, words, notify):
        if self.hidden:
            self.title = words
            self.notifications += [words] * notify

    def rest(self):
        self.title = ""


class Cipher(ToyKeys):
    count = 0  # so that events have different times, in the order in which they were made

    def sign(self, template, text):
        Cipher.count += 1
        fields = {
            "pubkey": self.public,
            "content": text,
            "created_at": template["created_at"] + Cipher.count,
        }
        return json.dumps(template | fields | {"id": digest(fields)})

    def read(self, content):
        return content

    def forget(self):
        pass


class Socket:
    def __init__(self, network, relay):
        self._network, self._relay = network, relay
        self._lost, self.listeners = asyncio.Event(), {}

    async def opened(self):
        if self._relay.up and self._network.online:
            self._relay.sockets.append(self)
        return self in self._relay.sockets

    async def lost(self):
        await self._lost.wait()

    def close(self):
        self._lost.set()
        if self in self._relay.sockets:
            self._relay.sockets.remove(self)

    def publish(self, text):
        relay, event = self._relay, json.loads(text)
        relay.offered += 1
        if not relay.refusal:
            if relay.stores and event["kind"] == STORED:
                relay.events[event["id"]] = event
            listeners = [each for s in relay.sockets for each in s.listeners.values()]
            for filters, listener, tab in listeners:
                if any(_matches(event, each) for each in filters):
                    asyncio.get_running_loop().call_soon(listener, _answer([event]), context=tab)
        return asyncio.ensure_future(asyncio.sleep(0, relay.refusal))

    async def ask(self, cipher, filters, listener):
        if listener:
            self.listeners[cipher] = filters, listener, copy_context()
        newest = sorted(self._relay.events.values(), key=lambda event: -event["created_at"])
        found = [[event for event in newest if _matches(event, each)] for each in filters]
        return _answer([event for events in found for event in events[: self._relay.most]])

    def hush(self, cipher):
        self.listeners.pop(cipher, None)


def _matches(event, wanted):
    given = {"ids": event["id"], "authors": event["pubkey"], "#t": event["tags"][0][1]}
    early = event["created_at"] <= wanted.get("until", event["created_at"])
    return early and all(value in wanted.get(name, [value]) for name, value in given.items())


def _answer(events):
    messages = [(e["kind"], Message(e["pubkey"], e["content"], json.dumps(e))) for e in events]
    return Answer({event["id"]: event["created_at"] for event in events}, messages)
