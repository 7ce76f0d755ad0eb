"""The real browser behind `web.host.Host`. The only module that imports js, pyodide or pyscript."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from js import scout
from pyodide.ffi import JsException
from pyscript.ffi import create_proxy

from web.host import Frame, HostError, Sound

_dom, _site = scout.dom, scout.site


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise HostError(error.message) from error


class LocalStorage:
    def __init__(self) -> None:
        self._store = _dom.storage(_site.prefix)

    def get(self, key: str) -> str | None:
        with _refusals():
            value: str | None = self._store.get(key)
        return value

    def set(self, key: str, value: str) -> None:
        with _refusals():
            self._store.set(key, value)

    def remove(self, key: str) -> None:
        with _refusals():
            self._store.remove(key)

    def items(self, prefix: str) -> dict[str, str]:
        with _refusals():
            return dict(self._store.items(prefix).to_py())


class Browser:
    def __init__(self) -> None:
        self.storage = LocalStorage()
        self.address: str = _dom.address()
        self.preferred_language: str = _site.browserLanguage

    def first_language(self) -> tuple[str, bytes | None]:
        catalog = _site.initialCatalog
        return _dom.language(), catalog.to_bytes() if catalog else None

    def listen(self, act: Callable[[str, str], None]) -> list[tuple[str, str]]:
        """Send every action to `act` from now on. Returns those that are already due."""
        send = create_proxy(act)
        _site.watch(create_proxy(lambda news: act("site", news)))
        return [(action, value) for action, value in json.loads(_dom.listen(send, _site.prefix))]

    def draw(self, frame: Frame) -> None:
        _dom.draw(*frame)

    def announce(self, text: str) -> None:
        _dom.announce(text)

    def sound(self, name: Sound) -> None:
        _dom.sound(name)

    def vibrate(self) -> None:
        _dom.vibrate()

    def download(self, name: str, text: str) -> None:
        _dom.download(name, text)

    def keep_storage(self) -> None:
        _dom.keepStorage()

    def apply_update(self) -> None:
        _site.applyUpdate()

    def today(self) -> str:
        return str(_dom.today())

    async def copy(self, text: str) -> None:
        with _refusals():
            await _dom.copy(text)

    async def think(self, line: str) -> str:
        with _refusals():
            return str(await _site.think(line))

    async def catalog(self, language: str) -> bytes | None:
        with _refusals():
            catalog = await _site.catalog(language)
        return bytes(catalog.to_bytes()) if catalog else None
