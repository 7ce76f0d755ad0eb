"""The real `Browser`: PyScript binds the document's events to a `Listener`, and draws."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from web.platform import announcer, room, sound
from web.platform.browser import BrowserError, Frame, Listener, Sound
from web.platform.dom import Js, data, find, page, refusals, root, site
from web.platform.focus import Focus
from web.platform.history import TabHistory
from web.platform.keys import Keyboard, button_for
from web.platform.local_storage import PrefixedStorage
from web.platform.repeats import RepeatGuard
from web.platform.taps import Taps, fields

if TYPE_CHECKING:
    from web.platform.online.network import Network

REHEARSE_AFTER = 0.1  # seconds: the screen is up by then, and nobody has read it yet


class Window:
    def __init__(self) -> None:
        self.storage = PrefixedStorage()
        self.address: str = window.location.origin + window.location.pathname
        self.version = data(root, "version")
        self.preferred_language: str = site.browserLanguage
        self.can_share = hasattr(window.navigator, "share")
        self.history = TabHistory()
        self._focus, self._taps, self._speaker = Focus(), Taps(), sound.Speaker()
        self._guard = RepeatGuard(button_for)
        self._on_root: dict[str, str] = {}

    def first_language(self) -> tuple[str, bytes | None]:
        return root.lang, site.initialCatalog.to_bytes() if site.initialCatalog else None

    def held_actions(self) -> list[tuple[str, str]]:
        """What was done to the first screen while Python was loading: see static/boot/boot.js."""
        form = find("#setup")
        marks = {"data-touched": data(form, "change"), "data-submitted": "start"}
        return [(name, fields(form)) for mark, name in marks.items() if form.hasAttribute(mark)]

    def listen(self, listener: Listener) -> None:
        self._focus.listen()
        self._speaker.listen()
        self._guard.listen()
        self._taps.listen(listener, self._guard)
        self.history.listen(listener)
        Keyboard(listener).listen()
        room.listen(listener)
        site.watch(
            create_proxy(lambda news: listener.update_arrived() if news == "update" else None)
        )
        self.storage.listen(listener)

    def draw(self, frame: Frame) -> None:
        was = self._on_root
        self._on_root = {
            "lang": frame.language,
            "dir": frame.direction,
            "data-phase": frame.phase,
            "data-moment": frame.moment,
            "data-theme": frame.theme,
            "data-shortcuts": str(frame.shortcuts).lower(),
        }
        changed = {name: value for name, value in self._on_root.items() if was.get(name) != value}
        if was and "data-phase" in changed:
            window.scrollTo(0, 0)
        with self._guard.redrawing():
            with self._focus.kept():
                page.draw(frame.html, to_js(changed))
            self._taps.keep_clear(frame.moment)
        self.history.follow(frame.depth, frame.trail)
        if "data-phase" in changed:
            asyncio.get_event_loop().call_later(REHEARSE_AFTER, _rehearse, frame)

    def announce(self, text: str) -> None:
        announcer.announce(text)

    def sound(self, name: Sound) -> None:
        self._speaker.play(name)

    def vibrate(self) -> None:
        sound.vibrate()

    def download(self, name: str, text: str) -> None:
        file = window.Blob.new(to_js([text]), to_js({"type": "text/plain"}))
        link = document.createElement("a")
        link.href, link.download = window.URL.createObjectURL(file), name
        link.click()
        asyncio.get_event_loop().call_later(60, window.URL.revokeObjectURL, link.href)

    def keep_storage(self) -> None:
        with suppress(AttributeError):  # there is none over plain HTTP
            window.navigator.storage.persist().catch(lambda _refusal: None)

    def apply_update(self) -> None:
        site.applyUpdate()

    def today(self) -> str:
        now = window.Date.new()  # Python's own clock does not know the player's time zone
        return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"

    def copy(self, text: str) -> Awaitable[None]:
        return _begun(lambda: window.navigator.clipboard.writeText(text))

    def share(self, text: str) -> Awaitable[None]:
        # That error is how a browser says that the player has closed the share sheet.
        return _begun(lambda: window.navigator.share(to_js({"text": text})), harmless="AbortError")

    @cached_property
    def network(self) -> "Network":
        from web.platform.online.window import WindowNetwork

        return WindowNetwork()

    async def think(self, line: str) -> str:
        with refusals():
            return str(await site.think(line))

    async def load(self, feature: str) -> None:
        with refusals():
            await site.load(feature)

    async def catalog(self, language: str) -> bytes | None:
        with refusals():
            catalog = await site.catalog(language)
        return bytes(catalog.to_bytes()) if catalog else None


def _rehearse(frame: Frame) -> None:
    if html := frame.ahead():
        page.rehearse(html)


def _begun(begin: Callable[[], Js], harmless: str | None = None) -> Awaitable[None]:
    """Makes the call now. Whoever awaits the result hears of any refusal but a `harmless` one."""
    promise = None
    with suppress(AttributeError):  # over plain HTTP, the browser has no such thing
        promise = begin()

    async def outcome() -> None:
        if promise is None:
            raise BrowserError("not available")
        with refusals():
            try:
                await promise
            except JsException as error:
                if error.name != harmless:
                    raise

    return asyncio.ensure_future(outcome())
