"""Find and start the browsers."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from tools.site.files import NPM

FIREFOX_DOWNLOADS = NPM / ".cache/firefox"
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]


def _on_path(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def find_chromium() -> str | None:
    found = _on_path("google-chrome", "google-chrome-stable", "chromium", "chromium-browser")
    if found:
        return found
    with sync_playwright() as playwright:
        downloaded = playwright.chromium.executable_path
    return downloaded if Path(downloaded).exists() else None


def find_firefox() -> str | None:
    downloaded = (path for path in FIREFOX_DOWNLOADS.rglob("firefox") if path.is_file())
    return _on_path("firefox-esr", "firefox") or next(map(str, downloaded), None)


def _chromium_path() -> str:
    path = find_chromium()
    if path is None:
        raise RuntimeError("No Chromium was found. Run `make browsers`.")
    return path


@contextmanager
def chromium_profile() -> Iterator[BrowserContext]:
    """A new profile on disk. Unlike a context in memory, it caches as a visitor's browser does."""
    path = _chromium_path()
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            folder, executable_path=path, args=CHROMIUM_FLAGS, locale="en-GB"
        ) as context,
    ):
        yield context


@contextmanager
def chromium() -> Iterator[Browser]:
    path = _chromium_path()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS) as browser,
    ):
        yield browser
