"""Speaking to a screen reader."""

import asyncio

from pyscript import document

from web.platform.dom import find

AFTER_DRAWING = 0.1  # seconds


def announce(text: str) -> None:
    # An open sheet makes the page's live region inert, and so has one of its own. But the same
    # tap may be about to close it.
    if find("dialog"):
        asyncio.get_event_loop().call_later(AFTER_DRAWING, _say, text)
    else:
        _say(text)


def _say(text: str) -> None:
    line = document.createElement("p")  # a new one, so that the same words twice are read twice
    line.textContent = text
    (find("#sheet-announcer") or find("#announcer")).replaceChildren(line)
