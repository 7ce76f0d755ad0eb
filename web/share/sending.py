"""Getting a text out of the page: onto the clipboard, or into another app."""

from contextlib import suppress

from web.platform.browser import BrowserError
from web.ui.context import Context
from web.words.text import _


def copy(context: Context, text: str) -> None:
    """Whoever calls this also shows the text in a box."""
    copying = context.browser.copy(text)

    async def report() -> None:
        try:
            await copying
            context.tell(_("Copied."))
        except BrowserError:
            context.tell(_("The browser would not copy it. Copy it from the box below."))
        context.redraw()

    context.spawn(report)


def send(context: Context, text: str) -> None:
    sending = context.browser.share(text)

    async def wait() -> None:
        with suppress(BrowserError):  # which is also how a browser says that the player cancelled
            await sending

    context.spawn(wait)
