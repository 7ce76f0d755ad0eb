"""A stand-in for an ntfy server, after its documents and source. It contacts nobody.

`python -m tools.harness.ntfy 7003` runs one until it is interrupted, and prints what it would push.
"""

import json
import re
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock, Thread
from typing import Any, NamedTuple, Self

DAY = 24 * 60 * 60
BURST, REFILL_SECONDS = 60, 5  # of requests from one address
DAILY_MESSAGES = 250  # as at ntfy.sh
MESSAGE_BYTES = 4096
TOPICS, ENDPOINTS = 50, 10  # for one endpoint, and for one address
WARNING, EXPIRY = 55 * DAY, 60 * DAY

_TOPIC = "[-_A-Za-z0-9]{1,64}"
_ENDPOINT = r"https://.+\.((google|googleapis|mozilla|windows|microsoft|apple)\.com|mozaws\.net)/"

Answer = tuple[int, dict[str, Any]]


class Registration(NamedTuple):
    topics: list[str]
    address: str
    time: float
    warned: bool = False


def _error(code: int, text: str) -> Answer:
    return code // 100, {"code": code, "http": code // 100, "error": text}


class Ntfy:
    """`push` is given an endpoint and a payload. If it returns False, the endpoint is dropped."""

    def __init__(self, url: str, push: Callable[[str, str], bool]) -> None:
        self.url, self.push = url, push
        self.key = "B" + "A" * 86  # empty at a server without Web Push
        self.registrations: dict[str, Registration] = {}  # by endpoint
        self.requests: list[tuple[str, str, str]] = []
        self.published: list[tuple[str, str]] = []  # topics and messages
        self._messages: Counter[tuple[str, float]] = Counter()  # by address and day
        self._rested: dict[str, float] = {}  # when each address has its whole burst again

    def answer(self, method: str, path: str, body: str, address: str) -> Answer:
        self.requests.append((method, path, body))
        self.prune()
        path = path.partition("?")[0]
        if (method, path) == ("GET", "/v1/config"):
            return 200, {"enable_web_push": bool(self.key), "web_push_public_key": self.key}
        if not self._allows(address):
            return _error(42901, "limit reached: too many requests")
        if method == "OPTIONS":
            return 200, {}
        if path == "/v1/webpush" and method in ("POST", "DELETE") and self.key:
            return self._register(method, body, address)
        if method in ("POST", "PUT") and re.fullmatch(f"/{_TOPIC}", path):
            return self._publish(path[1:], body, address)
        return _error(40401, "page not found")

    def prune(self) -> None:
        for endpoint, each in list(self.registrations.items()):
            if time.time() - each.time >= EXPIRY:
                del self.registrations[endpoint]
            elif time.time() - each.time >= WARNING and not each.warned:
                self.registrations[endpoint] = each._replace(warned=True)
                self._send(endpoint, {"event": "subscription_expiring"})

    def _allows(self, address: str) -> bool:
        rested = max(self._rested.get(address, 0), time.time()) + REFILL_SECONDS
        if allowed := rested - time.time() <= BURST * REFILL_SECONDS:
            self._rested[address] = rested
        return allowed

    def _register(self, method: str, body: str, address: str) -> Answer:
        asked: dict[str, Any] = {}
        with suppress(ValueError, TypeError):
            asked = dict(json.loads(body))
        needed = ("endpoint",) if method == "DELETE" else ("endpoint", "auth", "p256dh")
        if not all(asked.get(name) for name in needed):
            return _error(40038, "invalid request: web push payload malformed")
        endpoint, topics = asked["endpoint"], asked.get("topics", [])
        others = [e for e, each in self.registrations.items() if each.address == address]
        if method == "DELETE":
            self.registrations.pop(endpoint, None)
        elif not re.match(_ENDPOINT, endpoint):
            return _error(40039, "invalid request: web push endpoint unknown")
        elif len(topics) > TOPICS:
            return _error(40040, "invalid request: too many web push topic subscriptions")
        elif endpoint not in self.registrations and len(others) >= ENDPOINTS:
            return _error(50001, "internal server error")
        else:
            self.registrations[endpoint] = Registration(topics, address, time.time())
        return 200, {"success": True}

    def _publish(self, topic: str, text: str, address: str) -> Answer:
        today = address, time.time() // DAY
        if self._messages[today] >= DAILY_MESSAGES:
            return _error(42908, "limit reached: daily message quota reached")
        if len(text.encode()) > MESSAGE_BYTES:
            return _error(40014, "invalid request: attachments not allowed")
        self._messages[today] += 1
        self.published.append((topic, text))
        message = {"id": f"{len(self.published):012}", "time": int(time.time()), "event": "message"}
        message |= {"topic": topic, "message": text or "triggered"}
        payload = {"event": "message", "subscription_id": f"{self.url}/{topic}", "message": message}
        for endpoint, each in list(self.registrations.items()):
            if topic in each.topics:
                self._send(endpoint, payload)
        return 200, message

    def _send(self, endpoint: str, payload: object) -> None:
        if not self.push(endpoint, json.dumps(payload)):
            del self.registrations[endpoint]


class NtfyServer:
    """One on 127.0.0.1. Its `pushes` are left for a test to deliver."""

    def __init__(self, port: int = 0) -> None:
        self.pushes: list[tuple[str, str]] = []
        self._server = ThreadingHTTPServer(("127.0.0.1", port), self._handler())
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.ntfy, self._lock = Ntfy(self.url, self._keep), Lock()

    def __enter__(self) -> Self:
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _keep(self, endpoint: str, payload: str) -> bool:
        self.pushes.append((endpoint, payload))
        return True

    def _handler(server) -> type[BaseHTTPRequestHandler]:  # noqa: N805 - the handler has a self
        class Handler(BaseHTTPRequestHandler):
            def answer(self) -> None:
                body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
                with server._lock:
                    status, said = server.ntfy.answer(self.command, self.path, body, "127.0.0.1")
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.send_header("Access-Control-Allow-Origin", "*")
                self.send_header("Access-Control-Allow-Methods", "GET, PUT, POST, PATCH, DELETE")
                self.send_header("Access-Control-Allow-Headers", "*")
                self.end_headers()
                self.wfile.write(json.dumps(said).encode())

            do_GET = do_POST = do_PUT = do_DELETE = do_OPTIONS = answer  # noqa: N815

            def log_message(self, *_said: object) -> None:
                pass

        return Handler


if __name__ == "__main__":
    with suppress(KeyboardInterrupt), NtfyServer(int(sys.argv[1])) as running:
        print(f"A stand-in for ntfy is at {running.url}", flush=True)
        while True:
            time.sleep(0.2)
            while running.pushes:
                print(*running.pushes.pop(0), flush=True)
