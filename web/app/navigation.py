"""The trail of places that led to the screen that is up, and the sheet that is open over it."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from web.app import routes
from web.platform.browser import BrowserError
from web.ui.context import Context
from web.ui.places import HOME, Place, Route
from web.ui.screen import Screen, Sheet
from web.words.errors import not_loaded

LONGEST_TRAIL = 12


class Navigation:
    screen: Screen[Any]

    def __init__(self, context: Context) -> None:
        self._context = context
        self._behind: list[Place] = []
        self._loaded: set[str] = set()
        self.sheet: Sheet[Any] | None = None
        self._loading: asyncio.Future[None] | None = None  # the old screen stays up meanwhile

    @property
    def depth(self) -> int:
        return len(self._behind) + bool(self.sheet)

    @property
    def can_leave(self) -> bool:
        return bool(self._behind)

    @property
    def behind(self) -> Place | None:
        return self._behind[-1] if self._behind else None

    def trail(self) -> str:
        return json.dumps([*self._behind, self.screen.place()])

    def resume(self, trail: str) -> None:
        """Return to where this tab was before a reload, or else to the game in progress."""
        places: list[Place] = []
        with suppress(ValueError, TypeError):  # a new tab has none
            places = [Place(Route(route), *rest) for route, *rest in json.loads(trail)]
        self.screen = routes.screen(self._context, HOME)
        self._show([] if places == [HOME] else places)

    def to(self, place: Place) -> None:
        before = [each for each in (*self._behind, self.screen.place()) if each[:2] != place[:2]]
        self._show([*before[-LONGEST_TRAIL:], place])

    def instead(self, place: Place) -> None:
        self._show([*(each for each in self._behind if each[:2] != place[:2]), place])

    def back(self) -> None:
        if self.sheet:
            self.sheet = None
        elif self._behind:
            self._show(self._behind)

    async def settled(self) -> None:
        """Wait for any screen that is on its way."""
        while self._loading and not self._loading.done():
            await asyncio.wait([self._loading])

    def _show(self, trail: list[Place]) -> None:
        """The last of these places that is still there."""
        context = self._context
        if self._loading:
            self._loading.cancel()
        *behind, place = trail or [routes.start(context)]
        feature = routes.feature(place)
        if feature and feature not in self._loaded:
            self._loading = asyncio.ensure_future(self._load(feature, trail))
            return
        try:
            screen = routes.screen(context, place)
        except routes.GoneError:
            self._show(behind or ([HOME] if place == routes.start(context) else []))
            return
        context.cancel_work()
        if not behind and place.route not in routes.STARTS:
            behind = [HOME]
        self.screen, self._behind, self.sheet = screen, behind, None
        screen.start()
        context.browser.announce(screen.situation())

    async def _load(self, feature: str, trail: list[Place]) -> None:
        try:
            await self._context.browser.load(feature)
        except BrowserError as error:
            self._context.tell(not_loaded(error))
            self.screen.storage_changed()  # at start-up, it has yet to read anything
        else:
            self._loaded.add(feature)
            self._loading = None
            self._show(trail)
        self._context.redraw()
