"""The real `Cipher` and `Socket`, over static/online/."""

import json
from collections.abc import Awaitable, Callable

from pyscript.ffi import create_proxy

from scout.online.messages import Message
from web.platform.dom import Js, site
from web.platform.online.network import Answer, Cipher, Filter


class NostrCipher:
    def __init__(self, key: str, table_key: str) -> None:
        self.js: Js = site.scripts.online.Keys.new(key, table_key)

    def sign(self, template: dict[str, object], text: str) -> str:
        return str(self.js.sign(json.dumps(template), text))

    def read(self, content: str) -> str:
        return str(self.js.read(content))

    def seal(self, recipient: str, text: str) -> str:
        return str(self.js.seal(recipient, text))

    def unseal(self, sender: str, sealed: str) -> str:
        return str(self.js.unseal(sender, sealed))

    def forget(self) -> None:
        self.js.forget()


class NostrSocket:
    def __init__(self, url: str) -> None:
        self._js: Js = site.scripts.online.Socket.new(url)

    async def opened(self) -> bool:
        return bool(await self._js.opened)

    async def lost(self) -> None:
        await self._js.lost

    def close(self) -> None:
        self._js.close()

    def publish(self, event: str) -> Awaitable[str]:
        refusal: Awaitable[str] = self._js.publish(event)
        return refusal

    async def ask(
        self, cipher: Cipher, filters: list[Filter], listener: Callable[[Answer], None] | None
    ) -> Answer:
        keys = _keys(cipher)
        heard = create_proxy(lambda events: listener(_sifted(keys, events))) if listener else None
        return _sifted(keys, await self._js.ask(keys, json.dumps(filters), heard))

    def hush(self, cipher: Cipher) -> None:
        self._js.hush(_keys(cipher))


def _keys(cipher: Cipher) -> Js:
    assert isinstance(cipher, NostrCipher)
    return cipher.js


def _sifted(keys: Js, events: Js) -> Answer:
    times, messages = json.loads(keys.sift(events))
    return Answer(
        {str(event): time for event, time in times},
        [(kind, Message(*message)) for kind, *message in messages],
    )
