"""What online tables need from a browser. `relays` provides it; tests provide a stand-in."""

from collections.abc import Awaitable
from typing import Literal, NamedTuple, Protocol

from scout.online.invitation import Invitation
from scout.online.keys import Keys
from scout.online.mailbag import Letter

Permission = Literal["default", "granted", "denied"]  # to show notifications


class Status(NamedTuple):
    connected: bool = False  # some relay has given all that it has
    settled: bool = False  # every relay has done so, or has failed
    sent: bool = False  # each of this seat's messages is with a relay that stores


class Reader(Protocol):
    """What a channel tells its table. Signatures have been checked."""

    def delivered(self, letters: list[Letter]) -> None: ...
    def flashed(self, letter: Letter) -> None: ...
    def reported(self, status: Status) -> None: ...


class Channel(Keys, Protocol):
    """One seat's way to one table. Nothing is contacted until it is opened."""

    def open(self, reader: Reader) -> None: ...
    def close(self) -> None: ...
    def keep(self, letter: Letter) -> None:
        """See that every relay has this, for as long as it is not dropped."""

    def drop(self, letter: Letter) -> None: ...
    def restrict(self, authors: list[str]) -> None:
        """Ask the relays for nobody else's messages."""

    def flash(self, text: str) -> None:
        """Send a message to whoever is there now. It is not stored."""

    def reread(self, event: str) -> Letter | None:
        """A letter from its `event`, as stored. None if that is damaged."""


class Post(Protocol):
    @property
    def hidden(self) -> bool: ...
    @property
    def permission(self) -> Permission: ...
    def new_key(self) -> str: ...
    def public_key(self, key: str) -> str:
        """Empty if `key` is no private key."""

    def channel(self, invitation: Invitation, key: str, lifetime: int) -> Channel:
        """Relays are asked to keep its messages for `lifetime` seconds."""

    def reconnect(self) -> None: ...
    def qr(self, text: str) -> list[list[bool]]: ...
    def ask_permission(self) -> Awaitable[object]: ...
    def call(self, words: str, notify: bool) -> None:
        """If the tab is hidden, say this in its title, and perhaps in a notification."""

    def rest(self) -> None:
        """Take back what `call` put in the title."""
