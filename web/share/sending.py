"""Getting a text out of the page: onto the clipboard, or into another app."""

from web.platform.browser import BrowserError
from web.ui.context import Context
from web.words.text import _


def copy(context: Context, text: str) -> None:
    copying = context.browser.copy(text)

    async def report() -> None:
        try:
            await copying
            context.tell(_("Copied."))
        except BrowserError:
            refused = _("The browser would not copy it. Copy it from the box below.")
            context.tell(refused, to_copy=text)
        context.redraw()

    context.spawn(report)


def send(context: Context, text: str) -> None:
    sending = context.browser.share(text)

    async def report() -> None:
        try:
            await sending
        except BrowserError:
            refused = _("The browser would not send it. Copy it from the box below.")
            context.tell(refused, to_copy=text)
            context.redraw()

    context.spawn(report)
