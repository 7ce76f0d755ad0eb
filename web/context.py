"""What every screen shares: the browser, the saves, the settings and the line of notices."""

from collections.abc import Callable
from typing import NamedTuple

from web import settings
from web.host import Host, Room, Sound
from web.saves import Saves
from web.storage import Storage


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
        self.settings = self.stored_settings()

    def stored_settings(self) -> settings.Settings:
        return settings.read(self.saves.storage.get(settings.KEY))

    def change_settings(self, values: dict[str, object]) -> None:
        self.settings = self.settings.changed(values)
        self.saves.storage.set(settings.KEY, settings.write(self.settings))

    def tell(self, text: str, save: str | None = None) -> None:
        self.notice = Notice(text, save)
        self.host.announce(text)

    def sound(self, name: Sound) -> None:
        if self.settings.sound:
            self.host.sound(name)
