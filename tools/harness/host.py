"""A static host on 127.0.0.1 that caches and nests the way GitHub Pages does."""

import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Self

from scout.cli.serve import SiteHandler, SiteServer

Answer = Callable[[SiteHandler], None]


class Host:
    """Serves `folder` at `url`, under a sub-path.

    `sites` maps each sub-path to its folder, and may be changed to deploy. `faults` maps the end of
    a path to a function that answers in the file's place. `requests` lists each path asked for.
    `send` sends each file that is found.
    """

    def __init__(
        self,
        folder: Path,
        path: str = "/games/scout/",
        cache_control: str = "max-age=600",
        send: Answer = SiteHandler.do_GET,
    ) -> None:
        self.cache_control, self.send = cache_control, send
        self.path = path
        self.sites = {path: folder}
        self.faults: dict[str, Answer] = {}
        self.requests: list[str] = []
        self._connections: set[socket.socket] = set()
        self._server = SiteServer(("127.0.0.1", 0), self._handler())
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + path
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def deploy(self, folder: Path) -> None:
        self.sites[self.path] = folder

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self._connections):  # browsers keep theirs open
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.stop()

    def _handler(host) -> type[SiteHandler]:  # noqa: N805 - the handler has a self of its own
        class Handler(SiteHandler):
            def handle(self) -> None:
                host._connections.add(self.connection)
                super().handle()
                host._connections.discard(self.connection)

            def cache_control(self) -> str:
                return host.cache_control

            def do_GET(self) -> None:  # noqa: N802 - named by the base class
                host.requests.append(self.path)
                # Two builds made in one second must not pass for each other.
                del self.headers["If-Modified-Since"]
                faults = [fault for end, fault in host.faults.items() if self.path.endswith(end)]
                mounts = [path for path in host.sites if self.path.startswith(path)]
                if faults:
                    faults[0](self)
                elif mounts:
                    mount = max(mounts, key=len)
                    self.directory = str(host.sites[mount])
                    self.path = "/" + self.path.removeprefix(mount)
                    host.send(self)
                else:
                    self.send_error(404)

        return Handler
