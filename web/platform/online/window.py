"""The real `Network`."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress

from pyscript import document, window
from pyscript.ffi import to_js

from web.platform.browser import BrowserError
from web.platform.dom import Js, find, refusals, site, when
from web.platform.online.nostr import NostrCipher, WindowWebSocket
from web.platform.online.window_notifier import WindowNotifier

NAP_SECONDS = 15  # hidden for longer, a phone may have lost its sockets without being told
SITE_SECONDS = 3


class WindowNetwork:
    def __init__(self) -> None:
        self.relays: list[str] = find("meta[name=relays]").content.split()
        self.notifier = WindowNotifier()
        self._title: str = document.title
        self._hidden_at = 0.0
        self._wants_awake = False
        self._waking = asyncio.Lock()
        self._wake_lock: Js = None
        self._updates: set[asyncio.Future[None]] = set()
        self.on_visibility(lambda _visible: self._update_wake_lock())  # hiding a page releases it

    @property
    def hidden(self) -> bool:
        return bool(document.hidden)

    def connect(
        self,
        url: str,
        opened: Callable[[], None],
        received: Callable[[str], None],
        lost: Callable[[], None],
    ) -> WindowWebSocket:
        return WindowWebSocket(url, opened, received, lost)

    async def site_time(self) -> float | None:
        with suppress(BrowserError, TimeoutError), refusals():
            async with asyncio.timeout(SITE_SECONDS):
                # The one file that the service worker never answers for.
                answer = await window.fetch("sw.js", to_js({"cache": "no-store"}))
            seconds = float(window.Date.parse(answer.headers.get("date") or "")) / 1000
            return seconds if seconds > 0 else None
        return None

    def on_return(self, callback: Callable[[bool], None]) -> None:
        for change in ("online", "offline"):
            when(change, window)(lambda: callback(True))

        @when("visibilitychange", document)
        def shown_or_hidden() -> None:
            if self.hidden:
                self._hidden_at = time.time()
            else:
                self.rest()
                callback(time.time() - self._hidden_at > NAP_SECONDS)

    def on_visibility(self, callback: Callable[[bool], None]) -> None:
        when("visibilitychange", document)(lambda: callback(not self.hidden))
        when("pagehide", window)(lambda: callback(False))

    def keep_awake(self, on: bool) -> None:
        if on != self._wants_awake:
            self._wants_awake = on
            self._update_wake_lock()

    def new_key(self) -> str:
        return str(site.scripts.online.newKey())

    def public_key(self, key: str) -> str:
        return str(site.scripts.online.publicKey(key))

    def cipher(self, key: str, cipher_key: str) -> NostrCipher:
        return NostrCipher(key, cipher_key)

    async def oprf(self, line: str) -> str:
        with refusals():
            return str(await site.scripts.online.oprf(line))

    def qr(self, text: str) -> list[list[bool]]:
        return list(json.loads(window.JSON.stringify(site.scripts.online.qr(text).data)))

    def call(self, words: str) -> None:
        if self.hidden:
            document.title = f"● {words}"

    def rest(self) -> None:
        document.title = self._title

    def _update_wake_lock(self) -> None:
        async def update() -> None:
            async with self._waking:
                with suppress(BrowserError), refusals():
                    if held := self._wake_lock:
                        self._wake_lock = None
                        await held.release()
                    if self._wants_awake and not self.hidden:
                        self._wake_lock = await window.navigator.wakeLock.request("screen")

        if hasattr(window.navigator, "wakeLock"):
            self._updates.add(task := asyncio.ensure_future(update()))
            task.add_done_callback(self._updates.discard)
