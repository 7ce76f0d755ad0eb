"""The one guard against repeated input. Every press, by a tap or by a key, passes through it.

After a press, the buttons that the same input would press next are held: they are `disabled` for
a moment, whatever screen has come up. Any other input lets them go, so it never waits. A button
that is meant to be pressed again and again says so with `data-repeats`, on itself or around it.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import dist, inf

from pyscript import document
from pyscript.ffi import to_js

from web.platform.dom import Js, key_of, page, when

HOLD_SECONDS = 0.6
DOUBLE_MS = 280  # for what cannot show that it is held, such as a label
REACH_PX = 24  # how far from a tap its repeat may land
REPEATABLE = "[data-repeats], .stepper"

Point = tuple[float, float]
Input = Point | str  # where a tap landed, or a key's name


def _same(one: Input | None, other: Input) -> bool:
    if isinstance(one, tuple) and isinstance(other, tuple):
        return dist(one, other) <= REACH_PX
    return one == other


class RepeatGuard:
    def __init__(self, button_for: Callable[[str], Js]) -> None:
        """`button_for` finds the button that a key would press, if there is one."""
        self._button_for = button_for
        self._key = ""  # the key that is down, whose doing the next click may be
        self._last: Input | None = None  # what made the last press, for as long as it holds
        self._pressed_at = -inf
        self._timer: asyncio.TimerHandle | None = None
        self._held: list[Js] = []
        self._focused: Js = None  # a disabled button loses the focus, and must get it back

    def listen(self) -> None:
        """In the capture phase, so that a repeat reaches nothing on the page."""

        @when("keydown", document, capture=True)
        def key_down(event: Js) -> None:
            key = key_of(event)
            kept_down = event.repeat and self._presses_once(key)
            if kept_down or (self._held and self._last == key):
                _drop(event)
                return
            self._key = key
            self._let_go()

        @when("pointerdown", document, capture=True)
        def touched(event: Js) -> None:
            self._key = ""
            if not _same(self._last, (event.clientX, event.clientY)):
                self._let_go()

        @when("click", document, capture=True)
        def clicked(event: Js) -> None:
            soon = event.detail and event.timeStamp - self._pressed_at < DOUBLE_MS
            if soon and _same(self._last, (event.clientX, event.clientY)):
                _drop(event)

    @contextmanager
    def pressing(self, control: Js, click: Js) -> Iterator[None]:
        """Around whatever this click on a control does."""
        made_by = None if control.closest(REPEATABLE) else self._input(control, click)
        self._let_go()
        yield
        if made_by:
            self._key, self._last, self._pressed_at = "", made_by, click.timeStamp
            self._timer = asyncio.get_event_loop().call_later(HOLD_SECONDS, self._let_go)
            self._hold()

    @contextmanager
    def redrawing(self) -> Iterator[None]:
        """Around a drawing, which may put other buttons in the way of a repeat."""
        self._release()
        yield
        self._hold()

    def _input(self, control: Js, click: Js) -> Input:
        if click.detail:
            return click.clientX, click.clientY
        if self._key:
            return self._key
        box = control.getBoundingClientRect()  # a screen reader's click has no place of its own
        return box.x + box.width / 2, box.y + box.height / 2

    def _presses_once(self, key: str) -> bool:
        button = self._button_for(key)
        return bool(button and not button.closest(REPEATABLE))

    def _hold(self) -> None:
        match self._last:
            case str(key):
                self._held = [*filter(None, [self._button_for(key)])]
            case (x, y):
                self._held = list(page.buttonsNear(x, y, REACH_PX))
        for button in self._held:
            if button == document.activeElement:
                self._focused = button
            button.disabled = button.toggleAttribute("data-held", True)

    def _release(self) -> None:
        for button in self._held:
            button.disabled = button.toggleAttribute("data-held", False)
        if self._focused and document.activeElement.matches("body, dialog"):
            self._focused.focus(to_js({"preventScroll": True}))
        self._held, self._focused = [], None

    def _let_go(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._last = self._timer = None
        self._release()


def _drop(event: Js) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()
