"""What the page needs from a browser. `window` provides it; tests provide a stand-in."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
    from web.platform.online.network import Network

Sound = Literal["show", "scout", "turn", "end"]


class BrowserError(Exception):
    """The browser refused or failed; the message is its own account of why."""


class Frame(NamedTuple):
    """One drawing of the page."""

    html: str
    phase: str
    moment: str  # changes when the game has moved on, so that cards fly and bars find a place
    language: str
    direction: str
    theme: str
    shortcuts: bool
    depth: int  # how many times Back can be pressed without leaving the site
    trail: str  # what a reload is to find again
    ahead: Callable[[], str]  # the HTML that is likely to come next, if that is known


class Room(NamedTuple):
    """How much the window can hold."""

    cards_in_row: int = 13
    sidebar: bool = False

    @staticmethod
    def of(width: float, height: float) -> "Room":
        """In a window of this size. All lengths are in rem, as in table/sizes.css."""
        sidebar = width >= 68 and height >= 40
        for_hand = width - 0.5 - (18 if sidebar else 0)
        narrowest_card = 2.25 if width >= 40 and height >= 40 else 1.55
        return Room(max(int(for_hand / narrowest_card), 4), sidebar)


class Listener(Protocol):
    """What the browser tells the page."""

    def act(self, name: str, value: str | bytes = "") -> None:
        """The player has used an element with this `data-action`."""

    def followed(self, link: str) -> None: ...
    def went_back(self, steps: int) -> None: ...
    def resized(self, room: Room) -> None: ...
    def update_arrived(self) -> None: ...
    def stored(self, key: str) -> None:
        """Another tab has written or removed this key."""


class LocalStorage(Protocol):
    """This site's share of localStorage. Any call may raise BrowserError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self, prefix: str) -> list[str]: ...
    def items(self, prefix: str) -> dict[str, str]: ...


class Browser(Protocol):
    @property
    def storage(self) -> LocalStorage: ...
    @property
    def address(self) -> str: ...
    @property
    def version(self) -> str:
        """Changes whenever any file of the site does."""

    @property
    def preferred_language(self) -> str: ...
    @property
    def can_share(self) -> bool: ...
    def draw(self, frame: Frame) -> None: ...
    def announce(self, text: str) -> None: ...
    def sound(self, name: Sound) -> None: ...
    def vibrate(self) -> None: ...
    def download(self, name: str, text: str) -> None: ...
    def keep_storage(self) -> None: ...
    def apply_update(self) -> None: ...
    def today(self) -> str: ...
    @property
    def network(self) -> "Network":
        """Only once "online" is loaded."""

    async def think(self, line: str) -> str: ...
    async def load(self, feature: str) -> None: ...
    async def catalog(self, language: str) -> bytes | None: ...

    # These two begin before they return: iOS allows them only while the tap is being handled.
    def copy(self, text: str) -> Awaitable[None]: ...
    def share(self, text: str) -> Awaitable[None]: ...
