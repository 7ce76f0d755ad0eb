"""What online tables need from a browser. `window` provides it; tests provide a stand-in."""

from collections.abc import Callable
from typing import Protocol

from web.platform.online.notifier import Notifier


class Cipher(Protocol):
    """A private key, with a channel's. What cannot be decrypted gives ""."""

    def sign(self, template: dict[str, object], text: str) -> str:
        """An event with these fields, whose content is `text`, encrypted to the channel."""

    def sign_as_is(self, template: dict[str, object]) -> str: ...
    def verify(self, event: str) -> bool: ...
    def read(self, content: str) -> str: ...
    def seal(self, recipient: str, text: str) -> str: ...
    def unseal(self, sender: str, sealed: str) -> str: ...


class WebSocket(Protocol):
    def send(self, text: str) -> None:
        """At once. Nothing happens unless it is open."""

    def close(self) -> None:
        """No callback follows."""


class Network(Protocol):
    @property
    def relays(self) -> list[str]: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def notifier(self) -> Notifier: ...
    def connect(
        self,
        url: str,
        opened: Callable[[], None],
        received: Callable[[str], None],
        lost: Callable[[], None],
    ) -> WebSocket: ...
    async def site_time(self) -> float | None:
        """The time by the server that the page came from, if it answers."""

    def on_return(self, callback: Callable[[bool], None]) -> None:
        """When the page or its network is back. True if sockets may have died unnoticed."""

    def on_visibility(self, callback: Callable[[bool], None]) -> None:
        """True when the page is shown; False when it is hidden or closed."""

    def keep_awake(self, on: bool) -> None:
        """Keep the screen lit, where the browser allows that."""

    def new_key(self) -> str: ...
    def public_key(self, key: str) -> str:
        """Empty if `key` is no private key."""

    def cipher(self, key: str, cipher_key: str) -> Cipher: ...
    async def oprf(self, line: str) -> str:
        """As `scout.online.oprf` asks. Raises `BrowserError` if its worker cannot start."""

    def qr(self, text: str) -> list[list[bool]]: ...
    def call(self, words: str) -> None:
        """If the tab is hidden, say this in its title."""

    def rest(self) -> None:
        """Take back what `call` has said."""
