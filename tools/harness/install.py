"""Get the named browsers: one that is here, else a download, else Debian's package when root."""

import os
import shutil
import subprocess
import sys

from tools.harness.browser import FIREFOX_DOWNLOADS, find_chromium, find_firefox

BROWSERS = {
    "chromium": (
        find_chromium,
        [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"],
        "chromium",
    ),
    "firefox": (
        find_firefox,
        ["npx", "--no", "browsers", "install", "firefox@stable", f"--path={FIREFOX_DOWNLOADS}"],
        "firefox-esr",
    ),
}


def _runs(path: str | None) -> bool:
    """A download may lack system libraries, and Ubuntu has stubs that only advertise a snap."""
    if path is None:
        return False
    return subprocess.run([path, "--version"], capture_output=True, check=False).returncode == 0


def install(name: str) -> None:
    find, download, package = BROWSERS[name]
    if not _runs(find()):
        subprocess.run(download, check=False)
    if not _runs(find()) and shutil.which("apt-get") and os.geteuid() == 0:
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for arguments in (["update"], ["install", "--yes", "--no-install-recommends", package]):
            subprocess.run(["apt-get", "-qq", *arguments], env=environment, check=False)
    if not _runs(find()):
        raise SystemExit(f"Could not get {name}. Install it on PATH, then try again.")


if __name__ == "__main__":
    for browser in sys.argv[1:]:
        install(browser)
