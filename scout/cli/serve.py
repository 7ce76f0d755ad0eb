"""Serve the built site to a browser on this machine."""

import re
import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import BinaryIO

# Saves belong to the origin, port included, so a busy port is an error and never a silent change.
DEFAULT_PORT = 7268

_PACKAGE = Path(__file__).parents[1]
_SITES = (_PACKAGE / "_site", _PACKAGE.parent / "_site")  # in a wheel, and in a checkout
_HASHED = re.compile(r"/[a-z]+-[0-9a-f]{12}/")


class SiteHandler(SimpleHTTPRequestHandler):
    """Static files, with the media types that browsers insist on whatever the system says."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = {  # noqa: RUF012 - the base class declares it this way
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def cache_control(self) -> str:
        return "max-age=31536000, immutable" if _HASHED.match(self.path) else "no-cache"

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        self.send_header("Cache-Control", self.cache_control() if code < 400 else "no-store")

    def send_head(self) -> BinaryIO | None:
        try:
            return super().send_head()
        except ValueError:  # no file can have such a name, as with a NUL in it
            self.send_error(HTTPStatus.BAD_REQUEST)
            return None

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab was closed in mid-download
            super().handle()

    def log_message(self, *_args: object, **_kwargs: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for all its files at once

    def server_bind(self) -> None:
        # On Windows this option lets a second server take a port that is in use.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


def play(port: int | None, open_browser: bool) -> None:
    """Serve the site at the root of 127.0.0.1 until interrupted. Port 0 takes any free port."""
    site = next((folder for folder in _SITES if (folder / "index.html").is_file()), None)
    if site is None:
        raise SystemExit("scout play: the site has not been built. Run `make site` first.")
    port = DEFAULT_PORT if port is None else port
    try:
        server = SiteServer(("127.0.0.1", port), partial(SiteHandler, directory=str(site)))
    except (OSError, OverflowError) as error:
        raise SystemExit(
            f"scout play: cannot use port {port}: {error}\n"
            f"If SCOUT is already running, open http://127.0.0.1:{port}/. Otherwise choose another "
            "port with --port; the browser keeps separate saves for each port."
        ) from error
    with server, suppress(KeyboardInterrupt):
        url = f"http://127.0.0.1:{server.server_port}/"
        print(f"SCOUT is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # A text-mode browser would block until it is closed, with nobody serving it.
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.serve_forever()
