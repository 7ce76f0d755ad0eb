"""The real `Cipher`, over static/online/, and the real `WebSocket`."""

import asyncio
import json
from collections.abc import Callable

from pyscript import window
from pyscript.ffi import create_proxy

from web.platform.browser import BrowserError
from web.platform.dom import Js, refusals, site

_OPEN = 1


class NostrCipher:
    def __init__(self, key: str, cipher_key: str) -> None:
        self._js: Js = site.scripts.online.Keys.new(key, cipher_key)

    def sign(self, template: dict[str, object], text: str) -> str:
        return str(self._js.sign(json.dumps(template), text))

    def sign_as_is(self, template: dict[str, object]) -> str:
        return str(self._js.signAsIs(json.dumps(template)))

    def verify(self, event: str) -> bool:
        return bool(self._js.verify(event))

    def read(self, content: str) -> str:
        return str(self._js.read(content))

    def seal(self, recipient: str, text: str) -> str:
        return str(self._js.seal(recipient, text))

    def unseal(self, sender: str, sealed: str) -> str:
        return str(self._js.unseal(sender, sealed))


class WindowWebSocket:
    def __init__(
        self,
        url: str,
        opened: Callable[[], None],
        received: Callable[[str], None],
        lost: Callable[[], None],
    ) -> None:
        self._handlers: dict[str, Js] = {}
        try:
            with refusals():
                self._js: Js = window.WebSocket.new(url)
        except BrowserError:  # such as ws: from a page on https:
            lost()
            return
        self._handlers = {
            "onopen": create_proxy(lambda _event: opened()),
            "onmessage": create_proxy(lambda event: received(str(event.data))),
            "onclose": create_proxy(lambda _event: lost()),
        }
        for name, handler in self._handlers.items():
            setattr(self._js, name, handler)

    def send(self, text: str) -> None:
        if self._handlers and self._js.readyState == _OPEN:
            self._js.send(text)

    def close(self) -> None:
        handlers, self._handlers = self._handlers, {}
        for name, handler in handlers.items():
            setattr(self._js, name, None)
            asyncio.get_event_loop().call_soon(handler.destroy)  # it may be running now
        if handlers:
            self._js.close()
