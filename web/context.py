"""What every screen shares: the browser, the saves, the settings and the line of notices."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from web import settings, text
from web.host import Host, HostError, Room, Sound
from web.saves import Saves
from web.storage import Storage
from web.text import _, isolate


class Notice(NamedTuple):
    text: str
    save: str | None = None  # the id of a save to offer for download


class Context:
    def __init__(self, host: Host, redraw: Callable[[], None]) -> None:
        self.host = host
        self.redraw = redraw
        self.saves = Saves(Storage(host.storage))
        self.room = Room()
        self.notice: Notice | None = None
        self.settings = settings.read(self.saves.storage.get(settings.KEY))
        self._translating: asyncio.Future[None] | None = None

    def read_settings(self) -> None:
        self.settings = settings.read(self.saves.storage.get(settings.KEY))
        self._follow_language()

    def change_settings(self, values: dict[str, object]) -> None:
        self.settings = self.settings.changed(values)
        self.saves.storage.set(settings.KEY, settings.write(self.settings))
        self._follow_language()

    def tell(self, words: str, save: str | None = None) -> None:
        self.notice = Notice(words, save)
        self.host.announce(words)

    def sound(self, name: Sound) -> None:
        if self.settings.sound:
            self.host.sound(name)

    def _follow_language(self) -> None:
        chosen = self.settings.language
        wanted = self.host.preferred_language if chosen == "auto" else chosen
        if self._translating:
            self._translating.cancel()
        if wanted != text.language():
            self._translating = asyncio.ensure_future(self._translate(wanted))

    async def _translate(self, language: str) -> None:
        try:
            text.use(language, await self.host.catalog(language))
        except HostError as error:
            failed = _("That language could not be loaded: {cause}")
            self.tell(failed.format(cause=isolate(str(error))))
        self.redraw()
