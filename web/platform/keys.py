"""The keyboard.

A button names its shortcut in `data-key`. Arrows move within and between the groups that are
marked `data-arrows`.
"""

from pyscript import document, window

from web.platform.browser import Listener
from web.platform.dom import Js, data, find, find_all, key_of, root, when

STEP = {"ArrowLeft": -1, "ArrowRight": 1}
RISE = {"ArrowUp": -1, "ArrowDown": 1}
FIELDS = "input:not([type=file]), select, textarea"


def button_for(key: str) -> Js:
    """The button that this key presses as things stand, if any."""
    focused = document.activeElement
    if key == "Enter" and focused.matches('.dock :is([aria-pressed="true"], [data-preview])'):
        return find("#confirm:enabled")
    if key in ("Enter", " "):
        return focused.closest("button:enabled")
    if find("dialog"):
        return key == "Escape" and find("#close-sheet")
    typing = focused.matches(FIELDS)
    if typing or (len(key) == 1 and data(root, "shortcuts") == "false"):
        return None
    # The last, so that Escape cancels a selection before it leaves the screen.
    buttons = find_all(f'[data-key="{window.CSS.escape(key)}"]:enabled')
    return buttons and buttons[-1]


class Keyboard:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._anchor = ""  # the place in the hand where a Shift range began

    def listen(self) -> None:
        @when("keydown", document)
        def pressed(event: Js) -> None:
            if event.ctrlKey or event.metaKey or event.altKey:
                return
            if self._move(key_of(event), event.shiftKey) or _press(key_of(event)):
                event.preventDefault()

    def _move(self, key: str, shift: bool) -> bool:
        focused = document.activeElement
        if not (shift and key in (*STEP, "Shift")):
            self._anchor = ""
        if focused.matches(FIELDS) or find("dialog"):
            return False
        if key == "ArrowDown" and focused.matches("h2") and (way_on := find("[data-clear] .main")):
            way_on.focus()
            return True
        if key in STEP and focused.closest("[data-arrows]"):
            self._arrow(focused, STEP[key], shift)
            return True
        return key in RISE and _move_between(focused, RISE[key])

    def _arrow(self, start: Js, step: int, extending: bool) -> None:
        in_hand = start.matches(".my-turn [data-place]")
        if in_hand and not extending and data(start, "preview"):
            self._listener.act("select", f"nudge {step}")
            return
        reached = _move_along(start, step)
        if in_hand and extending:
            self._anchor = self._anchor or data(start, "place")
            self._listener.act("select", f"span {self._anchor} {data(reached, 'place')}")


def _press(key: str) -> bool:
    """By a click, which is what the guard watches."""
    button = button_for(key)
    if not button or (key in ("Enter", " ") and button == document.activeElement):
        return False  # the browser clicks that one itself
    button.click()
    return True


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
