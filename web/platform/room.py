"""Measuring the window."""

from pyodide.ffi import create_once_callable
from pyscript import document, window
from pyscript.ffi import create_proxy

from web.platform.browser import Listener, Room
from web.platform.dom import find, root


def measure() -> Room:
    rem = float(window.getComputedStyle(root).fontSize.removesuffix("px"))
    width = find("main").clientWidth  # which leaves out any notch
    return Room.of(width / rem, window.innerHeight / rem)


def listen(listener: Listener) -> None:
    def changed(*_entries: object) -> None:
        # In the next frame, since redrawing now would set the observer off again.
        window.requestAnimationFrame(create_once_callable(lambda _: listener.resized(measure())))

    # Unlike the resize event, this also notices a change of text size.
    window.ResizeObserver.new(create_proxy(changed)).observe(document.body)
