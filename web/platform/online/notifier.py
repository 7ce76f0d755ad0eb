"""What notifications need from a browser. `window_notifier` provides it."""

from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple, Protocol

Permission = Literal["default", "granted", "denied"]


class Subscription(NamedTuple):
    """Where a server can push to this browser, and the keys with which to encrypt that."""

    endpoint: str
    auth: str
    p256dh: str


class Notifier(Protocol):
    @property
    def server(self) -> str:
        """The address of the site's ntfy server, if it has one."""

    @property
    def permission(self) -> Permission: ...
    @property
    def needs_home_screen(self) -> bool:
        """As an iPhone does, before it shows any notification."""

    def ask_permission(self) -> Awaitable[object]: ...
    def show(self, tag: str, title: str, body: str, link: str) -> None:
        """In the place of any notification with the same tag."""

    def withdraw(self, tag: str) -> None: ...
    def request(self, method: str, path: str, body: str = "") -> Awaitable[tuple[int, str]]:
        """To the server, at once, even if the page is closing. Its status is 0 if none comes."""

    async def subscribe(self, server_key: str) -> Subscription:
        """Raises `BrowserError` if this browser takes no pushes."""

    async def subscription(self) -> Subscription | None: ...
    async def unsubscribe(self) -> None: ...
    def teach(self, phrasebook: str) -> None:
        """Tell the service worker what to show for each push: see `web/static/boot/sw.js`."""

    def on_push(self, callback: Callable[[str], None]) -> None:
        """With the tag of each notification that a push brings."""
