"""Get the named browsers: one that is here, else a download, else Debian's package when root."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

from tools.harness.browser import FIREFOX_DOWNLOADS, find_chromium, find_firefox
from tools.site.files import NPM

DOWNLOAD_SECONDS = 300
BROWSERS = {
    "chromium": (
        find_chromium,
        [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"],
        "chromium",
    ),
    "firefox": (
        find_firefox,
        [str(NPM / ".bin/browsers"), "install", "firefox@stable", f"--path={FIREFOX_DOWNLOADS}"],
        "firefox-esr",
    ),
}


def install(name: str) -> None:
    find, download, package = BROWSERS[name]
    if not find():
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(download, check=False, timeout=DOWNLOAD_SECONDS)
    if not find() and shutil.which("apt-get") and os.geteuid() == 0:
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for arguments in (["update"], ["install", "--yes", "--no-install-recommends", package]):
            subprocess.run(["apt-get", "-qq", *arguments], env=environment, check=False)
    if not find():
        raise SystemExit(f"Could not get {name}. Install it on PATH, then try again.")


if __name__ == "__main__":
    for browser in sys.argv[1:]:
        install(browser)
