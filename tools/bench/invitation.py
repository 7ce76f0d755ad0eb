"""A first visit over a slow line: from opening an invitation until the guest has a seat."""

import gzip
import time
from functools import cache
from pathlib import Path
from statistics import median
from threading import Lock

from scout.cli.serve import SiteHandler
from tools.harness import friends
from tools.harness.table import TablePage

GUESTS = 4
BITS_PER_SECOND = 10_000_000
ROUND_TRIP = 0.04  # seconds
PIECE = 16_384  # bytes


class Line:
    """Serves files gzipped, as GitHub Pages does. All requests share its speed."""

    def __init__(self) -> None:
        self._turn = Lock()
        self._free_at = 0.0

    def __call__(self, handler: SiteHandler) -> None:
        file = Path(handler.translate_path(handler.path))
        file = file / "index.html" if file.is_dir() else file
        body = _gzipped(file)
        time.sleep(ROUND_TRIP)
        handler.send_response(200)
        handler.send_header("Content-Type", handler.guess_type(file))
        handler.send_header("Content-Encoding", "gzip")
        handler.send_header("Content-Length", str(len(body)))
        handler.end_headers()
        for start in range(0, len(body), PIECE):
            piece = body[start : start + PIECE]
            time.sleep(self._book(len(piece)))
            handler.wfile.write(piece)

    def _book(self, size: int) -> float:
        """How long these bytes must wait."""
        with self._turn:
            now = time.monotonic()
            self._free_at = max(self._free_at, now) + 8 * size / BITS_PER_SECOND
            return self._free_at - now


@cache
def _gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


def main() -> None:
    with friends.world(Line()) as (person, _relays):
        host = person("")
        host.page.wait_for_selector("html[data-offline=ready]")
        fragment = friends.invite(host)
        asked, seated = zip(*(_arrive(host, fragment) for _ in range(GUESTS)), strict=True)
    print(f"A first visit by invitation at {BITS_PER_SECOND / 1e6:g} Mbit/s, median of {GUESTS}")
    print(f"  asked for a name {median(asked):.1f} s, seated {median(seated):.1f} s")


def _arrive(host: TablePage, fragment: str) -> tuple[float, float]:
    """In a new profile, with no time taken to type."""
    browser = host.page.context.browser
    assert browser
    with browser.new_context(viewport=host.page.viewport_size) as context:
        guest = TablePage(context.new_page(), host.url)
        guest.page.goto(host.url + fragment, wait_until="commit")
        asked = _seconds_until(guest, "invited")
        guest.page.fill("input[name=name]", "Guest")
        guest.button("sit").click()
        return asked, _seconds_until(guest, "lobby")


def _seconds_until(guest: TablePage, phase: str) -> float:
    reached = "(phase) => document.documentElement.dataset.phase === phase && performance.now()"
    return float(guest.page.wait_for_function(reached, arg=phase).json_value()) / 1000
