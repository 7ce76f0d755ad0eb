"""How much the window can hold."""

from pyodide.ffi import create_once_callable
from pyscript import document, window
from pyscript.ffi import create_proxy

from web.platform.browser import Listener, Room
from web.platform.dom import root

NARROW_CARD_REM, WIDE_CARD_REM = 1.625, 2.25  # the least width of a card in the hand
SIDEBAR_REM = 18


def measure() -> Room:
    rem = float(window.getComputedStyle(root).fontSize.removesuffix("px"))
    width = root.clientWidth / rem
    sidebar = width >= 68 and window.innerHeight / rem >= 36
    for_hand = width - 1 - (SIDEBAR_REM if sidebar else 0)
    return Room(max(int(for_hand / (NARROW_CARD_REM if width < 40 else WIDE_CARD_REM)), 4), sidebar)


def listen(listener: Listener) -> None:
    def changed(*_entries: object) -> None:
        # In the next frame, since redrawing now would set the observer off again.
        window.requestAnimationFrame(create_once_callable(lambda _: listener.resized(measure())))

    # Unlike the resize event, this also notices a change of text size.
    window.ResizeObserver.new(create_proxy(changed)).observe(document.body)
