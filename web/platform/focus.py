"""Focus across redraws.

`data-focus` marks where it goes when its element has gone. "first" wins over the others, and
"now" takes it as soon as it appears.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from pyscript import document
from pyscript.ffi import to_js

from web.platform.dom import Js, data, find, root, when


def _marked(value: str = "") -> Js:
    return find(f"main [data-focus{value}]:not(:disabled)")


class Focus:
    def __init__(self) -> None:
        self._by_keyboard = False

    def listen(self) -> None:
        @when("keydown", document, capture=True)
        @when("pointerdown", document, capture=True)
        def used(event: Js) -> None:
            self._by_keyboard = event.type == "keydown"

    @contextmanager
    def kept(self) -> Iterator[None]:
        loading, insisting = data(root, "phase") == "loading", _marked('="now"')
        before = document.activeElement
        role = data(before, "action")
        yield
        after = document.activeElement
        if dialog := find("dialog"):
            if not dialog.contains(after):
                self._move(dialog.querySelector("button"))
            return
        # A redraw may reuse a focused button for another action; Enter must not then set that off.
        lost = after.matches("body, :disabled") or (
            after == before and data(after, "action") != role
        )
        urgent = _marked('="now"')
        if urgent and urgent != insisting:
            self._move(urgent)
        elif lost and not loading:
            self._move(urgent or _marked('="first"') or _marked())

    def _move(self, element: Js) -> None:
        if element:
            keys = self._by_keyboard
            element.focus(to_js({"preventScroll": not keys, "focusVisible": keys}))
