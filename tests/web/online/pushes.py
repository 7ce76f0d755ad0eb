"""A stand-in for each browser's notifications, and for the way to it from an ntfy server."""

import asyncio
import json
from contextvars import copy_context
from typing import NamedTuple

from tools.harness.ntfy import Ntfy
from web.platform.browser import BrowserError
from web.platform.online.notifier import Subscription


class Shown(NamedTuple):
    title: str
    body: str
    link: str = ""


class Pushes:
    """The site has no server until a test gives it one."""

    def __init__(self):
        self.server, self.up, self.delivers = "", True, True
        self.ntfy = Ntfy("http://127.0.0.1:7003", self._push)
        self._browsers = {}  # by storage

    def browser(self, storage):
        return self._browsers.setdefault(storage, Browser(f"192.0.2.{len(self._browsers)}"))

    def _push(self, endpoint, payload):
        found = [each for each in self._browsers.values() if each.endpoint == endpoint]
        for browser in found if self.delivers else ():
            browser.pushed(json.loads(payload))
        return bool(found)


class Browser:
    """What outlives a tab."""

    def __init__(self, address):
        self.address, self.service = address, "https://fcm.googleapis.com"
        self.permission, self.answer, self.iphone = "default", "granted", False
        self.endpoint, self.server_key, self.subscriptions = "", "", 0
        self.phrasebook, self.shown, self.calls, self.listeners = {}, {}, [], []

    def pushed(self, payload):
        """As the service worker does."""
        message = payload.get("message", {})
        about = self.phrasebook["topics"].get(message.get("topic"), {})
        title = self.phrasebook["titles"].get(message.get("message"), "SCOUT")
        tag = about.get("tag", "scout")
        self.shown[tag] = Shown(title, about.get("body", ""), about.get("link", ""))
        self.calls += [title] * (tag != "test")
        for callback, tab in self.listeners:
            asyncio.get_running_loop().call_soon(callback, tag, context=tab)


class Notifier:
    def __init__(self, network, browser):
        self._network, self._pushes, self.browser = network, network.internet.pushes, browser

    server = property(lambda self: self._pushes.server)
    permission = property(lambda self: self.browser.permission)
    needs_home_screen = property(lambda self: self.browser.iphone)

    def ask_permission(self):
        self.browser.permission = self.browser.answer
        return asyncio.ensure_future(asyncio.sleep(0))

    def show(self, tag, title, body, link):
        self.browser.shown[tag] = Shown(title, body, link)

    def withdraw(self, tag):
        self.browser.shown.pop(tag, None)

    def request(self, method, path, body=""):
        answer = asyncio.get_running_loop().create_future()
        if self._pushes.up and self._network.online:
            status, said = self._pushes.ntfy.answer(method, path, body, self.browser.address)
            answer.set_result((status, json.dumps(said)))
        else:
            answer.set_result((0, ""))
        return answer

    async def subscribe(self, server_key):
        browser = self.browser
        if not browser.service or (browser.endpoint and browser.server_key != server_key):
            raise BrowserError("refused")
        if not browser.endpoint:
            browser.subscriptions += 1
            browser.endpoint = f"{browser.service}/{browser.address}/{browser.subscriptions}"
            browser.server_key = server_key
        return await self.subscription()

    async def subscription(self):
        return Subscription(self.browser.endpoint, "a", "p") if self.browser.endpoint else None

    async def unsubscribe(self):
        self.browser.endpoint = ""

    def teach(self, phrasebook):
        self.browser.phrasebook = json.loads(phrasebook)

    def on_push(self, callback):
        self.browser.listeners.append((callback, copy_context()))
