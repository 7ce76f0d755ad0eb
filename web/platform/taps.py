"""Taps and forms: from an element to its action."""

import json
from math import inf

from pyscript import document, window

from web.platform.browser import Listener
from web.platform.dom import Js, data, find, find_all, page, root, when
from web.platform.repeats import RepeatGuard

CLEARANCE_PX = 16
RESTS = ("low", "raised", "top")  # where a bar of buttons can stand: see ui/frame.css


def fields(form: Js) -> str:
    return json.dumps(dict(window.Object.fromEntries(window.FormData.new(form)).to_py()))


class Taps:
    def __init__(self) -> None:
        self._finger = (-inf, -inf)  # where the pointer last came down
        self._settled = ""  # the moment for which the bar has found its rest

    def listen(self, listener: Listener, guard: RepeatGuard) -> None:
        @when("pointerdown", document, capture=True)
        def touched(event: Js) -> None:
            self._finger = event.clientX, event.clientY

        @when("click", document)
        def clicked(event: Js) -> None:
            control = _control(event.target)
            if control and control.matches(":not(:disabled)"):
                with guard.pressing(control, event):
                    _press(listener, control, event)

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


def _control(target: Js) -> Js:
    if target.matches("dialog"):  # its backdrop
        return target.querySelector("#close-sheet")
    return target.closest("[data-place], [data-action], [data-jump]")


def _press(listener: Listener, control: Js, click: Js) -> None:
    if place := data(control, "place"):
        listener.act("select", f"card {place} {page.onRightHalf(control, click.clientX)}")
    elif control.matches("[data-jump]"):  # a link to a fragment would be taken for an address
        headings = control.closest(".rules").querySelectorAll("h3")
        heading = headings.item(int(data(control, "jump")))
        heading.scrollIntoView()
        heading.focus()
    elif control.matches("[type=submit]"):
        click.preventDefault()
        listener.act(data(control, "action"), fields(control.form))
    else:
        # On a phone, what a list changes may be far above it.
        listed = click.detail and control.closest("[data-reveal]")
        changed = listed and data(listed, "reveal")
        listener.act(data(control, "action"), data(control, "value"))
        if changed and (shown := document.getElementById(changed)).getBoundingClientRect().top < 0:
            shown.scrollIntoView()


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
