"""Stock Firefox and WebKitGTK, which Playwright cannot drive, behind four WebDriver commands."""

import json
import os
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from tools.harness.browser import find_firefox, find_webkit

PATIENCE_SECONDS = 120
T = TypeVar("T")


class DriverError(Exception):
    """The browser refused a command."""


class Tab(ABC):
    @abstractmethod
    def goto(self, url: str) -> None: ...

    @abstractmethod
    def reload(self) -> None: ...

    @abstractmethod
    def run(self, script: str, *arguments: object) -> Any:
        """What the body of a function returns."""

    @abstractmethod
    def click(self, element: Any) -> None:
        """A real click, on an element that `run` returned."""


def eventually(attempt: Callable[[], T | None], what: str) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := attempt()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(0.1)
    return result


class _Firefox(Tab):
    """Speaks Marionette: JSON after its length and a colon."""

    def __init__(self, connection: socket.socket) -> None:
        self._stream = connection.makefile("rwb")
        self._receive()  # its greeting
        self._send("NewSession")

    def goto(self, url: str) -> None:
        self._send("Navigate", url=url)

    def reload(self) -> None:
        self._send("Refresh")

    def run(self, script: str, *arguments: object) -> Any:
        return self._send("ExecuteScript", script=script, args=arguments)["value"]

    def click(self, element: Any) -> None:
        self._send("ElementClick", id=next(iter(element.values())))

    def _send(self, command: str, **parameters: object) -> Any:
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise DriverError(f"{error['error']}: {error['message']}")
        return result

    def _receive(self) -> Any:
        length = 0
        while (digit := self._stream.read(1)) != b":":
            length = length * 10 + int(digit)
        return json.loads(self._stream.read(length))


class _WebKit(Tab):
    def __init__(self, port: int) -> None:
        self._port, self._session = port, "/session"
        self._session += "/" + self._send("", capabilities={})["sessionId"]

    def goto(self, url: str) -> None:
        self._send("/url", url=url)

    def reload(self) -> None:
        self._send("/refresh")

    def run(self, script: str, *arguments: object) -> Any:
        return self._send("/execute/sync", script=script, args=arguments)

    def click(self, element: Any) -> None:
        self._send(f"/element/{next(iter(element.values()))}/click")

    def _send(self, command: str, **parameters: object) -> Any:
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)
        connection.request("POST", self._session + command, json.dumps(parameters))
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise DriverError(f"{value['error']}: {value['message']}")
        return value


@contextmanager
def firefox() -> Iterator[Tab]:
    # Without DNS, it can reach nothing but the addresses that it is given.
    settings = 'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n'
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(settings)
        announced = Path(profile, "MarionetteActivePort")
        with _running(_found(find_firefox()), "--headless", "--marionette", "--profile", profile):
            port = eventually(lambda: announced.exists() and announced.read_text(), "Firefox")
            with socket.create_connection(("127.0.0.1", int(port)), PATIENCE_SECONDS) as connection:
                yield _Firefox(connection)


@contextmanager
def webkit() -> Iterator[Tab]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def connect() -> Tab | None:
        with suppress(ConnectionRefusedError):
            return _WebKit(port)
        return None

    display = ["xvfb-run", "--auto-servernum", "env", "WEBKIT_DISABLE_COMPOSITING_MODE=1"]
    with _running(*display, "dbus-run-session", _found(find_webkit()), f"--port={port}"):
        yield eventually(connect, "WebKit")


def _found(program: str | None) -> str:
    if program is None:
        raise RuntimeError("That browser was not found. Run `make browsers`.")
    return program


@contextmanager
def _running(*command: str) -> Iterator[None]:
    """In a process group of its own, so that all that it starts ends with it."""
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        subprocess.Popen(
            command, env=os.environ | {"HOME": home, "TMPDIR": home}, start_new_session=True
        ) as process,
    ):
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)
