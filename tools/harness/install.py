"""Get the named browsers and fonts: what is here, else a download, else Debian's if root."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

from tools.harness.browser import FIREFOX_DOWNLOADS, find_chromium, find_firefox, find_webkit
from tools.site.files import NPM

DOWNLOAD_SECONDS = 300


def has_fonts() -> bool:
    """Without them, the geometry tests would measure empty boxes in place of the characters."""
    return sys.platform != "linux" or all(
        shutil.which("fc-list") and subprocess.check_output(["fc-list", f":lang={language}"])
        for language in ("fa", "ja", "ko", "zh-cn")
    )


NEEDS = {
    "fonts": (has_fonts, [], "fontconfig fonts-dejavu-core fonts-wqy-microhei"),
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
    "webkit": (
        find_webkit,
        [],
        "webkit2gtk-driver xvfb xauth dbus-x11 libgl1-mesa-dri fonts-dejavu-core",
    ),
}


def install(name: str) -> None:
    if name == "webkit" and sys.platform != "linux":
        print("WebKitGTK needs Linux, so the tests in other browsers will be skipped.")
        return
    find, download, packages = NEEDS[name]
    if download and not find():
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(download, check=False, timeout=DOWNLOAD_SECONDS)
    if not find() and shutil.which("apt-get") and os.geteuid() == 0:
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        get = ["install", "--yes", "--no-install-recommends", *packages.split()]
        for arguments in (["update"], get):
            subprocess.run(["apt-get", "-qq", *arguments], env=environment, check=False)
    if not find():
        raise SystemExit(f"Could not get {name}. On Debian, install: {packages}.")


if __name__ == "__main__":
    for need in sys.argv[1:]:
        install(need)
