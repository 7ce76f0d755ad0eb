"""The page as a whole: it hands each action to the part that applies it, and then draws."""

import asyncio
from contextlib import suppress
from typing import Any

from web.app import frame
from web.app.anywhere import AnywhereActions
from web.app.language import LanguageLoader
from web.app.navigation import Navigation
from web.platform.browser import Browser, BrowserError, Frame, Room
from web.saves import clubs, copies, pairing, profile, tables
from web.saves.merge import WITH_KEYS
from web.share.links import follow
from web.ui.actions import Part
from web.ui.context import Context
from web.ui.parts import rendered
from web.ui.places import HOME
from web.words import text


class UnknownActionError(LookupError):
    """Something was drawn whose action nothing on the page applies."""


class Page:
    """A `web.platform.browser.Listener`."""

    def __init__(self, browser: Browser, room: Room) -> None:
        self.context = Context(browser, self.draw)
        self.context.room = room
        self.go = self.context.go = Navigation(self.context)
        self.context.rewritten = self._rewritten
        self.context.on_settings.append(LanguageLoader(self.context).follow_settings)
        self._anywhere = AnywhereActions(self.context, lambda: self.go.screen)
        self._update_waiting = False
        self._open = False

    async def open(self, trail: str, link: str, held: list[tuple[str, str]]) -> None:
        """Start. `held` is what was done to the first screen while Python was loading."""
        copies.drop_outgrown(self.context.saves)
        self.go.resume(trail)
        if held:
            self.go.to(HOME)
        for name, value in held:
            self._apply(name, value)
        if link:
            await self.go.settled()
            self.followed(link)
        await self.go.settled()
        self._open = True
        self._reading = asyncio.ensure_future(self.context.saves.read_ahead())
        self.draw()
        self._follow()

    def act(self, name: str, value: str | bytes = "") -> None:
        if name != "skip":  # which is any tap on the table
            self.context.notice = None
        self._apply(name, value)
        self.draw()

    def followed(self, link: str) -> None:
        follow(self.context, link)
        self.draw()

    def went_back(self, steps: int) -> None:
        self.context.notice = None
        for _ in range(steps):
            self.go.back()
        self.draw()

    def resized(self, room: Room) -> None:
        if room != self.context.room:
            self.context.room = room
            self.draw()

    def update_arrived(self) -> None:
        self._update_waiting = True
        self.draw()

    def stored(self, key: str) -> None:
        self.context.saves.yield_to_other_tab(key)
        self._catch_up([key])
        if key.startswith(pairing.GROUPS):  # what is done in this tab must be passed on too
            self._following_devices = asyncio.ensure_future(self._follow_devices())

    def parts(self) -> list[Part[Any]]:
        return [*filter(None, [self.go.sheet]), *self.go.screen.parts(), self._anywhere]

    def draw(self) -> None:
        if not self._open:
            return
        go, context = self.go, self.context
        storage = context.saves.storage.health
        # The first screen lists the tables itself.
        call = context.table_in_need if go.screen.place() != HOME else None
        own = rendered(go.screen.header())
        top = frame.header(
            go.screen.title(), go.can_leave, own, storage, self._update_waiting, call
        )
        told = frame.notices(context.notice, context.failure, go.screen.notices())
        face = profile.face(context.saves.storage)
        context.browser.draw(
            Frame(
                html=frame.page(top, go.screen.draw(), go.sheet, told, face),
                phase=go.screen.phase,
                moment=f"{go.screen.moment} {bool(go.sheet)}",
                language=text.language(),
                direction=text.direction(),
                theme=context.settings.theme,
                shortcuts=context.settings.shortcuts,
                depth=go.depth,
                trail=go.trail(),
                ahead=lambda: str(rendered(go.screen.ahead())),
            )
        )

    def _rewritten(self, keys: list[str]) -> None:
        self._catch_up(keys)
        if any(key.startswith(WITH_KEYS) for key in keys):
            self._follow()

    def _catch_up(self, keys: list[str]) -> None:
        for key in keys:
            for listener in self.context.on_stored:
                listener(key)
        self.context.read_settings()
        self.go.screen.storage_changed()
        self.draw()

    def _follow(self) -> None:
        """Whatever is stored that needs the relays."""
        storage = self.context.saves.storage
        if tables.tidy(storage):
            self._following = asyncio.ensure_future(self._follow_tables())
        if clubs.memberships(storage):
            self._following_clubs = asyncio.ensure_future(self._follow_clubs())
        if any(group.followed for group in pairing.groups(storage)):
            self._following_devices = asyncio.ensure_future(self._follow_devices())

    async def _follow_tables(self) -> None:
        with suppress(BrowserError):  # opening one of them tries again, and says why it cannot
            await self.context.browser.load("online")
            from web.online.tables import OnlineTables
            from web.strangers.finder import Finder

            OnlineTables.of(self.context).follow_all()
            Finder.of(self.context)  # which takes up any search for an opponent

    async def _follow_clubs(self) -> None:
        with suppress(BrowserError):  # opening one of them tries again, and says why it cannot
            await self.context.browser.load("clubs")
            from web.clubs.clubs import Clubs

            Clubs.of(self.context).follow_all()

    async def _follow_devices(self) -> None:
        with suppress(BrowserError):  # likewise
            await self.context.browser.load("pairing")
            from web.pairing.devices import Devices

            Devices.of(self.context).follow()

    def _apply(self, name: str, value: str | bytes) -> None:
        for part in self.parts():
            if action := part.action(name, value):
                part.apply(action)
                return
        raise UnknownActionError(name)
