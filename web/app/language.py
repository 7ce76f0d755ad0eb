"""Loading the language that the settings ask for."""

import asyncio

from web.platform.browser import BrowserError
from web.ui.context import Context
from web.words import text
from web.words.text import _, isolate


class LanguageLoader:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._loading: asyncio.Future[None] | None = None

    def follow_settings(self) -> None:
        chosen = self._context.settings.language
        wanted = self._context.browser.preferred_language if chosen == "auto" else chosen
        if self._loading:
            self._loading.cancel()
        if wanted != text.language():
            self._loading = asyncio.ensure_future(self._load(wanted))

    async def _load(self, language: str) -> None:
        try:
            text.use(language, await self._context.browser.catalog(language))
        except BrowserError as error:
            failed = _("That language could not be loaded: {cause}")
            self._context.tell(failed.format(cause=isolate(str(error))))
        self._context.redraw()
