"""This site's share of localStorage: all of an owner's projects on GitHub Pages have one."""

from contextlib import suppress

from pyscript import window

from web.platform.browser import BrowserError, Listener
from web.platform.dom import Js, refusals, site, when

PREFIX: str = site.prefix
_APART = "\0"


class PrefixedStorage:
    def listen(self, listener: Listener) -> None:
        left: dict[str, str] = {}

        @when("storage", window)
        def stored(event: Js) -> None:
            if event.key and event.key.startswith(PREFIX):
                listener.stored(event.key.removeprefix(PREFIX))

        # A page in the back-forward cache hears nothing of what is stored meanwhile.
        @when("pagehide", window)
        def hidden(event: Js) -> None:
            nonlocal left
            with suppress(BrowserError):
                left = self.items("") if event.persisted else {}

        @when("pageshow", window)
        def shown(event: Js) -> None:
            with suppress(BrowserError):
                found = self.items("") if event.persisted else {}
                for key in sorted({key for key, _ in found.items() ^ left.items()}):
                    listener.stored(key)

    def get(self, key: str) -> str | None:
        with refusals():
            value = window.localStorage.getItem(PREFIX + key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        with refusals():
            window.localStorage.setItem(PREFIX + key, value)

    def remove(self, key: str) -> None:
        with refusals():
            window.localStorage.removeItem(PREFIX + key)

    def keys(self, prefix: str) -> list[str]:
        with refusals():
            # As one string, since each crossing from JavaScript costs more than its length.
            every = window.Object.keys(window.localStorage).join(_APART).split(_APART)
        return [key[len(PREFIX) :] for key in every if key.startswith(PREFIX + prefix)]

    def items(self, prefix: str) -> dict[str, str]:
        with refusals():
            read = window.localStorage.getItem
            return {key: read(PREFIX + key) or "" for key in self.keys(prefix)}
