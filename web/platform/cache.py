"""The coach's latest answers, kept so that a reload need not think again.

They share one key. Its first line names the site's version, which changes with the coach and its
weights, and holds a checksum of the rest. Each further line is an answer, the oldest first.
"""

from contextlib import suppress
from zlib import adler32, crc32

from web.platform.browser import Browser, BrowserError, LocalStorage

KEY = "cache"
MOST = 250_000  # characters of answers: a twentieth of what browsers allow a site


def recall(browser: Browser, request: str) -> str | None:
    _, found, rest = _read(browser).partition(_mark(request))
    return rest.partition("\n")[0] if found else None


def keep(browser: Browser, request: str, answer: str) -> None:
    """If there is room."""
    lines = _read(browser) + _mark(request) + answer
    if len(lines) > MOST:
        _, newline, whole = lines[-MOST:].partition("\n")
        lines = newline + whole
    with suppress(BrowserError):
        browser.storage.set(KEY, _heading(browser, lines) + lines)


def write_first(storage: LocalStorage, key: str, value: str) -> None:
    """Write something that matters more than the cache, which goes if it is in the way."""
    try:
        storage.set(key, value)
    except BrowserError:
        storage.remove(KEY)
        storage.set(key, value)


def _read(browser: Browser) -> str:
    """Nothing if they are another version's, or damaged."""
    with suppress(BrowserError):
        heading, newline, rest = (browser.storage.get(KEY) or "").partition("\n")
        if heading == _heading(browser, newline + rest):
            return newline + rest
    return ""


def _heading(browser: Browser, lines: str) -> str:
    return f"{browser.version} {crc32(lines.encode(errors='replace')):08x}"


def _mark(request: str) -> str:
    """What the line of its answer starts with."""
    data = request.encode()
    return f"\n{crc32(data):08x}{adler32(data):08x} "
