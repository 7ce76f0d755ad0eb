"""What online tables need from a browser. `window` provides it; tests provide a stand-in."""

from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple, Protocol

from scout.online.messages import Message

Permission = Literal["default", "granted", "denied"]  # to show notifications
Filter = dict[str, object]  # as in NIP-01


class Cipher(Protocol):
    """One seat's key, with its table's. What cannot be decrypted gives ""."""

    def sign(self, template: dict[str, object], text: str) -> str:
        """An event with these fields, whose content is `text`, encrypted to the table."""

    def read(self, content: str) -> str: ...
    def seal(self, recipient: str, text: str) -> str: ...
    def unseal(self, sender: str, sealed: str) -> str: ...
    def forget(self) -> None:
        """Answers will hold again the messages that they have held before."""


class Answer(NamedTuple):
    times: dict[str, object]  # of every event in it, by id, as the relay gives them
    messages: list[tuple[int, Message]]  # those that are new and genuine, each with its kind


class Socket(Protocol):
    """One connection to one relay. Once it is lost, what has been asked is never answered."""

    async def opened(self) -> bool: ...
    async def lost(self) -> None: ...
    def close(self) -> None: ...
    def publish(self, event: str) -> Awaitable[str]:
        """It is sent at once. The result is empty if the relay takes it, or else says why not."""

    async def ask(
        self, cipher: Cipher, filters: list[Filter], listener: Callable[[Answer], None] | None
    ) -> Answer:
        """What is stored. A listener is given all that follows, until `hush`."""

    def hush(self, cipher: Cipher) -> None: ...


class Network(Protocol):
    @property
    def relays(self) -> list[str]: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def permission(self) -> Permission: ...
    def socket(self, url: str) -> Socket: ...
    def on_return(self, callback: Callable[[bool], None]) -> None:
        """When the page or its network is back. True if sockets may have died unnoticed."""

    def on_visibility(self, callback: Callable[[bool], None]) -> None:
        """True when the page is shown; False when it is hidden or closed."""

    def keep_awake(self, on: bool) -> None:
        """Keep the screen lit, where the browser allows that."""

    def new_key(self) -> str: ...
    def public_key(self, key: str) -> str:
        """Empty if `key` is no private key."""

    def cipher(self, key: str, table_key: str) -> Cipher: ...
    def qr(self, text: str) -> list[list[bool]]: ...
    def ask_permission(self) -> Awaitable[object]: ...
    def call(self, words: str, notify: bool) -> None:
        """If the tab is hidden, say this in its title, and perhaps in a notification."""

    def rest(self) -> None:
        """Take back what `call` has said."""
