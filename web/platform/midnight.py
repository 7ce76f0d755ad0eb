"""Noticing that the date has changed."""

import asyncio
from collections.abc import Callable

from pyscript import document, window

from web.platform.dom import when

_LONGEST_WAIT = 60  # seconds: timers stop while a computer sleeps, and its clock can be reset


def listen(changed: Callable[[], None]) -> None:
    day = window.Date.new().toDateString()

    def look(_event: object = None) -> None:
        nonlocal day
        before, day = day, window.Date.new().toDateString()
        if day != before:
            changed()

    def tick() -> None:
        now = window.Date.new()
        left = (window.Date.new(now).setHours(24, 0, 0, 0) - now.getTime()) / 1000
        asyncio.get_event_loop().call_later(min(left, _LONGEST_WAIT), tick)
        look()

    when("visibilitychange", document)(look)
    when("focus", window)(look)
    tick()
