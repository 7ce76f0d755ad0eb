"""A stand-in for the relays, and for the JavaScript that reaches them."""

import asyncio
import json
import random

from scout.online.digest import digest
from scout.online.messages import Message
from tools.harness.phone import ToyKeys
from web.online.carrier.channel import STORED
from web.platform.online.post import Answer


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


class Network:
    def __init__(self):
        self.relays = {"one": Relay(), "two": Relay()}


class Post:
    def __init__(self, network):
        self.network, self.relays = network, list(network.relays)
        self.online, self.hidden = True, False
        self.permission, self.title, self.notifications = "default", "", []

    def socket(self, url):
        return Socket(self, self.network.relays[url])

    def on_return(self, callback):
        self.returned = callback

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
    def __init__(self, post, relay):
        self._post, self._relay = post, relay
        self._lost, self.listeners = asyncio.Event(), {}

    async def opened(self):
        if self._relay.up and self._post.online:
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
            for filters, listener in [each for s in relay.sockets for each in s.listeners.values()]:
                if any(_matches(event, each) for each in filters):
                    asyncio.get_running_loop().call_soon(listener, _answer([event]))
        return asyncio.ensure_future(asyncio.sleep(0, relay.refusal))

    async def ask(self, cipher, filters, listener):
        if listener:
            self.listeners[cipher] = filters, listener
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
