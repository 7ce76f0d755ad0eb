"""A stand-in for the relays, and for the JavaScript that reaches them."""

import asyncio
import json
import random
from collections import defaultdict

from scout.online.mailbag import Letter
from tools.harness.simulation import ToyKeys
from web.platform.online.post import Status


class Network:
    def __init__(self):
        self.stored = defaultdict(dict)  # by tag, each letter once
        self.channels = []

    def stir(self):
        for channel in self.channels:
            asyncio.get_running_loop().call_soon(channel.sync)


class Post:
    def __init__(self, network):
        self.network, self.online, self.hidden = network, True, False
        self.permission, self.title, self.notifications = "default", "", []

    def new_key(self):
        return f"{random.getrandbits(256):064x}"

    def public_key(self, key):
        return ToyKeys(key).public if key.strip("0") else ""

    def channel(self, invitation, key, lifetime):
        return Channel(self, invitation.tag, key)

    def reconnect(self):
        self.network.stir()

    def hang_up(self):
        """The page has gone."""
        for channel in [each for each in self.network.channels if each.post is self]:
            channel.reader.close()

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


class Channel(ToyKeys):
    def __init__(self, post, tag, key):
        super().__init__(key)
        self.post, self.network, self.tag = post, post.network, tag
        self._kept, self._seen, self._status = {}, set(), None

    def sign(self, text):
        return Letter(self.public, text, json.dumps([self.public, text]))

    def reread(self, event):
        return Letter(*json.loads(event), event)

    def open(self, reader):
        self.reader = reader
        self.network.channels.append(self)
        self.network.stir()

    def close(self):
        if self in self.network.channels:
            self.network.channels.remove(self)

    def keep(self, letter):
        self._kept[letter] = self._status = None
        self.network.stir()

    def drop(self, letter):
        self._kept.pop(letter, None)

    def restrict(self, authors):
        pass

    def flash(self, text):
        for other in self.network.channels:
            if other.tag == self.tag and other is not self:
                other.reader.flashed(self.sign(text))

    def sync(self):
        stored, online = self.network.stored[self.tag], self.post.online
        if self not in self.network.channels:
            return
        if online and self._kept.keys() - stored.keys():
            stored.update(self._kept)
            self.network.stir()
        if online and (news := [each for each in stored if each not in self._seen]):
            self._seen.update(news)
            self.reader.delivered(news)
        status = Status(online, True, self._kept.keys() <= stored.keys())
        if status != self._status:
            self._status = status
            self.reader.reported(status)
