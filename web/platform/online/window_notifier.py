"""The real `Notifier`."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress

from pyscript import window
from pyscript.ffi import create_proxy, to_js

from web.platform.browser import BrowserError
from web.platform.dom import Js, find, refusals, site
from web.platform.online.notifier import Permission, Subscription

SERVER_SECONDS = 15
WORKER_SECONDS = 60  # on a first visit, it has the whole site to download


class WindowNotifier:
    def __init__(self) -> None:
        self.server: str = find("meta[name=ntfy]").content
        self._tasks: set[asyncio.Future[None]] = set()
        self._pushes = window.BroadcastChannel.new(f"{site.prefix}pushes")

    @property
    def permission(self) -> Permission:
        return window.Notification.permission if hasattr(window, "Notification") else "denied"

    @property
    def needs_home_screen(self) -> bool:
        agent = window.navigator
        # An iPad says that it is a Mac.
        apple = re.search("iPhone|iPad|Macintosh", agent.userAgent) and agent.maxTouchPoints
        return bool(apple) and not getattr(agent, "standalone", False)

    def ask_permission(self) -> Awaitable[object]:
        asked: Awaitable[object] = window.Notification.requestPermission()
        return asked

    def show(self, tag: str, title: str, body: str, link: str) -> None:
        async def show() -> None:
            options = to_js({"body": body, "tag": tag, "data": link, "icon": "icons/icon-192.png"})
            if worker := await _registration():  # phones allow no other kind
                await worker.showNotification(title, options)
            else:
                window.Notification.new(title, options)

        self._try(show)

    def withdraw(self, tag: str) -> None:
        async def withdraw() -> None:
            if worker := await _registration():
                for shown in await worker.getNotifications(to_js({"tag": tag})):
                    shown.close()

        if self.permission == "granted":
            self._try(withdraw)

    def request(self, method: str, path: str, body: str = "") -> Awaitable[tuple[int, str]]:
        async def answer(fetching: Js) -> tuple[int, str]:
            with suppress(BrowserError, TimeoutError), refusals():
                async with asyncio.timeout(SERVER_SECONDS):
                    response = await fetching
                    return int(response.status), str(await response.text())
            return 0, ""

        options = {"method": method, "keepalive": True, "referrerPolicy": "no-referrer"}
        options |= {"body": body} if body else {}
        return answer(window.fetch(self.server + path, to_js(options)))

    async def subscribe(self, server_key: str) -> Subscription:
        options = to_js({"userVisibleOnly": True, "applicationServerKey": server_key})
        with suppress(TimeoutError), refusals():
            async with asyncio.timeout(WORKER_SECONDS):
                if manager := getattr(await _ready(), "pushManager", None):
                    return _read(await manager.subscribe(options))
        raise BrowserError("no push service")

    async def subscription(self) -> Subscription | None:
        found = await _subscription()
        return _read(found) if found else None

    async def unsubscribe(self) -> None:
        with suppress(BrowserError), refusals():
            if found := await _subscription():
                await found.unsubscribe()

    def teach(self, phrasebook: str) -> None:
        async def teach() -> None:
            if worker := await _ready():
                worker.active.postMessage(to_js({"phrasebook": phrasebook}))

        self._try(teach)

    def on_push(self, callback: Callable[[str], None]) -> None:
        self._pushes.addEventListener("message", create_proxy(lambda event: callback(event.data)))

    def _try(self, work: Callable[[], Awaitable[None]]) -> None:
        async def quietly() -> None:
            with suppress(BrowserError), refusals():
                await work()

        self._tasks.add(task := asyncio.ensure_future(quietly()))
        task.add_done_callback(self._tasks.discard)


def _read(subscription: Js) -> Subscription:
    found = json.loads(window.JSON.stringify(subscription))
    return Subscription(found["endpoint"], found["keys"]["auth"], found["keys"]["p256dh"])


async def _subscription() -> Js:
    with suppress(BrowserError), refusals():
        manager = getattr(await _registration(), "pushManager", None)
        return manager and await manager.getSubscription()
    return None


async def _registration() -> Js:
    workers = getattr(window.navigator, "serviceWorker", None)
    return workers and await workers.getRegistration()


async def _ready() -> Js:
    workers = getattr(window.navigator, "serviceWorker", None)
    return workers and await workers.ready
