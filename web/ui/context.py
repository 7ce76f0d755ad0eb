"""What every screen shares: the browser, the saves, the settings, notices and navigation."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date
from typing import Any, NamedTuple, Protocol

from web.platform.browser import Browser, BrowserError, Room, Sound
from web.saves import settings
from web.saves.format import Save, UnreadableError
from web.saves.games import Saves
from web.saves.storage import Storage
from web.saves.tables import SavedSeat
from web.ui.actions import Action
from web.ui.anywhere import DownloadSave
from web.ui.places import Place
from web.ui.screen import Confirmation, Sheet
from web.words.errors import unreadable_save
from web.words.text import _, isolate


class Notice(NamedTuple):
    text: str
    offer: tuple[str, Action] | None = None  # a button's label and action
    to_copy: str = ""  # stands in a box under the words


class Navigator(Protocol):
    sheet: Sheet[Any] | None

    @property
    def behind(self) -> Place | None:
        """Where Back leads from this screen."""

    def to(self, place: Place) -> None:
        """Go on to a place, from which Back returns here."""

    def instead(self, place: Place) -> None:
        """Go to a place, and forget this one."""

    def back(self) -> None: ...


class Context:
    go: Navigator
    rewritten: Callable[[list[str]], None]  # tells the page of keys written behind its back

    def __init__(self, browser: Browser, redraw: Callable[[], None]) -> None:
        self.browser = browser
        self.redraw = redraw
        self.saves = Saves(Storage(browser.storage, browser.keep_storage))
        self.room = Room()
        # Each is told of a key that another tab, a backup or a paired device has changed.
        self.on_stored: list[Callable[[str], None]] = []
        self.on_settings: list[Callable[[], None]] = []
        self.table_in_need: SavedSeat | None = None  # off screen, and waiting for the player
        self.notice: Notice | None = None
        self.failure = ""  # why the bots' worker did not answer
        self.settings = settings.read(self.saves.storage.get(settings.KEY))
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def today(self) -> date:
        return date.fromisoformat(self.browser.today())

    def tell(self, words: str, offer: tuple[str, Action] | None = None, to_copy: str = "") -> None:
        self.notice = Notice(words, offer, to_copy)
        self.browser.announce(words)

    def ask(self, title: str, text: str, yes: str, then: Callable[[], None]) -> None:
        def accepted() -> None:
            self.go.sheet = None
            then()

        self.go.sheet = Confirmation(title, text, yes, accepted)

    def sound(self, name: Sound) -> None:
        if self.settings.sound:
            self.browser.sound(name)

    def download(self, kind: str, extension: str, text: str) -> None:
        self.browser.download(f"scout-{kind}-{self.browser.today()}.{extension}", text)

    def load(self, game_id: str) -> Save | None:
        """A stored game. If it cannot be read, the player is told."""
        try:
            return self.saves.load(game_id)
        except UnreadableError as error:
            self.tell(unreadable_save(error.newer), (_("Download"), DownloadSave(game_id)))
            if game_id == self.saves.current:
                self.saves.make_current(None)
            return None

    def spawn(self, work: Callable[[], Awaitable[None]]) -> None:
        """Work for the screen that is up. Leaving cancels it, so no late answer lands elsewhere."""
        task = asyncio.ensure_future(self._reporting(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def cancel_work(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.failure = ""

    def read_settings(self) -> None:
        self.settings = settings.read(self.saves.storage.get(settings.KEY))
        self._settings_changed()

    def change_settings(self, values: dict[str, object]) -> None:
        self.settings = self.settings.changed(values)
        self.saves.storage.set(settings.KEY, settings.write(self.settings))
        self._settings_changed()

    def _settings_changed(self) -> None:
        for listener in self.on_settings:
            listener()

    async def _reporting(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except BrowserError as error:
            self.failure = _("The bots have stopped working: {cause}").format(
                cause=isolate(str(error))
            )
            self.browser.announce(self.failure)
            self.redraw()
