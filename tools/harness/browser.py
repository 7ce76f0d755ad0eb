"""Find and start the browsers."""

import shutil
import subprocess
from collections.abc import Callable, Iterator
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
    # Whatever relays a site was built with, its page can reach none but ours.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def _first_that_runs(*programs: str | Path) -> str | None:
    """A download may lack system libraries, and Ubuntu has stubs that only advertise a snap."""
    for path in filter(None, (shutil.which(str(program)) for program in programs)):
        if subprocess.run([path, "--version"], capture_output=True, check=False).returncode == 0:
            return path
    return None


def find_chromium() -> str | None:
    found = _first_that_runs("google-chrome", "chromium", "chromium-browser")
    if found:
        return found
    with sync_playwright() as playwright:
        return _first_that_runs(playwright.chromium.executable_path)


def find_firefox() -> str | None:
    return _first_that_runs("firefox-esr", "firefox", *FIREFOX_DOWNLOADS.rglob("firefox"))


def find_webkit() -> str | None:
    """WebKitGTK's driver, if what gives it a display and a session bus is here too."""
    helpers = map(shutil.which, ("xvfb-run", "xauth", "dbus-run-session"))
    return shutil.which("WebKitWebDriver") if all(helpers) else None


def _chromium_path() -> str:
    path = find_chromium()
    if path is None:
        raise RuntimeError("No Chromium was found. Run `make browsers`.")
    return path


@contextmanager
def chromium_profile() -> Iterator[BrowserContext]:
    """A new profile on disk. Unlike a context in memory, it caches as a visitor's browser does."""
    with restartable_chromium() as start, start() as context:
        yield context


@contextmanager
def restartable_chromium() -> Iterator[Callable[[], BrowserContext]]:
    """A function that starts the browser, each time with the same new profile."""
    path = _chromium_path()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, sync_playwright() as playwright:
        yield lambda: playwright.chromium.launch_persistent_context(
            folder, executable_path=path, args=CHROMIUM_FLAGS, locale="en-GB"
        )


@contextmanager
def chromium() -> Iterator[Browser]:
    path = _chromium_path()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS) as browser,
    ):
        yield browser
