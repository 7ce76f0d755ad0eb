"""The document, as PyScript gives it, and the browser's refusals as `BrowserError`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pyscript
from pyodide.ffi import JsException
from pyscript import document, window

from web.platform.browser import BrowserError

Js = Any  # an object of the browser's. Its null is false, but is not None

# PyScript comes without types.
when: Callable[..., Callable[[Callable[..., object]], Callable[..., object]]] = pyscript.when

root: Js = document.documentElement
site: Js = window.scout.site  # static/boot/site.js
page: Js = window.scout.dom  # static/page/dom.js


def find(selector: str) -> Js:
    return document.querySelector(selector)


def find_all(selector: str) -> list[Js]:
    return list(document.querySelectorAll(selector))


def data(element: Js, name: str) -> str:
    return element.getAttribute(f"data-{name}") or ""


def key_of(event: Js) -> str:
    """The key's name, as `data-key` has it."""
    key: str = getattr(event, "key", "") or ""  # filling in a form by itself, a browser names none
    if not key.isascii():  # by its place on the keyboard, where the layout is not Latin
        key = event.code.replace("Key", "").replace("Slash", "?")
    return key.lower() if len(key) == 1 else key


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise BrowserError(error.message) from error
