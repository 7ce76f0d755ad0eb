"""Taps and forms: from an element to its action, with no tap counted twice."""

import json
from math import hypot, inf

from pyscript import document, window
from pyscript.ffi import to_js

from web.platform.browser import Listener
from web.platform.dom import Js, data, find, find_all, page, root, when

DOUBLE_MS, DOUBLE_PX = 280, 40
CLEARANCE_PX = 16
RESTS = ("low", "raised", "top")  # where a bar of buttons can stand: see ui/frame.css


def fields(form: Js) -> str:
    return json.dumps(dict(window.Object.fromEntries(window.FormData.new(form)).to_py()))


def press(listener: Listener, control: Js) -> None:
    listener.act(data(control, "action"), data(control, "value"))


class Taps:
    def __init__(self) -> None:
        self._last = (-inf, 0.0, 0.0)  # when and where a click last moved the game on
        self._finger = (-inf, -inf)  # where the pointer last came down
        self._settled = ""  # the moment for which the bar has found its rest

    def listen(self, listener: Listener) -> None:
        @when("pointerdown", document, capture=True)
        def touched(event: Js) -> None:
            self._finger = event.clientX, event.clientY

        # In the capture phase, so that the second tap of a double does nothing, wherever it lands.
        @when("click", document, capture=True)
        def clicked(event: Js) -> None:
            now, x, y = event.timeStamp, event.clientX, event.clientY
            then, last_x, last_y = self._last
            if now - then < DOUBLE_MS and hypot(x - last_x, y - last_y) < DOUBLE_PX:
                event.preventDefault()
                return
            before = data(root, "moment")
            _click(listener, event)
            if data(root, "moment") != before:
                self._last = now, x, y

        @when("dragged", document)  # from static/page/pointer.js
        def dragged(event: Js) -> None:
            listener.act("select", event.detail)

        @when("cancel", document, capture=True)
        def escaped(event: Js) -> None:
            if event.target.matches("dialog"):
                event.preventDefault()
                listener.act("back")

        _listen_to_forms(listener)

    def keep_clear(self, moment: str) -> None:
        """Stand a new screen's `data-clear` buttons where a repeat of the last tap misses them.

        No timer could do this: the repeat may come at any time.
        """
        if moment == self._settled:
            return
        buttons = find_all("[data-clear] button")
        for rest in RESTS if buttons else ():
            root.dataset.rest = rest
            if not any(map(self._under_finger, buttons)):
                break
        # While they cannot be pressed yet, a tap may still be one that was meant for the table.
        self._settled = "" if find("[data-clear] button:disabled") else moment

    def _under_finger(self, button: Js) -> bool:
        box, (x, y) = button.getBoundingClientRect(), self._finger
        beyond: float = max(box.left - x, x - box.right, box.top - y, y - box.bottom)
        return beyond < CLEARANCE_PX


def _click(listener: Listener, event: Js) -> None:
    target = event.target
    control = target.closest("[data-action]")
    if card := target.closest("[data-place]"):
        listener.act(
            "select", f"card {data(card, 'place')} {page.onRightHalf(card, event.clientX)}"
        )
    elif target.matches("dialog"):  # its backdrop
        listener.act("back")
    elif control and control.matches("[type=submit]"):
        event.preventDefault()
        listener.act(data(control, "action"), fields(control.form))
    elif control and control.matches(":not(:disabled)"):
        # On a phone, what a list changes may be far above it.
        listed = event.detail and control.closest("[data-reveal]")
        press(listener, control)
        if changed := listed and document.getElementById(data(listed, "reveal")):
            changed.scrollIntoView(to_js({"block": "nearest"}))


def _listen_to_forms(listener: Listener) -> None:
    @when("submit", document)
    def submitted(event: Js) -> None:
        event.preventDefault()

    @when("input", document)
    def typed(event: Js) -> None:
        if form := event.target.closest("form[data-change]"):
            listener.act(data(form, "change"), fields(form))

    @when("change", document)
    async def chosen(event: Js) -> None:
        field = event.target
        if field.matches("[data-file]") and field.files.length:
            file = field.files.item(0)
            action, piece = data(field, "file"), file.slice(0, int(data(field, "limit")) + 1)
            field.value = ""
            listener.act(action, (await piece.arrayBuffer()).to_bytes())
