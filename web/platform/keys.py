"""The keyboard.

A button names its shortcut in `data-key`. Arrows move within and between the groups that are
marked `data-arrows`.
"""

from pyscript import document, window

from web.platform.browser import Listener
from web.platform.dom import Js, data, find, find_all, root, when
from web.platform.taps import press

STEP = {"ArrowLeft": -1, "ArrowRight": 1}
RISE = {"ArrowUp": -1, "ArrowDown": 1}


class Keys:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._anchor = ""  # the place in the hand where a Shift range began

    def listen(self) -> None:
        @when("keydown", document)
        def pressed(event: Js) -> None:
            typing = event.target.matches("input:not([type=file]), select, textarea")
            if event.ctrlKey or event.metaKey or event.altKey or typing or find("dialog"):
                return
            if self._handle(event):
                event.preventDefault()

    def _handle(self, event: Js) -> bool:
        key, target = event.key, event.target
        if not (event.shiftKey and key in (*STEP, "Shift")):
            self._anchor = ""
        if key == "Enter" and event.repeat:
            return True  # a held key must not play on and on
        if key == "Enter" and target.matches('.dock :is([aria-pressed="true"], [data-preview])'):
            find("#confirm").click()  # as a click, to be guarded against its double
            return True
        if key == "ArrowDown" and target.matches("h2") and (way_on := find("[data-clear] .main")):
            way_on.focus()
            return True
        if key in STEP and target.closest("[data-arrows]"):
            self._arrow(target, STEP[key], event.shiftKey)
            return True
        return _move_between(target, RISE[key]) if key in RISE else self._shortcut(event)

    def _arrow(self, start: Js, step: int, extending: bool) -> None:
        in_hand = start.matches(".my-turn [data-place]")
        if in_hand and not extending and data(start, "preview"):
            self._listener.act("select", f"nudge {step}")
            return
        reached = _move_along(start, step)
        if in_hand and extending:
            self._anchor = self._anchor or data(start, "place")
            self._listener.act("select", f"span {self._anchor} {data(reached, 'place')}")

    def _shortcut(self, event: Js) -> bool:
        key = event.key
        if not key.isascii():  # by its place on the keyboard, where the layout is not Latin
            key = event.code.replace("Key", "").replace("Slash", "?")
        if len(key) == 1 and (data(root, "shortcuts") == "false" or event.repeat):
            return False
        name = window.CSS.escape(key.lower() if len(key) == 1 else key)
        # The last, so that Escape cancels a selection before it leaves the screen.
        buttons = find_all(f'[data-key="{name}"]:enabled')
        if buttons:
            press(self._listener, buttons[-1])
        return bool(buttons)


def _stops(group: Js) -> list[Js]:
    return [group] if group.matches(":enabled") else list(group.querySelectorAll("button:enabled"))


def _move_along(start: Js, step: int) -> Js:
    group = start.closest("[data-arrows]")
    stops = _stops(group)
    flow = -1 if window.getComputedStyle(group).direction == "rtl" else 1
    at = stops.index(start) + step * flow if start in stops else -1
    reached = stops[at] if 0 <= at < len(stops) else start
    reached.focus()
    return reached


def _move_between(start: Js, step: int) -> bool:
    groups = [group for group in find_all("[data-arrows]") if _stops(group)]
    ours = start.closest("[data-arrows]")
    at = groups.index(ours) + step if ours in groups else -1
    if not 0 <= at < len(groups):
        return False
    x = start.getBoundingClientRect().x
    min(_stops(groups[at]), key=lambda stop: abs(stop.getBoundingClientRect().x - x)).focus()
    return True
